import { comment, hereDocument, type Lexicon, lexicon, type LiteralRule, quoted, skipped } from './literals.ts'

/** The little that indentation and brackets cannot tell about a language. */
export interface Dialect {
  /**
   * How a function is known: `keyword` only by one such as `def`, `shape` also by the form `name(…) {`.
   * In `data`, whatever has lines under it is a definition, and in a `notebook` each cell. The others have sections instead.
   */
  definitions: 'keyword' | 'shape' | 'data' | 'notebook' | 'markdown' | 'underlines' | 'tables'
  /** What ends a body, where a bracket does not. A `shell` has `fi`, `done` and `esac`. */
  bodies?: 'indentation' | 'end' | 'shell'
  /** Whether every statement ends with a semicolon or a brace. */
  hasSemicolons?: boolean
  literals: Lexicon
}

const dialect = (definitions: Dialect['definitions'], rules: LiteralRule[], bodies?: Dialect['bodies']): Dialect => ({
  definitions,
  bodies,
  literals: lexicon(rules),
})

const withSemicolons = (base: Dialect): Dialect => ({ ...base, hasSemicolons: true })

const escapes = /\\[^]/
const ESCAPE = skipped(/\\./)

const SLASHES = comment(/\/\/(?<!https?:..)[^\n]*/)
const STARS = comment(/\/\*/, /\*\//)
const NESTED_STARS = comment(/\/\*/, /\*\//, { nests: /\/\*/ })
const HASH = comment(/#[^\n]*/)
const SPACED_HASH = comment(/#(?<!\S#)[^\n]*/)
const MARKUP_COMMENT = comment(/<!--/, /-->/)

const DOUBLE = quoted(/"/, /"|\n/, { escapes })
const SINGLE = quoted(/'/, /'|\n/, { escapes })
const LONG_DOUBLE = quoted(/"/, /"/, { escapes })
const TRIPLE_DOUBLE = quoted(/"""/, /"""/, { escapes })
const TRIPLE_SINGLE = quoted(/'''/, /'''/, { escapes })
/** Not a lifetime, nor the separator in `1'000`. */
const CHARACTER = quoted(/'(?<!\d')(?:\\.[^'\n]{0,9}|[^'\\\n]|[\ud800-\udbff].)'/)
/** In the text between tags. */
const APOSTROPHE = skipped(/'(?<=\w')(?<!\b(?:return|case|in|of|from|import|typeof|else|echo|when|puts)')/)
const SHOUTED_DOCUMENT = hereDocument(/<<(?<!<<<)([-~]?) ?["']?([A-Z][A-Z\d_]{2,})\b["']?/)

const TEMPLATE_PARTS = { escapes, code: /\$\{/ }
/** A slash starts a pattern where a value may start. */
const PATTERN = quoted(
  /\/(?<=(?:^|[(,=:[{!&|?;]|=>|\b(?:return|case|if|unless|when|and|or))[ \t]*\/)(?!(?<!\(\/)>)(?:\\.|\[(?:\\.|[^\]\\\n]){0,300}\]|[^\\/[\n]){1,1000}\//,
)
const SCRIPT = dialect('shape', [
  SLASHES,
  STARS,
  MARKUP_COMMENT,
  PATTERN,
  quoted(/`/, /`/, TEMPLATE_PARTS),
  DOUBLE,
  APOSTROPHE,
  SINGLE,
  ESCAPE,
])

const RUBY_PARTS = { escapes, code: /#\{/ }
const percentLiteral = (open: string, close: string) =>
  quoted(new RegExp(`%(?<![\\w)\\]}]%)[qQwWiIrsx]?\\${open}`), new RegExp(`\\${close}`), {
    escapes,
    nests: open === close ? undefined : new RegExp(`\\${open}`),
  })
const RUBY = [
  skipped(/\$["'`#/]/),
  skipped(/\?(?<![\w)\]]\?)\\?["'`#/()[\]{}](?!\w)/),
  HASH,
  comment(/=(?<=^=)begin\b/, /^=end\b.*/),
  hereDocument(/<<([-~]?)(?:["'`]([^"'`\n]+)["'`]|((?<=[-~])\w+|(?<!\w<<)[A-Z]\w*))/),
  quoted(/\/(?<=(?:[(,=~[{!&|;]|\b(?:if|unless|when|and|or)|\w (?=\/[^\s=]))[ \t]*\/)(?<!def \/)/, /\//, RUBY_PARTS),
  PATTERN,
  ...['()', '[]', '{}', '<>', '||', '!!', '//'].map((pair) => percentLiteral(pair[0]!, pair[1]!)),
  quoted(/"/, /"/, RUBY_PARTS),
  quoted(/'/, /'/, { escapes }),
  quoted(/`/, /`|\n/, RUBY_PARTS),
]

const SHELL = [
  ESCAPE,
  comment(/#(?<![^\s;]#)[^\n]*/),
  hereDocument(/<<(?<!<<<|\(\([^)\n]{0,99})(-?)[ \t]*(?:["']([^"'\n]+)["']|\\?([A-Za-z_][\w.-]*))/),
  quoted(/'(?<=\$')/, /'/, { escapes }),
  quoted(/'/, /'/),
  quoted(/"/, /"/, { escapes, code: /\$\(/ }),
]

const C_SHARP = [
  SLASHES,
  STARS,
  comment(/#(?<=^[ \t]*#)[ \t]*(?:error|warning)\b[^\n]*/),
  quoted(/"(?<=@\$?")/, /"/, { escapes: /""/ }),
  quoted(/"{3,}/, ([quotes]) => quotes),
  quoted(/"(?<=\$")/, /"|\n/, { escapes: /\\[^]|\{\{/, code: /\{/ }),
  DOUBLE,
  CHARACTER,
]

const FENCES = [
  comment(/-(?<![^]-)--\n/, /^---$/),
  MARKUP_COMMENT,
  quoted(/`(?<=^[ \t]*(?:[-*+] +|\d+\. +)?`)``+(?=[^`\n]*$)/, ([fence]) => `^[ \\t]*${fence}+[ \\t]*$`),
  quoted(/~(?<=^[ \t]*(?:[-*+] +|\d+\. +)?~)~~+/, ([fence]) => `^[ \\t]*${fence}+[ \\t]*$`),
  skipped(/`[^`\n]+`/),
]

/** In these, `$` is a letter. Elsewhere it marks a variable, or a name within a string. */
const SCRIPTS = '[cm]?[jt]sx?|vue|svelte|astro|html?'
const DOLLAR_IN_NAMES = new RegExp(`^(${SCRIPTS}|java|sol)$`)

const BY_EXTENSION: Record<string, Dialect> = {
  [SCRIPTS]: SCRIPT,
  'py[iwx]?|bzl': dialect('keyword', [HASH, TRIPLE_DOUBLE, TRIPLE_SINGLE, DOUBLE, SINGLE, ESCAPE], 'indentation'),
  rs: withSemicolons(
    dialect('keyword', [
      SLASHES,
      NESTED_STARS,
      quoted(/"(?<=\b[bc]?r(#*)")/, ([, hashes]) => `"${hashes}`),
      LONG_DOUBLE,
      CHARACTER,
    ]),
  ),
  go: dialect('shape', [SLASHES, STARS, quoted(/`/, /`/), DOUBLE, CHARACTER, ESCAPE]),
  'kts?|scala': dialect('keyword', [
    SLASHES,
    NESTED_STARS,
    quoted(/"""/, /"{3,}/, { code: /\$\{/ }),
    quoted(/"/, /"|\n/, TEMPLATE_PARTS),
    quoted(/`[^`\n]+`/),
    CHARACTER,
    ESCAPE,
  ]),
  swift: dialect('keyword', [
    SLASHES,
    NESTED_STARS,
    quoted(/#(#*)("""(?=\n)|")/, ([, hashes, quotes]) => `${quotes}#${hashes}`),
    quoted(/"""/, /"""/, { escapes, code: /\\\(/ }),
    quoted(/"/, /"|\n/, { escapes, code: /\\\(/ }),
    ESCAPE,
  ]),
  '[ch](pp|xx)?|cc|hh|cu|mm?|java|proto|zig': withSemicolons(
    dialect('shape', [
      SLASHES,
      STARS,
      quoted(/"(?<=R")(\w{0,16})\(/, ([, tag]) => `\\)${tag}"`),
      quoted(/"""(?=[ \t]*\n)/, /"""/, { escapes }),
      DOUBLE,
      CHARACTER,
      ESCAPE,
    ]),
  ),
  cs: withSemicolons(dialect('shape', [...C_SHARP, ESCAPE])),
  'dart|groovy|gradle': dialect('shape', [
    SLASHES,
    STARS,
    TRIPLE_DOUBLE,
    TRIPLE_SINGLE,
    quoted(/'(?<=\br')[^'\n]*'/),
    quoted(/"/, /"|\n/, TEMPLATE_PARTS),
    SINGLE,
    ESCAPE,
  ]),
  php: dialect('keyword', [
    comment(/\/\/(?<!https?:..)[^\n]*?(?=\?>|\n)/),
    comment(/#(?!\[)(?<![\w&"]#)[^\n]*?(?=\?>|\n)/),
    STARS,
    hereDocument(/<<(<)[ \t]*["']?(\w+)["']?/, String.raw`\b`),
    LONG_DOUBLE,
    APOSTROPHE,
    quoted(/'/, /'/, { escapes }),
  ]),
  'rb|rake|gemspec|ru': dialect('keyword', RUBY, 'end'),
  'exs?|jl': dialect('keyword', [SPACED_HASH, TRIPLE_DOUBLE, quoted(/"/, /"/, RUBY_PARTS), SINGLE, ESCAPE], 'end'),
  'p[lm]': dialect('keyword', [
    SPACED_HASH,
    comment(/=(?<=^=)[a-z]/, /^=cut\b/),
    SHOUTED_DOCUMENT,
    DOUBLE,
    SINGLE,
    ESCAPE,
  ]),
  '(ba|z|k)?sh|bats': dialect('shape', SHELL, 'shell'),
  'psm?1': dialect('keyword', [
    comment(/<#/, /#>/),
    SPACED_HASH,
    quoted(/@(["'])$/, ([, quote]) => `^${quote}@`),
    quoted(/"/, /"/, { escapes: /`[^]/ }),
    quoted(/'/, /'/),
  ]),
  lua: dialect(
    'keyword',
    [
      comment(/--\[(=*)\[/, ([, level]) => `\\]${level}\\]`),
      comment(/--[^\n]*/),
      quoted(/\[(=*)\[/, ([, level]) => `\\]${level}\\]`),
      DOUBLE,
      SINGLE,
      ESCAPE,
    ],
    'end',
  ),
  sql: dialect('keyword', [
    comment(/--[^\n]*/),
    STARS,
    DOUBLE,
    quoted(/'/, /'/, { escapes: /\\'(?![\s,;)])/ }),
    ESCAPE,
  ]),
  hs: dialect('keyword', [comment(/--[^\n]*/), comment(/\{-/, /-\}/), DOUBLE, CHARACTER, ESCAPE], 'indentation'),
  ipynb: dialect('notebook', [DOUBLE, ESCAPE]),
  'json[c5]?|s?css|less': dialect('data', [comment(/\/\/(?<![:(]..)[^\n]*/), STARS, DOUBLE, SINGLE, ESCAPE]),
  'xml|svg|xsd|csproj|plist': dialect('data', [MARKUP_COMMENT, quoted(/<!\[CDATA\[/, /\]\]>/), DOUBLE, ESCAPE]),
  'ya?ml': dialect('data', [SPACED_HASH, DOUBLE, APOSTROPHE, SINGLE, ESCAPE], 'indentation'),
  'tf|hcl': dialect('data', [SPACED_HASH, SLASHES, STARS, hereDocument(/<<(-?)(\w+)$/), DOUBLE, ESCAPE]),
  toml: dialect('tables', [HASH, TRIPLE_DOUBLE, quoted(/'''/, /'''/), DOUBLE, quoted(/'[^'\n]*'/), ESCAPE]),
  'ini|cfg': dialect('tables', [SPACED_HASH, comment(/;(?<!\S;)[^\n]*/)]),
  'mdx?|markdown': dialect('markdown', FENCES),
  rst: dialect('underlines', []),
}

/** It may be prose, so a string runs over lines only where it starts as one in code does. */
export const UNKNOWN = dialect('shape', [
  comment(/\/\/(?<!\S..)[^\n]*/),
  comment(/#(?<!\S#)(?![\w[])[^\n]*/),
  comment(/\/\*(?<!\S..)/, /\*\//),
  SHOUTED_DOCUMENT,
  TRIPLE_DOUBLE,
  TRIPLE_SINGLE,
  quoted(/`(?<=(?:[=(,]|return)\s{0,99}`)(?!``)/, /`/, TEMPLATE_PARTS),
  DOUBLE,
  APOSTROPHE,
  SINGLE,
  ESCAPE,
])

const DIALECTS = Object.entries(BY_EXTENSION).map(([names, found]) => [new RegExp(`^(${names})$`), found] as const)

const BY_INTERPRETER: Record<string, string> = {
  sh: 'sh',
  python: 'py',
  node: 'js',
  ruby: 'rb',
  perl: 'pl',
  php: 'php',
}

/** A script with none takes that of the interpreter on its first line. */
export function extensionOf(path: string, text: string): string {
  if (/(^|[\\/])(Gem|Rake|Pod|Vagrant)file$/.test(path)) return 'rb'
  if (/(^|[\\/])\.((ba|z)shrc|(bash_|z)?profile)$/.test(path)) return 'sh'
  const interpreter = /^#!.{0,99}?(sh|python|node|ruby|perl|php)[\d.]*\b/.exec(text)?.[1]
  return /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? BY_INTERPRETER[interpreter ?? ''] ?? ''
}

/** Of `text`, only the first line matters. */
export function dialectOf(path: string, text: string): Dialect {
  const extension = extensionOf(path, text)
  return DIALECTS.find(([extensions]) => extensions.test(extension))?.[1] ?? UNKNOWN
}

/** Whether `$total` and `total` are different names in this file, as in JavaScript and not in a shell script. */
export const hasDollarInNames = (path: string, firstLine = ''): boolean =>
  DOLLAR_IN_NAMES.test(extensionOf(path, firstLine))
