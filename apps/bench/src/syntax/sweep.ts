import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { findDefinitions, outlineOf, wholeDefinitions } from '@hashline/core/structure'
import { createSyntaxChecker } from '@hashline/syntax'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { Language, type Node, Parser } from 'web-tree-sitter'
import { printTable, type TableRow } from '../table.ts'
import { isOneStatement, namedDefinitions, tokensOf } from './spans.ts'

const MAX_BYTES = 200_000
/** In the second reading of each file, one line in this many is indented wrongly. */
const MISINDENTED = 12

const packed = (name: string) => `@repomix/tree-sitter-wasms/out/tree-sitter-${name}.wasm`

/** One without a grammar only has its syntax checked. */
const LANGUAGES: Record<string, [names: RegExp, grammar?: string]> = {
  JavaScript: [/\.[cm]?jsx?$/, packed('javascript')],
  TypeScript: [/\.[cm]?ts$/, packed('typescript')],
  TSX: [/\.tsx$/, packed('tsx')],
  Python: [/\.py$/, packed('python')],
  Java: [/\.java$/, packed('java')],
  C: [/\.c$/, packed('c')],
  'C++': [/\.(cc|cpp|h|hpp)$/, packed('cpp')],
  'C#': [/\.cs$/, packed('c_sharp')],
  Go: [/\.go$/, packed('go')],
  Rust: [/\.rs$/, packed('rust')],
  PHP: [/\.php$/, packed('php')],
  Ruby: [/\.rb$/, packed('ruby')],
  Shell: [/\.(ba)?sh$/, 'tree-sitter-bash/tree-sitter-bash.wasm'],
  Kotlin: [/\.kts?$/, '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm'],
  Swift: [/\.swift$/, packed('swift')],
  Dart: [/\.dart$/, packed('dart')],
  'Vue, Svelte': [/\.(vue|svelte)$/],
  'JSON, YAML, TOML': [/\.(json|ya?ml|toml)$/],
}

const newTally = () => ({ spans: 0, inDoubt: 0, wrong: 0 })
type Tally = ReturnType<typeof newTally>

const percent = (part: number, whole: number) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '')

/** Holds the syntax check, outlines and whole definitions against the real files in these folders, and names each miss. */
export async function run(folders: readonly string[]): Promise<void> {
  if (!folders.length) throw new Error('Name the folders to sweep.')
  const limit = Number(process.env.FILES ?? 300)
  const chosen = process.env.LANGUAGES?.split(',')
  const all = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/[\\/](\.git|node_modules)([\\/]|$)/.test(entry.parentPath))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
  await Parser.init()
  const rows: TableRow[] = []
  for (const [language, [names, grammar]] of Object.entries(LANGUAGES)) {
    const found = all.filter((path) => names.test(path) && statSync(path).size < MAX_BYTES)
    const step = Math.ceil(found.length / limit)
    const paths = found.filter((_, index) => index % step === 0)
    if (!paths.length || chosen?.includes(language) === false) continue
    rows.push({
      Language: language,
      Files: paths.length,
      ...(await checkSyntax(paths)),
      ...(await checkStructure(paths, grammar)),
    })
  }
  printTable('Real files', rows)
}

async function checkSyntax(paths: readonly string[]): Promise<TableRow> {
  const checker = createSyntaxChecker({ timeoutMs: 60_000 })
  const row = { Passed: 0, Warned: 0 }
  for (const path of paths) {
    const report = await checker.check(path, undefined, readFileSync(path), [])
    const fault = report?.errors[0]
    if (fault) console.error(`${path}:${fault.line + 1}: ${fault.message}`)
    if (report) row[fault ? 'Warned' : 'Passed']++
  }
  await checker.close()
  return row
}

async function checkStructure(paths: readonly string[], grammar: string | undefined): Promise<TableRow> {
  const [sound, misindented] = [newTally(), newTally()]
  const outlines = { definitions: 0, listed: 0 }
  const generator = xoroshiro128plus(1)
  const parser =
    grammar && new Parser().setLanguage(await Language.load(createRequire(import.meta.url).resolve(grammar)))
  for (const path of parser ? paths : []) {
    const lines = readFileSync(path, 'utf8')
      .replace(/^\uFEFF/, '')
      .split(/\r?\n/)
    const untidy = lines.map((line) =>
      uniformInt(generator, 1, MISINDENTED) > 1
        ? line
        : line.replace(/^\s*/, ' '.repeat(2 * uniformInt(generator, 0, 4))),
    )
    // In Python, that would be another program.
    for (const version of path.endsWith('.py') ? [lines] : [lines, untidy]) {
      const tree = (parser as Parser).parse(`${version.join('\n')}\n`)!
      if (!tree.rootNode.hasError) {
        judgeSpans(path, version, tree.rootNode, version === lines ? sound : misindented, version === lines)
        if (version === lines) judgeOutline(path, lines, tree.rootNode, outlines)
      }
      tree.delete()
    }
  }
  return {
    Definitions: outlines.definitions,
    'In the outline': percent(outlines.listed, outlines.definitions),
    Spans: sound.spans,
    'In doubt': percent(sound.inDoubt, sound.spans),
    'Wrong, not in doubt': sound.wrong,
    'Misindented: in doubt': percent(misindented.inDoubt, misindented.spans),
    'Misindented: wrong': misindented.wrong,
  }
}

function judgeOutline(path: string, lines: string[], root: Node, tally: { definitions: number; listed: number }): void {
  const rows = outlineOf(findDefinitions(path, lines)).filter(({ kind }) => kind !== 'loose')
  for (const [first, last] of namedDefinitions(root)) {
    tally.definitions++
    if (rows.some(({ head }) => first <= head && head <= last)) tally.listed++
    else if (process.env.VERBOSE) console.error(`${path}:${first + 1}: not in the outline: ${lines[first]!.trim()}`)
  }
}

function judgeSpans(path: string, lines: string[], root: Node, tally: Tally, isSound: boolean): void {
  const text = lines.join('\n')
  const tokens = tokensOf(root, text)
  for (const { start, head, end, doubt } of wholeDefinitions(path, lines)) {
    const isWrong = !doubt && !isOneStatement(root, text, tokens, start, end)
    tally.spans++
    if (doubt) tally.inDoubt++
    if (isWrong) tally.wrong++
    if (!isWrong && !(doubt && isSound && process.env.VERBOSE)) continue
    const edges = [lines[start - 1], lines[head], lines[end - 1], lines[end]].map((line) => line?.slice(0, 70))
    console.error(
      `${path}:${start + 1}-${end}: ${doubt ?? `wrong span${isSound ? '' : ' once misindented'}`}: ${JSON.stringify(edges)}`,
    )
  }
}
