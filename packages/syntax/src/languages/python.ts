import grammar from 'tree-sitter-python/tree-sitter-python.wasm'
import type { Node } from 'web-tree-sitter'
import type { Problem } from '../types.ts'
import { DOUBLE_QUOTED, SINGLE_QUOTED, TRIPLE_QUOTED, withoutLiterals } from './literals.ts'
import { checkStatements, hideFalseDedents } from './python-statements.ts'
import { at, following, treeSitterLanguage } from './tree-sitter.ts'

/** Since Python 3.12, a field of an f-string may hold the string's own quotes, and line breaks. */
const FIELD = /\{(?!\{)(?:[^{}"']|"[^"\n]*"|'[^'\n]*'|\{[^{}]*\})*\}/
const fString = (quote: string): RegExp =>
  new RegExp(
    String.raw`\b(?:[fFtT][rR]?|[rR][fFtT])${quote}(?!${quote}{2})(?:[^${quote}\\{\n]|\\[^{]|\\(?=\{)|\{\{|${FIELD.source})*${quote}`,
  )
const TRIPLE_SINGLE_QUOTED = /'''(?:[^\\]|\\[^])*?'''/
const codeOf = withoutLiterals(
  /#.*/,
  fString('"'),
  fString("'"),
  TRIPLE_QUOTED,
  TRIPLE_SINGLE_QUOTED,
  DOUBLE_QUOTED,
  SINGLE_QUOTED,
)

/** These may have defaults since Python 3.13. */
const TYPE_PARAMETERS = /\[(?<=\b(?:class|def|type) \w+\[)(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]/g

function nextInList(node: Node): Node | undefined {
  const comma = following(node)
  const next = comma && following(comma)
  return next?.isNamed ? next : undefined
}

function checkAfterKeyword(argument: Node): Problem | false {
  const next = nextInList(argument)
  if (!next || argument.parent?.type !== 'argument_list') return false
  const mayFollow = argument.type === 'keyword_argument' ? /^keyword_|_splat$/ : /^keyword_|^dictionary_splat$/
  return !mayFollow.test(next.type) && at(next, 'Positional argument follows keyword argument')
}

function checkAfterDefault(parameter: Node): Problem | false {
  const next = nextInList(parameter)
  if (!next || next.type.endsWith('default_parameter') || /^[*/]/.test(next.text)) return false
  const isKeywordOnly = parameter.parent!.children.some(
    (other) => other.startIndex < next.startIndex && other.text.startsWith('*'),
  )
  return !isKeywordOnly && at(next, 'Parameter without a default follows parameter with a default')
}

export const python = await treeSitterLanguage({
  grammar,
  codeOf,
  respell: (text) =>
    hideFalseDedents(text, codeOf(text))
      .replace(/\blazy (?=import |from )/g, '')
      .replace(TYPE_PARAMETERS, (list) => (list.includes('=') ? `[T${list.replace(/.+/g, '')}]` : list)),
  rules: {
    keyword_argument: checkAfterKeyword,
    dictionary_splat: checkAfterKeyword,
    default_parameter: checkAfterDefault,
    typed_default_parameter: checkAfterDefault,
    dictionary_splat_pattern(node) {
      const next = nextInList(node.parent?.type === 'typed_parameter' ? node.parent : node)
      return next && at(next, 'Parameters cannot follow "**"')
    },
    print_statement: (node) => /^print +[\w"']/.test(node.text) && at(node, 'Missing parentheses in call to "print"'),
  },
  checkLines: checkStatements,
})
