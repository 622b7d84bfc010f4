import type { Node } from 'web-tree-sitter'

// Judges spans by a syntax tree, which shares no guess with the code that found them.

const NAMED =
  /^((generator_)?function|(singleton_)?method|constructor|class|interface|enum|struct|record|trait|impl|object|protocol|type_alias|init|mixin|extension)_(declaration|definition|item)$|^((singleton_)?method|class|module|method_signature|function_signature)$/
const FUNCTION = /function|method|constructor|lambda|closure|func_literal|^(init_declaration|block|do_block)$/
/** What holds statements or members side by side. */
const LIST =
  /^(program|module|source_file|translation_unit|compilation_unit|object|array|dictionary|statements|compound_statement|then|else|begin|rescue|ensure|when|do_group|(var|const|type)_declaration|interface_type|object_type|file_scoped_namespace_declaration|(if|case|labeled)_statement|(else|elif)_clause|case_item|subshell|literal_value|(value_)?arguments|hash|lambda_literal|named_imports|(initializer|array_creation)_expression)$|parameters$|body|block|list|^preproc|^switch_|_case$/
const LEADS = /^(decorator|attribute(_item|_list|_declaration)?|(marker_)?annotation|metadata)$/
const isComment = ({ type }: Node): boolean => type.includes('comment')

/** The first and last line of each function, method, class or other named type that is not inside a function. */
export function namedDefinitions(node: Node): [first: number, last: number][] {
  const own: [number, number][] =
    node.parent && NAMED.test(node.type) ? [[node.startPosition.row, node.endPosition.row]] : []
  const isBody = FUNCTION.test(node.type) && !(node.type === 'block' && node.parent?.type === 'class_definition')
  return isBody ? own : [...own, ...node.namedChildren.flatMap(namedDefinitions)]
}

export interface Token {
  start: number
  end: number
  firstLine: number
  lastLine: number
}

/** All but comments and white space. */
export function tokensOf(root: Node, text: string): Token[] {
  const tokens: Token[] = []
  const cursor = root.walk()
  for (let more = true; more;) {
    const isSkipped = cursor.nodeType.includes('comment')
    if (!isSkipped && !/string|heredoc_body|^nowdoc/.test(cursor.nodeType) && cursor.gotoFirstChild()) continue
    const written = isSkipped ? '' : text.slice(cursor.startIndex, cursor.endIndex).trimEnd()
    if (written) {
      const { startIndex: start, startPosition } = cursor
      const lastLine = startPosition.row + written.split('\n').length - 1
      tokens.push({ start, end: start + written.length, firstLine: startPosition.row, lastLine })
    }
    while (!cursor.gotoNextSibling() && (more = cursor.gotoParent()));
  }
  cursor.delete()
  return tokens
}

/** Whether these lines hold one statement or member with all its decorators, and no other code. */
export function isOneStatement(
  root: Node,
  text: string,
  tokens: readonly Token[],
  start: number,
  end: number,
): boolean {
  const within = tokens.filter(({ firstLine, lastLine }) => lastLine >= start && firstLine < end)
  const isSeparator = (token: Token | undefined) => token && /^[;,]$/.test(text.slice(token.start, token.end))
  if (isSeparator(within[0])) within.shift()
  if (isSeparator(within.at(-1))) within.pop()
  const [first, last] = [within[0], within.at(-1)]
  if (!first || !last || first.firstLine < start || last.lastLine >= end) return false

  const tokensIn = (node: Node) =>
    tokens.filter((token) => token.start >= node.startIndex && token.start < node.endIndex)
  const isWithin = (node: Node) =>
    node.startIndex >= first.start - 1 && tokensIn(node).every((token) => token.firstLine < end || isSeparator(token))
  let list = root.descendantForIndex(first.start, last.end)!
  // These have no brackets of their own, so one statement may fill them.
  const isBare = (node: Node) =>
    /^(block|statements|body_statement|statement_list)$/.test(node.type) && text[node.startIndex] !== '{'
  while (list.parent && isWithin(list) && !isBare(list)) list = list.parent
  // The arguments of a Rust macro have no structure.
  for (let outer: Node | null = list; outer; outer = outer.parent) if (outer.type === 'token_tree') return true
  const parts = list.namedChildren.filter(
    (part) => part.endIndex > first.start && part.startIndex < last.end && !isComment(part),
  )
  // Dart's grammar puts a body beside its signature, and Ruby's and Bash's a here-document beside its statement.
  const statements = parts.filter(({ type }) => !LEADS.test(type) && !/^(function|heredoc)_body$/.test(type))
  let before = parts[0]?.previousNamedSibling
  while (before && isComment(before)) before = before.previousNamedSibling
  const isCut = LEADS.test(before?.type ?? '') || parts.at(-1)?.nextNamedSibling?.type === 'function_body'
  // Dart's also has no node for a variable's declaration.
  const isOne = statements.length <= 1 || statements.at(-1)!.type.endsWith('_list')
  return LIST.test(list.type) && isOne && parts.every(isWithin) && !isCut
}
