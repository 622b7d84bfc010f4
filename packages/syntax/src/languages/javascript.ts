import { type ParseError, parse, type ParserOptions, type ParserPlugin } from '@babel/parser'
import { lineAt } from '../lines.ts'
import type { Language, Problem } from '../types.ts'
import { DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, withoutLiterals } from './literals.ts'

const TEMPLATE = /`(?:[^`\\$]|\\[^]|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|\$(?!\{))*`/
const REGULAR_EXPRESSION =
  /\/(?<=(?:[(,=:[!&|?;{\n]|=>|return)\s{0,40}\/)(?![*>])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//

const PROPOSALS: ParserPlugin[] = [
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'deprecatedImportAssert',
  'sourcePhaseImports',
]
const BABEL_ONLY: ParserPlugin[] = ['exportDefaultFrom', 'functionBind', 'doExpressions', 'throwExpressions']

/** The words of the parts of Flow that Babel does not read. */
const NEWER_FLOW = /\b(as|component|hook|renders|keyof|infer|extends|readonly|is|implies|match|enum|in)\b/

interface Fault {
  offset: number
  message: string
}

function firstFault(text: string, options: ParserOptions & { plugins: ParserPlugin[] }): Fault | undefined {
  try {
    // Babel does not see every way in which TypeScript declares a name.
    const { program } = parse(text, { ...options, attachComment: false, allowUndeclaredExports: true })
    return options.plugins.includes('jsx') && /<\/[\w.]*>/.test(text) ? braceInJsxText(program, text) : undefined
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return { offset: (error as ParseError).loc.index, message: error.message.replace(/\.? \(\d+:\d+\)[^]*/, '') }
  }
}

/** Babel 7 takes a stray `}` between tags for text. TypeScript and the JSX specification do not. */
function braceInJsxText(node: object, text: string): Fault | undefined {
  const { type, start, end } = node as { type?: string; start: number; end: number }
  if (type === 'JSXText') {
    const index = text.slice(start, end).indexOf('}')
    return index < 0 ? undefined : { offset: start + index, message: 'Unexpected "}" in JSX text' }
  }
  for (const child of Object.values(node)) {
    const fault = (child?.type || Array.isArray(child)) && braceInJsxText(child, text)
    if (fault) return fault
  }
  return undefined
}

/** Passes a text that is a sound module or script. Otherwise the reading that got furthest names the error. */
function parser(path: string, plugins: ParserPlugin[]): (text: string) => Problem[] {
  const sourceTypes = /\.m[jt]s$/.test(path) ? (['module'] as const) : (['module', 'commonjs'] as const)
  return (text) => {
    // Only the older decorators may be on parameters, and only the newer after `export`.
    const decorators = /\bexport\s+(default\s+)?@/.test(text) ? 'decorators' : 'decorators-legacy'
    let furthest: Fault = { offset: -1, message: '' }
    for (const sourceType of sourceTypes) {
      const fault = firstFault(text, { sourceType, plugins: [...plugins, ...PROPOSALS, decorators] })
      if (!fault) return []
      if (fault.offset > furthest.offset) furthest = fault
    }
    return [{ line: lineAt(text, furthest.offset), message: furthest.message }]
  }
}

export const javascript: Language = {
  dialects(path, text) {
    if (path.endsWith('.tsx')) return [parser(path, ['typescript', 'jsx'])]
    if (path.endsWith('ts')) return [parser(path, [['typescript', { dts: /\.d\.([^./]+\.)?[cm]?ts$/.test(path) }]])]
    const flow = parser(path, ['jsx', 'flow', ...BABEL_ONLY])
    if (!/^[^\S\n]*(\/\/|\/?\*+)\s*@(no)?flow\b/m.test(text)) return [parser(path, ['jsx']), flow]
    const [problem] = NEWER_FLOW.test(text) ? flow(text) : []
    return problem && NEWER_FLOW.test(text.split('\n')[problem.line]!) ? [] : [flow]
  },
  codeOf: withoutLiterals(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE, REGULAR_EXPRESSION),
}
