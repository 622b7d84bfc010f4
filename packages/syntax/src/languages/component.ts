import { lineAt } from '../lines.ts'
import type { Language, Parse } from '../types.ts'
import { javascript } from './javascript.ts'

/** A script at the margin is the component's own. One further in, or in a comment, is part of its markup. */
const SCRIPT = /<!--[^]*?-->|^<script\b((?:"[^"]*"|'[^']*'|[^>"'])*)(?<!\/)>([^]*?)(<\/script\s*>|(?![^]))/gm

function scriptsOf(text: string) {
  return [...text.matchAll(SCRIPT)].flatMap(({ 0: whole, 1: attributes, 2: code = '', 3: endTag = '', index }) => {
    if (attributes === undefined || /\btype=["']?(?!["']?(module|text\/(java|type)script))/.test(attributes)) return []
    const named = /\b(?:lang=["']?|type=["']text\/)(\w+)/.exec(attributes)?.[1] ?? 'js'
    const extension = named.replace('typescript', 'ts').replace('javascript', 'js')
    if (!/^[jt]sx?$/.test(extension)) return []
    const end = index + whole.length - endTag.length
    return { code, extension, start: lineAt(text, end - code.length), last: lineAt(text, end), isClosed: !!endTag }
  })
}

/** `looseness` chooses among the dialects of JavaScript. */
const parser =
  (looseness: number): Parse =>
  async (text) => {
    for (const { code, extension, start, isClosed } of scriptsOf(text)) {
      if (!isClosed) return [{ line: start, message: 'This <script> has no </script>' }]
      const dialects = javascript.dialects(`script.${extension}`, code, '')
      const [problem] = (await (dialects[looseness] ?? dialects[0])?.(code)) ?? []
      if (problem) return [{ line: start + problem.line, message: problem.message }]
    }
    return []
  }

/** A Vue or Svelte file, of which only the scripts are read. */
export const component: Language = {
  dialects: () => [parser(0), parser(1)],
  codeOf(text) {
    const lines = text.split('\n').fill('')
    for (const { code, start } of scriptsOf(text)) {
      for (const [offset, line] of javascript.codeOf!(code).split('\n').entries()) lines[start + offset] = line
    }
    return lines.join('\n')
  },
  reads(text, hunks) {
    const scripts = scriptsOf(text)
    return hunks.every(({ newStart, newEnd }) => scripts.some(({ start, last }) => start < newStart && newEnd <= last))
  },
}
