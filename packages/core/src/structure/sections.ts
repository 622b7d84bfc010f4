import type { Definition } from './definition.ts'

interface Heading {
  line: number
  level: number
}

const FENCE = /^\s*(?:[-*+] +|\d+\. +)?(`{3,}(?=[^`]*$)|~{3,})/
const UNDERLINE = /^([=\-~^*#"+])\1+\s*$/

export function sectionsInMarkdown(lines: readonly string[]): Definition[] {
  const headings: Heading[] = []
  const frontMatterEnd = lines[0] === '---' ? lines.indexOf('---', 1) : -1
  let fence: string | undefined
  for (let line = frontMatterEnd + 1; line < lines.length; line++) {
    const text = lines[line]!.slice(0, 200)
    if (fence) {
      if (text.trim().startsWith(fence) && /^\s*[`~]+\s*$/.test(text)) fence = undefined
      continue
    }
    fence = FENCE.exec(text)?.[1]
    const marks = /^ {0,3}(#{1,6})\s/.exec(text)?.[1]
    const underline = /^[^\s|>*+-]/.test(text) && !fence ? UNDERLINE.exec(lines[line + 1] ?? '')?.[1] : undefined
    const level = marks?.length ?? (underline === '=' ? 1 : underline === '-' ? 2 : 0)
    if (level) headings.push({ line, level })
  }
  return nest(headings, lines)
}

/** In reStructuredText, each new kind of underline is one level deeper. */
export function sectionsByUnderline(lines: readonly string[]): Definition[] {
  const kinds: string[] = []
  const headings = lines.flatMap((text, line) => {
    const kind = /^[^\s]/.test(text) && !UNDERLINE.test(text) && UNDERLINE.exec(lines[line + 1] ?? '')?.[1]
    if (!kind) return []
    if (!kinds.includes(kind)) kinds.push(kind)
    return { line, level: kinds.indexOf(kind) }
  })
  return nest(headings, lines)
}

/** The `[tables]` of TOML and INI. */
export function sectionsInBrackets(lines: readonly string[]): Definition[] {
  const headings = lines.flatMap((text, line) => (/^\[.{1,200}\]\s*([#;].*)?$/.test(text) ? { line, level: 1 } : []))
  return nest(headings, lines)
}

/** A section runs up to the next heading that is no deeper than its own. */
function nest(headings: readonly Heading[], lines: readonly string[]): Definition[] {
  const lastTextBefore = (end: number) => {
    while (end > 0 && !lines[end - 1]!.trim()) end--
    return end
  }
  const top: Definition[] = []
  const preface = lastTextBefore(headings[0]?.line ?? lines.length)
  const head = lines.findIndex((text) => text.trim())
  if (preface) top.push({ start: 0, head, end: preface, kind: 'loose', children: [] })
  const open: [level: number, section: Definition][] = []
  const closeFrom = (level: number, line: number) => {
    while (open.length && open.at(-1)![0] >= level) open.pop()![1].end = lastTextBefore(line)
  }
  for (const { line, level } of headings) {
    closeFrom(level, line)
    const section: Definition = { start: line, head: line, end: line + 1, kind: 'container', children: [] }
    const siblings = open.at(-1)?.[1].children ?? top
    siblings.push(section)
    open.push([level, section])
  }
  closeFrom(0, lines.length)
  return top
}
