import { type ParseOptions, printParseErrorCode, visit } from 'jsonc-parser'
import type { Language, Parse, Problem } from '../types.ts'
import { DOUBLE_QUOTED, SLASH_COMMENT, withoutLiterals } from './literals.ts'

/** Files whose readers take comments and trailing commas. */
const RELAXED =
  /\.(jsonc|code-workspace)$|(^|\/)([tj]sconfig[^/]*|\.?devcontainer(-feature)?|deno|\.?renovate(rc)?|pyrightconfig|\.?cspell|language-configuration|[^/]+-(color|icon)-theme|\.vscode\/[^/]+\/[^/]+|(\.vscode|\.zed|code\/user)\/[^/]+)\.json$/
/** Files whose readers take comments. */
const COMMENTED =
  /(^|\/)(\.eslintrc|\.oxlintrc|\.babelrc|tslint|turbo|typedoc|api-extractor|rush|appsettings[^/]*|launchsettings|global|omnisharp|angular|nx|lerna|dprint|firebase|wrangler|jsr)\.json$/
/** The settings of a tool that is not listed here, and may well take comments. */
const SETTINGS = /(^|\/)\.[^/]+\.json$|(^|\/)\.[a-z][^/]*\/[^/]+\.json$|([^/]config|rc|settings|keybindings)\.json$/

const NEVER_COMMENTED = /(^|\/)(package(-lock)?|composer)\.json$/

const STRICT: ParseOptions = { disallowComments: true }

/** `CommaExpected` as "Comma expected". */
const inWords = (code: string): string => code.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

const parser =
  (options: ParseOptions) =>
  (text: string): Problem[] => {
    const problems: Problem[] = []
    let comma = { offset: -1, line: 0 }
    visit(
      text,
      {
        onSeparator(separator, offset, _length, line) {
          if (separator === ',') comma = { offset, line }
        },
        onError(code, offset, _length, line) {
          const isTrailing =
            !problems.length && comma.offset >= 0 && /^,\s*[\]}]$/.test(codeOf(text.slice(comma.offset, offset + 1)))
          problems.push(
            isTrailing
              ? { line: comma.line, message: 'Trailing comma' }
              : { line, message: inWords(printParseErrorCode(code)) },
          )
        },
      },
      options,
    )
    return problems
  }

const codeOf = withoutLiterals(SLASH_COMMENT, DOUBLE_QUOTED)
const hasComments = (text: string): boolean => /\/[/*]/.test(text.replace(new RegExp(DOUBLE_QUOTED, 'g'), ''))
const strict = parser(STRICT)
const commented = parser({})
const relaxed = parser({ allowTrailingComma: true, allowEmptyContent: true })

const oneValueALine: Parse = (text) =>
  text.split('\n').flatMap((value, line) => {
    const [problem] = value.trim() ? strict(value) : []
    return problem ? { line, message: problem.message } : []
  })

export const json: Language = {
  dialects(path, text, before) {
    if (/\.(jsonl|ndjson)$/.test(path)) return [oneValueALine]
    if (RELAXED.test(path)) return [relaxed]
    if (COMMENTED.test(path) || (!NEVER_COMMENTED.test(path) && hasComments(before))) return [commented, relaxed]
    if (SETTINGS.test(path) && !NEVER_COMMENTED.test(path) && hasComments(text) && !commented(text).length) return []
    return [strict, relaxed, ...(/^[{[].*\n[{[]/.test(text) ? [oneValueALine] : [])]
  },
  codeOf,
}
