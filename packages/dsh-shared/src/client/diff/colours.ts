import { parse, type ParsedLine, type ParseOptions, type TokenType } from 'sugar-high/core'
import { lang, languages } from 'sugar-high/lang'
import type { Colour } from '../visible-text.tsx'
import type { DiffRow } from './layout.ts'

/** A longer line is minified or data. */
const MAX_LINE_LENGTH = 1000
const FIRST_TRY_LENGTH = 8000
const SLOW_MS = 250

/** The extensions that the library does not know, each with one that it does. */
const ALIASES = new Map(
  Object.entries({
    js: 'mjs cjs',
    ts: 'mts cts',
    py: 'pyi pyw bzl',
    cpp: 'h hh hpp hxx cu',
    css: 'less',
    json: 'json5 jsonl ipynb',
    xml: 'svg xsd csproj plist',
    rb: 'rake gemspec gemfile rakefile',
    sh: 'ksh bats bashrc zshrc',
    java: 'groovy gradle',
  }).flatMap(([known, others]) => others.split(' ').map((other) => [other, known] as const)),
)

const TOKENS: Partial<Record<TokenType, Colour['token']>> = {
  keyword: 'keyword',
  string: 'string',
  comment: 'comment',
  class: 'constant',
  entity: 'name',
  property: 'name',
}

/** The rest of a character: the library cuts by code unit, and half an emoji would be drawn as a hidden character. */
const CONTINUES = /^[\udc00-\udfff\p{M}\u200d]/u
const INSIDE_BLOCK_COMMENT = /^\s*\*( |\/|$)/
const BLOCK_COMMENT_LANGUAGES = /^(javascript|typescript|c|cpp|csharp|java|go|rust|kotlin|swift|php)$/

/** The colours of neighbouring rows, by the language that the path names. `lead` is the lines to read before them. */
export function colourRows(
  path: string,
  rows: readonly DiffRow[],
  lead: readonly string[] = [],
): Map<DiffRow, Colour[]> {
  const colours = new Map<DiffRow, Colour[]>()
  const extension = /[^./\\]*$/.exec(path)![0].toLowerCase()
  const id = lang(ALIASES.get(extension) ?? extension)
  if (!id || id === 'plaintext') return colours
  const { config } = languages.find((language) => language.id === id)!
  const startsInComment = BLOCK_COMMENT_LANGUAGES.test(id) && INSIDE_BLOCK_COMMENT.test(lead[0] ?? rows[0]?.text ?? '')
  const before = startsInComment ? ['/*', ...lead] : lead
  // Each side is read as a text of its own. The new one goes last, so that a kept line shows what it has become.
  for (const other of rows.some(({ side }) => side === 'removed') ? ['added', 'removed'] : ['removed']) {
    const own = rows.filter(({ side }) => side !== other)
    const texts = own.map(({ text }) => (text.length > MAX_LINE_LENGTH ? '' : text))
    const lines = parseWhileQuick([...before, ...texts].join('\n'), config)
    for (const [index, row] of own.entries()) {
      const line = lines[before.length + index]
      colours.set(row, line?.value === row.text ? coloursOf(line) : [])
    }
  }
  return colours
}

/**
 * On some texts, such as many `<` that never close, the library takes quadratic time and would freeze the page.
 * So it gets twice as much on each try, and what lies beyond a slow one stays plain.
 */
function parseWhileQuick(text: string, config: ParseOptions | undefined): readonly ParsedLine[] {
  for (let length = FIRST_TRY_LENGTH; ; length *= 2) {
    const start = performance.now()
    const { lines } = parse(text.slice(0, length), config)
    if (length >= text.length || performance.now() - start > SLOW_MS) return lines
  }
}

function coloursOf({ tokens, value: text }: ParsedLine): Colour[] {
  const colours: Colour[] = []
  let end = 0
  for (const { type, value } of tokens) {
    const start = end
    end += value.length
    const token = type === 'identifier' && text[end] === '(' ? 'name' : TOKENS[type]
    const last = colours.at(-1)
    if (last && last.token === token && last.range[1] === start) last.range[1] = end
    else if (token) colours.push({ range: [start, end], token })
  }
  return colours.filter(({ range }) => !range.some((at) => CONTINUES.test(text.slice(at, at + 1))))
}
