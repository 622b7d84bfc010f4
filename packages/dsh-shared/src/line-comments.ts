import type { LineComment } from './client/diff/model.ts'

export const MAX_QUOTED_LINE_LENGTH = 300
const SIDES = { kept: 'line', removed: 'removed line', added: 'added line' }

export const quoteLine = (text: string): string =>
  text.length > MAX_QUOTED_LINE_LENGTH ? `${text.slice(0, MAX_QUOTED_LINE_LENGTH - 1).toWellFormed()}…` : text

/** As the model reads it. The path and the line are not the person's words, so they are quoted. */
export const commentWithPlace = ({ path, side, line, text, comment }: LineComment): string =>
  `On ${JSON.stringify(path)}, ${SIDES[side]} ${line}, ${JSON.stringify(text)}:\n${comment}`
