import type { Text } from '../text/text.ts'
import { definitionsInCode } from './code.ts'
import { definitionsInData } from './data.ts'
import type { Definition } from './definition.ts'
import { Reading } from './reading.ts'
import { definitionsBySection } from './sections.ts'

/** Finding definitions takes memory for each line, and a longer file is data. */
export const MAX_STRUCTURED_LINES = 500_000

const FINDERS = {
  keyword: definitionsInCode,
  shape: definitionsInCode,
  data: definitionsInData,
  notebook: definitionsInData,
  markdown: definitionsBySection,
  underlines: definitionsBySection,
  tables: definitionsBySection,
}

export const definitionsIn = (reading: Reading): Definition[] => FINDERS[reading.dialect.definitions](reading)

/** A file's definitions, as a tree. `lines` have no endings, and only the file's name in `path` matters. */
export const findDefinitions = (path: string, lines: readonly string[]): Definition[] =>
  definitionsIn(Reading.ofLines(path, lines))

export const definitionsOf = (path: string, text: Text): Definition[] =>
  text.lineCount > MAX_STRUCTURED_LINES ? [] : definitionsIn(Reading.of(path, text))
