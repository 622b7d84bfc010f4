import grammar from 'tree-sitter-rust/tree-sitter-rust.wasm'
import type { Node } from 'web-tree-sitter'
import type { Problem } from '../types.ts'
import { withoutLiterals } from './literals.ts'
import { at, atEnd, following, partsOf, treeSitterLanguage } from './tree-sitter.ts'

const COMMENT = /\/\/.*|\/\*(?:[^/*]|\/(?!\*)|\*(?!\/)|\/\*[^]*?\*\/)*\*\//
/** Not a lifetime, which has no closing quote. */
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/

const isStatement = (node: Node): boolean =>
  node.type === 'expression_statement' ? node.firstChild?.type !== 'macro_invocation' : node.type === 'let_declaration'

/** What an `impl` or a `trait` cannot hold. */
const MODULE_ITEM = /^((impl|trait|mod|struct|enum|static)_item|use_declaration)$/

function checkItems(list: Node): Problem[] {
  const isModule = !/^(impl|trait)_item$/.test(list.parent?.type ?? '')
  const problems = partsOf(list).flatMap((node, index, parts) => {
    if (!isModule && MODULE_ITEM.test(node.type)) return at(node, 'Not allowed in an "impl" or a "trait"')
    const isStray = node.type === 'empty_statement' && parts[index - 1]?.type !== 'macro_invocation'
    return isStray || isStatement(node) ? at(node, 'Expected an item') : []
  })
  return [...problems, ...checkLast(list)]
}

/** An attribute or a doc comment belongs to what follows it. */
function checkLast({ lastNamedChild: last }: Node): Problem[] {
  const isLeftOver =
    last?.type === 'attribute_item' || (last?.type === 'line_comment' && /^\/{3}(?!\/)/.test(last.text))
  return isLeftOver ? [at(last, 'Expected an item after this')] : []
}

/** Without braces, a macro call needs its semicolon unless it is the value of a block. */
function checkMacroCall(call: Node): Problem | false {
  if (call.text.endsWith('}')) return false
  const parent = call.parent?.type ?? ''
  if (!/^(block|source_file|declaration_list)$/.test(parent)) return false
  const next = following(call)?.type
  return next !== 'empty_statement' && !(parent === 'block' && next === '}') && atEnd(call, 'Expected ";"')
}

export const rust = await treeSitterLanguage({
  grammar,
  codeOf: withoutLiterals(COMMENT, /\b[bc]?r(?<hashes>#*)"[^]*?"\k<hashes>/, /"(?:[^"\\]|\\[^])*"/, CHARACTER),
  respell: (text) =>
    text
      .replace(/\b(?:try|str|bool|char)(?=![([{])|(?<=&)raw\b(?!\s+(?:const|mut)\b)/g, 'name')
      .replace(/\b(?:un)?safe (?=static )|\bsafe (?=fn )|\bunsafe (?=extern (?:"[\w-]+" )?\{)/g, '')
      // The grammar allows attributes in fewer places than Rust does.
      .replace(/#\[cfg\((?:[\w =,]|"[\w-]*"|\((?:[\w =,]|"[\w-]*")*\))*\)\](?=\s*[^\s}])/g, ''),
  reserved: /^[ \t}]*(else|let|fn|pub|use|impl|return|static|struct|where)\b/gm,
  rules: {
    source_file: checkItems,
    declaration_list: checkItems,
    macro_invocation: checkMacroCall,
    block: checkLast,
    field_declaration_list: checkLast,
    enum_variant_list: checkLast,
    self_parameter: (node) => node.previousSibling?.type === ',' && at(node, '"self" must be the first parameter'),
    escape_sequence: (node) => !/^\\[nrt0xu"'\\\n]/.test(node.text) && at(node, 'Unknown character escape'),
  },
})
