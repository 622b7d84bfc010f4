import { definitionsInCode } from './code.ts'
import { definitionsInData } from './data.ts'
import type { Definition } from './definition.ts'
import { dialectOf, extensionOf } from './dialect.ts'
import { sectionsByUnderline, sectionsInBrackets, sectionsInMarkdown } from './sections.ts'

export type { Span } from '../text/change.ts'
export { type Definition, definitionAt, outlineOf } from './definition.ts'

/** A file's definitions, as a tree. `lines` have no endings, and only the extension of `path` matters. */
export function findDefinitions(path: string, lines: readonly string[]): Definition[] {
  const extension = extensionOf(path, lines[0])
  if (/^(mdx?|markdown)$/.test(extension)) return sectionsInMarkdown(lines)
  if (extension === 'rst') return sectionsByUnderline(lines)
  if (/^(toml|ini|cfg)$/.test(extension)) return sectionsInBrackets(lines)
  const dialect = dialectOf(extension)
  return dialect.definitions === 'data' ? definitionsInData(lines, dialect) : definitionsInCode(lines, dialect)
}
