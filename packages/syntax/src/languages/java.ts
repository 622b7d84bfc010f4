import grammar from 'tree-sitter-java/tree-sitter-java.wasm'
import type { Node } from 'web-tree-sitter'
import type { Problem } from '../types.ts'
import { DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, TRIPLE_QUOTED, withoutLiterals } from './literals.ts'
import { at, partsOf, treeSitterLanguage } from './tree-sitter.ts'

const STATEMENTS = /^(method_invocation|(assignment|update|object_creation|switch)_expression)$/

const isMain = (node: Node): boolean =>
  node.type === 'method_declaration' && node.childForFieldName('name')?.text === 'main'

function checkFile(file: Node): Problem[] {
  const parts = partsOf(file)
  // Since Java 25, a file with a bare `main` needs no class round its methods and fields.
  const isCompact = parts.some(isMain)
  return parts.flatMap((node, index) => {
    const previous = parts[index - 1]?.type
    const isInPlace =
      node.type === 'package_declaration'
        ? !previous
        : node.type === 'import_declaration'
          ? !previous || /^(package|import)_/.test(previous)
          : node.type.endsWith('_declaration') && (isCompact || !/^(method|local_variable)_/.test(node.type))
    return isInPlace ? [] : at(node, 'Expected a class, interface, enum or record')
  })
}

export const java = await treeSitterLanguage({
  grammar,
  codeOf: withoutLiterals(SLASH_COMMENT, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED),
  respell: (text) =>
    text
      .replace(/(?<=^import )module (?=\w)|(?<=\bcase )(?:final |(?:[\w.<>?]+ _, )+)|@[\w.]+ (?=\.\.\.)/gm, '')
      // The grammar knows no modifier on a pattern within a record pattern.
      .replace(/(?<=[(,]\s{0,99})(?:(?:final|@[\w.]+(?:\([^()\n]*\))?) +)+(?=\w)/g, '')
      // Since Java 25, statements may come before a constructor's call of another.
      .replace(/(?<=[\s;{])(?:super|this)(?=\()/g, 'name')
      // The grammar knows no record pattern with a qualified name.
      .replace(/(?<=[ (])(?:\w+\.)+(?=[A-Z]\w*(?:<[^()\n]*>)?\()/g, ''),
  reserved:
    /^[ \t}]*(return|throw|else|try|catch|finally|if|for|while|case|break|continue|import|package|public|private|protected)\b/gm,
  rules: {
    program: checkFile,
    expression_statement: (node) =>
      !STATEMENTS.test(node.firstChild!.type) && node.parent?.type !== 'switch_rule' && at(node, 'Not a statement'),
    local_variable_declaration: (node) =>
      /^(public|private|protected|static)\b/.test(node.text) &&
      node.parent?.type !== 'program' &&
      at(node, 'Illegal start of expression'),
    escape_sequence: (node) => !/^\\[0-7ubtnfrs"'\\\n]/.test(node.text) && at(node, 'Illegal escape character'),
  },
})
