import grammar from 'tree-sitter-go/tree-sitter-go.wasm'
import type { Node } from 'web-tree-sitter'
import { lineAt } from '../lines.ts'
import type { Problem } from '../types.ts'
import { DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, withoutLiterals } from './literals.ts'
import { at, atEnd, partsOf, treeSitterLanguage } from './tree-sitter.ts'

/** Go ends a statement at a line break after a value, so the next line cannot carry it on. */
const CARRIED_ON =
  /[\w")\]}][ \t]*\n\s*(?:else\b|\.[a-zA-Z_(]|[,=:/%|>]|&&|!=)|^[^\S\n]*(?:if|for|switch)\b.*[\w")\]][ \t]*\n\s*\{\n/m

function checkLines(code: string): Problem[] {
  const found = CARRIED_ON.exec(code)
  return found
    ? [{ line: lineAt(code, found.index + found[0].trimEnd().length - 1), message: 'Unexpected newline before this' }]
    : []
}

function checkFile(file: Node): Problem[] {
  const [first, ...rest] = partsOf(file)
  if (first?.type !== 'package_clause') return [at(first ?? file, 'Expected "package"')]
  return rest.flatMap((node, index) => {
    if (node.type !== 'import_declaration')
      return /^(const|var|type|function|method)_declaration$/.test(node.type) ? [] : at(node, 'Expected a declaration')
    return index && rest[index - 1]!.type !== node.type ? at(node, 'Imports must come before other declarations') : []
  })
}

function checkLastComma(list: Node): Problem | undefined {
  const closer = list.endPosition.row
  if (closer === list.startPosition.row) return undefined
  const last = list.children.slice(1, -1).findLast((child) => !child.isExtra)
  return last?.isNamed && last.endPosition.row < closer ? atEnd(last, 'Missing "," before newline') : undefined
}

const checkCall = (statement: Node): Problem | false =>
  partsOf(statement)[0]?.type !== 'call_expression' && at(statement, 'Expected a function call')

export const go = await treeSitterLanguage({
  grammar,
  codeOf: withoutLiterals(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`/),
  respell: (text) =>
    text
      // Since Go 1.26, `new` takes a value too.
      .replace(/\bnew(?=\((?!\**(?:\[|<-|(?:map|struct|chan|func|interface)\b)))/g, 'name')
      .replace(/^(func \([^()\n]*\) \w+)\[.+?\](?=\()/gm, '$1'),
  reserved: /^[ \t}]*(return|else|case|default|break|continue|import|package|var|const|type|func|defer|go)\b/gm,
  rules: {
    source_file: checkFile,
    literal_value: checkLastComma,
    argument_list: checkLastComma,
    parameter_list: checkLastComma,
    defer_statement: checkCall,
    go_statement: checkCall,
    var_spec(spec) {
      const [name, next] = spec.children
      return !!next && next.startPosition.row > name!.endPosition.row && at(spec, 'Expected a type')
    },
  },
  checkLines,
})
