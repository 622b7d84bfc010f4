import type { Definition } from './definition.ts'
import { type Dialect, UNKNOWN } from './dialects.ts'
import type { Reading } from './reading.ts'
import { type Heading, startWithComment } from './statements.ts'

const UNDERLINE = /^([=\-~^*#"+])\1+\s*$/
const MAX_UNDERLINE_LEVELS = 9

/** The headings of Markdown and reStructuredText, or the `[tables]` of TOML, INI and files that may be like them. */
export function findHeadings(reading: Reading): Heading[] {
  const { dialect, indents } = reading
  const underlineOf = (line: number) =>
    indents[line] || indents[line + 1] ? undefined : UNDERLINE.exec(reading.written(line + 1))?.[1]
  /** In reStructuredText, each new kind of underline is one level deeper. */
  const underlines: string[] = []
  let lastCode = ''

  function levelInMarkdown(line: number): number {
    const marks = indents[line]! < 4 ? /^#{1,6}(?=\s)/.exec(reading.written(line))?.[0] : undefined
    if (marks) return marks.length
    return /^[|>*+-]|^(```|~~~)/.test(reading.written(line)) ? 0 : ' =-'.indexOf(underlineOf(line) ?? ' ')
  }

  function levelByUnderline(line: number): number {
    const underline = UNDERLINE.test(reading.written(line)) ? undefined : underlineOf(line)
    if (underline && !underlines.includes(underline) && underlines.length < MAX_UNDERLINE_LEVELS)
      underlines.push(underline)
    return underlines.indexOf(underline ?? '') + 1
  }

  function levelOfTable(line: number): number {
    const isInList = dialect !== UNKNOWN && /^[[,]$/.test(lastCode)
    lastCode = reading.last(line)
    const isTable = reading.first(line) === '[' && (!indents[line] || dialect !== UNKNOWN) && !isInList
    return Number(isTable && /^\[[^()]{1,200}\]$/.test(reading.code(line)))
  }

  const levels: Partial<Record<Dialect['definitions'], (line: number) => number>> = {
    markdown: levelInMarkdown,
    underlines: levelByUnderline,
    tables: levelOfTable,
  }
  const levelOf = dialect === UNKNOWN ? levelOfTable : levels[dialect.definitions]
  const headings: Heading[] = []
  for (let line = 0; levelOf && line < reading.lineCount; line++) {
    const level = reading.kind(line) === 'code' ? levelOf(line) : 0
    if (level > 0) headings.push({ line, level })
  }
  return headings
}

/** A section runs up to the next heading that is no deeper than its own, or to the comment above that. */
export function definitionsBySection(reading: Reading): Definition[] {
  const lastTextBefore = (end: number) => {
    while (end > 0 && !reading.written(end - 1).trim()) end--
    return end
  }
  const startOf = (line: number) => {
    if (reading.dialect.definitions === 'tables') return startWithComment(reading, line)
    // In reStructuredText, a title may have the same line above it as below.
    const hasOverline =
      reading.dialect.definitions === 'underlines' && reading.written(line - 1) === reading.written(line + 1)
    return hasOverline && !reading.written(line - 2) ? line - 1 : line
  }
  const headings = findHeadings(reading)
  const top: Definition[] = []
  const preface = lastTextBefore(headings[0] ? startOf(headings[0].line) : reading.lineCount)
  if (preface) {
    let head = 0
    while (!reading.written(head).trim()) head++
    top.push({ start: 0, head, end: preface, kind: 'loose', children: [] })
  }
  const open: [level: number, section: Definition][] = []
  const closeFrom = (level: number, line: number) => {
    while (open.length && open.at(-1)![0] >= level) open.pop()![1].end = lastTextBefore(line)
  }
  for (const { line, level } of headings) {
    const section: Definition = { start: startOf(line), head: line, end: line + 1, kind: 'container', children: [] }
    closeFrom(level, section.start)
    const siblings = open.at(-1)?.[1].children ?? top
    siblings.push(section)
    open.push([level, section])
  }
  closeFrom(0, reading.lineCount)
  return top
}
