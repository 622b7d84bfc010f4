import { Language as Grammar, type Node, Parser } from 'web-tree-sitter'
import runtime from 'web-tree-sitter/web-tree-sitter.wasm'
import { lineAt } from '../lines.ts'
import type { Language, Problem } from '../types.ts'
import { readBundled } from './bundled.ts'

const MOST_PROBLEMS = 50
const QUOTED_CHARACTERS = 30

await Parser.init({ wasmBinary: readBundled(runtime) })

/** Tree-sitter's grammars are written for editors: they pass some invalid code, and trail their languages. */
interface Definition {
  /** The grammar's WebAssembly file. */
  grammar: string
  codeOf: (text: string) => string
  /** Rewrites valid code that the grammar does not know as code that it does, on the same lines. */
  respell: (text: string) => string
  /** Finds, as its first group, reserved words that the grammar would take for names when they are out of place. */
  reserved?: RegExp
  /** What is wrong with a node, by its type. */
  rules: Record<string, (node: Node) => Problem | Problem[] | false | undefined>
  /** What is wrong with the line breaks, which a grammar takes for white space wherever it expects none. */
  checkLines?: (code: string) => Problem[]
}

export async function treeSitterLanguage({
  grammar,
  codeOf,
  respell,
  reserved,
  rules,
  checkLines,
}: Definition): Promise<Language> {
  const parser = new Parser().setLanguage(await Grammar.load(readBundled(grammar)))
  const ruled = Object.keys(rules)

  function parse(text: string, isRespelled = false): Problem[] {
    // Some grammars need a line ending after the last statement.
    const tree = parser.parse(`${text}\n`)!
    try {
      const root = tree.rootNode
      const respelled = root.hasError && !isRespelled ? respell(text) : text
      if (respelled !== text) return parse(respelled, true)
      return [
        ...(checkLines?.(codeOf(text)) ?? []),
        ...errorsUnder(root).take(MOST_PROBLEMS),
        ...(reserved ? misplacedWords(root, text, reserved).take(MOST_PROBLEMS) : []),
        ...root.descendantsOfType(ruled).flatMap((node) => rules[node.type]!(node) || []),
      ].sort((a, b) => a.line - b.line)
    } finally {
      tree.delete()
    }
  }
  return { dialects: () => [parse], codeOf, hasGaps: true }
}

export const at = (node: Node, message: string): Problem => ({ line: node.startPosition.row, message })

export const atEnd = (node: Node, message: string): Problem => ({ line: node.endPosition.row, message })

/** The named children, without comments and errors. */
export const partsOf = (node: Node): Node[] => node.namedChildren.filter((child) => !child.isExtra && !child.isError)

/** The next child of the same parent, named or not, that is not a comment. */
export function following(node: Node): Node | null {
  let next = node.nextSibling
  while (next?.isExtra) next = next.nextSibling
  return next
}

function across(node: Node, message: string): Problem {
  const { line } = at(node, message)
  return node.endPosition.row > line ? { line, lastLine: node.endPosition.row, message } : { line, message }
}

/** A Rust macro takes any words and signs. */
const isMacroArgument = (node: Node): boolean => !!node.parent?.type.startsWith('token_')

function* errorsUnder(node: Node): Generator<Problem, undefined> {
  if (node.isMissing) {
    yield at(node, `Expected ${node.isNamed ? node.type.replaceAll('_', ' ') : `"${node.type}"`}`)
  } else if (node.isError) {
    if (isMacroArgument(node) && /^[~$]/.test(node.text) && !/[()[\]{}"]/.test(node.text)) return
    const isShort = node.endIndex - node.startIndex <= QUOTED_CHARACTERS && /^.+$/.test(node.text)
    yield across(node, isShort ? `Unexpected "${node.text}"` : 'Invalid syntax')
  } else if (node.hasError) {
    const faulty = node.children.filter((child) => child.hasError || child.isError)
    // A missing token that the grammar hides, such as the end of a statement, has no node.
    if (!faulty.length) yield across(node, 'Invalid syntax')
    for (const child of faulty) yield* errorsUnder(child)
  }
}

function* misplacedWords(root: Node, text: string, reserved: RegExp): Generator<Problem, undefined> {
  for (const { 0: match, 1: word = '', index } of text.matchAll(reserved)) {
    const end = index + match.length
    const node = root.descendantForIndex(end - word.length, end)
    if (node?.type.endsWith('identifier') && node.text === word && !isMacroArgument(node))
      yield { line: lineAt(text, end), message: `Unexpected "${word}"` }
  }
}
