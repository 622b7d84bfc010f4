import type { LineComment } from '@hashline/dsh-shared/client'
import { hasComment, type Note } from './protocol.ts'

const SIDES = { kept: 'line', removed: 'removed line', added: 'added line' }

/** Everything that the person wrote in a note, as the model reads it. */
export function noteAsText({ comment, lineComments }: Note): string {
  const onLines = lineComments.filter((line) => hasComment(line.comment)).map(withPlace)
  return [comment, ...onLines].filter(hasComment).join('\n\n')
}

/** The path and the line are not the person's words, so they are quoted. */
const withPlace = ({ path, side, line, text, comment }: LineComment) =>
  `On ${JSON.stringify(path)}, ${SIDES[side]} ${line}, ${JSON.stringify(text)}:\n${comment}`
