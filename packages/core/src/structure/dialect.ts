/** The little that indentation cannot tell about a language. */
export interface Dialect {
  /**
   * How a function is known: `keyword` only by one such as `def`, `shape` also by the form `name(…) {`.
   * In `data`, whatever has lines under it is a definition.
   */
  definitions: 'keyword' | 'shape' | 'data'
  /** Finds comments and strings. The groups are those of `Token`. */
  tokens: RegExp
  /** Whether a back-quoted string holds code in `${…}`. */
  hasTemplates?: boolean
}

/** A token that is neither of these is a whole string. */
export interface Token {
  /** A comment to the end of the line. */
  remark?: string
  /** The start of a comment or string that may run over several lines. */
  opener?: string
}

const QUOTED = String.raw`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?`
const CHARACTER = String.raw`'(?:\\.[^']{0,8}|[^'\\])'`
/** A slash starts a pattern where a value may start. */
const PATTERN = String.raw`/(?<=(?:^|[(,=:[!&|?;]|=>|return) ?/)(?:\\.|\[(?:\\.|[^\]\\]){0,99}\]|[^\\/[]){1,300}/`
const HEREDOC = String.raw`<<[-~<]? ?['"]?[A-Z][A-Z_]{2,}\b['"]?`
const HASH = String.raw`(?<!\S)#`

function dialect(definitions: Dialect['definitions'], remark: string, opener: string, whole = QUOTED): Dialect {
  return { definitions, tokens: new RegExp(`(?<opener>${opener})|(?<remark>${remark})|${whole}`, 'g') }
}

const SCRIPT = { ...dialect('shape', '//', '/\\*|`|<!--', `${QUOTED}|${PATTERN}`), hasTemplates: true }

const BY_EXTENSION: [RegExp, Dialect][] = [
  [/^([cm]?[jt]sx?|vue|svelte|astro|html?)$/, SCRIPT],
  [/^(py[iwx]?|bzl)$/, dialect('keyword', '#', `"""|'''`)],
  [/^rs$/, dialect('keyword', '//', String.raw`/\*|\bb?r#*"|"`, CHARACTER)],
  [/^go$/, dialect('shape', '//', '/\\*|`')],
  [/^(kts?|swift|scala)$/, dialect('keyword', '//', String.raw`/\*|"""`)],
  [
    /^([ch](pp|xx)?|cc|hh|cu|mm?|java|cs|dart|groovy|gradle|proto|zig)$/,
    dialect('shape', '//', String.raw`/\*|"""|\bR"\w*\(|@"`),
  ],
  [/^php$/, dialect('keyword', String.raw`//|#(?!\[)`, String.raw`/\*|${HEREDOC}`)],
  [/^(rb|rake|exs?|p[lm])$/, dialect('keyword', HASH, `"""|${HEREDOC}`)],
  [/^(ba|z)?sh$/, dialect('shape', HASH, HEREDOC)],
  [/^(lua|sql|hs)$/, dialect('keyword', '--', String.raw`/\*|(?:--)?\[\[`)],
  [/^(json[c5]?|ipynb|s?css|less)$/, dialect('data', '(?<!:)//', String.raw`/\*`)],
  [/^(xml|svg|xsd|csproj|plist)$/, dialect('data', '(?!)', '<!--')],
  [/^(ya?ml|tf)$/, dialect('data', HASH, '(?!)')],
]
const UNKNOWN = dialect('shape', String.raw`(?<!\S)(?://|#(?!\w))`, String.raw`(?<!\S)/\*|"""`)

const BY_INTERPRETER: Record<string, string> = { sh: 'sh', python: 'py', node: 'js', ruby: 'rb', perl: 'pl' }

/** A script with none takes that of the interpreter on its first line. */
export function extensionOf(path: string, firstLine = ''): string {
  const interpreter = /^#!.{0,99}?(sh|python|node|ruby|perl)[\d.]*\b/.exec(firstLine)?.[1]
  return /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? BY_INTERPRETER[interpreter ?? ''] ?? ''
}

export const dialectOf = (extension: string): Dialect =>
  BY_EXTENSION.find(([extensions]) => extensions.test(extension))?.[1] ?? UNKNOWN

/** Finds the end of what `opener` began. A match that starts with a backslash is an escape, and ends nothing. */
export function closerOf(opener: string, { hasTemplates }: Dialect): RegExp {
  if (opener === '/*') return /\*\//g
  if (opener === '<!--') return /-->/g
  if (opener === '`') return hasTemplates ? /\\.|`|\$\{/g : /`/g
  if (opener === '@"') return /(?<!")(?:"")*"(?!")/g
  if (opener.endsWith('[[')) return /\]\]/g
  if (opener.startsWith('<<')) return new RegExp(`^${opener.replaceAll(/\W/g, '')}\\b`, 'g')
  if (opener.startsWith('R')) return new RegExp(`\\)${opener.slice(2, -1)}"`, 'g')
  if (opener.includes('r')) return new RegExp(`"${opener.replaceAll(/[^#]/g, '')}`, 'g')
  return new RegExp(`\\\\.|${opener}`, 'g')
}
