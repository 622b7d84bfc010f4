import { type ParseError, parse, type ParserOptions, type ParserPlugin } from '@babel/parser'
import { lineAt } from '../lines.ts'
import type { Language, Parse } from '../types.ts'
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

type Variant = Pick<ParserOptions, 'sourceType' | 'plugins'>

function firstError(text: string, variant: Variant): ParseError | undefined {
  try {
    // Babel does not see every way in which TypeScript declares a name.
    parse(text, { ...variant, attachComment: false, allowUndeclaredExports: true })
    return undefined
  } catch (error) {
    if (error instanceof SyntaxError) return error as unknown as ParseError
    throw error
  }
}

/** Passes a text that any variant passes. Otherwise the one that read furthest names the error. */
function parser(path: string, plugins: ParserPlugin[]): Parse {
  const sourceTypes = /\.m[jt]s$/.test(path) ? (['module'] as const) : (['module', 'commonjs'] as const)
  return (text) => {
    // Only the older decorators may be on parameters, and only the newer after `export`.
    const decorators = /\bexport\s+(default\s+)?@/.test(text) ? 'decorators' : 'decorators-legacy'
    let furthest: ParseError | undefined
    for (const sourceType of sourceTypes) {
      const error = firstError(text, { sourceType, plugins: [...plugins, ...PROPOSALS, decorators] })
      if (!error) return []
      if (!furthest || error.loc.index > furthest.loc.index) furthest = error
    }
    return [{ line: lineAt(text, furthest!.loc.index), message: furthest!.message.replace(/\.? \(\d+:\d+\)[^]*/, '') }]
  }
}

export const javascript: Language = {
  dialects(path, text) {
    if (path.endsWith('.tsx')) return [parser(path, ['typescript', 'jsx'])]
    if (path.endsWith('ts')) return [parser(path, [['typescript', { dts: /\.d\.([^./]+\.)?[cm]?ts$/.test(path) }]])]
    const flow = parser(path, ['jsx', 'flow', ...BABEL_ONLY])
    return /(\/\/|\*)\s*@(no)?flow\b/.test(text) ? [flow] : [parser(path, ['jsx']), flow]
  },
  codeOf: withoutLiterals(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE, REGULAR_EXPRESSION),
}
