import { createRequire } from 'node:module'
import { extname } from 'node:path'
import ts from 'typescript'
import { Language, type Node, Parser } from 'web-tree-sitter'

/** Found by a real parser, so that the judge shares no guess about indentation with the matcher. */
export interface ParsedFunction {
  /** With those of the classes and functions around it. */
  name: string
  /** From its decorators up to its body, which tells overloads apart. */
  signature: string
  /** 0-based lines; `end` is not included. */
  start: number
  end: number
}

const SCRIPT = /\.[cm]?[jt]sx?$/
const GRAMMARS: Record<string, string> = { '.py': 'python', '.rs': 'rust', '.go': 'go', '.java': 'java' }

export const isScript = (path: string): boolean => SCRIPT.test(path)
export const canParse = (path: string): boolean => isScript(path) || extname(path) in GRAMMARS

/** Leaves out what a formatter may change. */
const wordsOf = (code: string) => code.replaceAll(/\W+/g, ' ').trim()

/** Lists a file's named functions, each before those within it; nothing if its grammar cannot parse it. */
export type FunctionFinder = (path: string, text: string) => ParsedFunction[] | undefined

export async function loadFunctionFinder(): Promise<FunctionFinder> {
  await Parser.init()
  const parsers = new Map<string, Parser>()
  for (const [extension, name] of Object.entries(GRAMMARS)) {
    const wasm = createRequire(import.meta.url).resolve(`tree-sitter-${name}/tree-sitter-${name}.wasm`)
    parsers.set(extension, new Parser().setLanguage(await Language.load(wasm)))
  }
  return (path, text) => {
    const tree = parsers.get(extname(path))?.parse(text)
    if (!tree) return scriptFunctions(path, text)
    const functions = tree.rootNode.hasError ? undefined : treeFunctions(tree.rootNode, text)
    tree.delete()
    return functions
  }
}

const FUNCTIONS = [
  'function_definition',
  'function_item',
  'function_declaration',
  'method_declaration',
  'constructor_declaration',
]
const OWNERS = new Set([
  ...FUNCTIONS,
  'class_definition',
  'class_declaration',
  'interface_declaration',
  'enum_declaration',
  'impl_item',
  'trait_item',
  'mod_item',
])

function treeFunctions(root: Node, text: string): ParsedFunction[] {
  return root.descendantsOfType(FUNCTIONS).map((node) => {
    const names: string[] = []
    for (let owner: Node | null = node; owner; owner = owner.parent) {
      if (!OWNERS.has(owner.type)) continue
      const fields = owner.type === 'impl_item' ? ['trait', 'type'] : ['receiver', 'name']
      names.unshift(wordsOf(fields.map((field) => owner.childForFieldName(field)?.text ?? '').join(' ')))
    }
    let first = node
    while (/^(decorator|attribute_item)$/.test(first.previousSibling?.type ?? '')) first = first.previousSibling!
    return {
      name: names.join(' > '),
      signature: wordsOf(text.slice(first.startIndex, node.childForFieldName('body')?.startIndex ?? node.endIndex)),
      start: node.startPosition.row,
      end: node.endPosition.row + 1,
    }
  })
}

function scriptFunctions(path: string, text: string): ParsedFunction[] {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)
  const lineAt = (offset: number) => file.getLineAndCharacterOfPosition(offset).line
  const functions: ParsedFunction[] = []
  function visit(node: ts.Node, owners: string[]): void {
    const body = ts.isFunctionLike(node) && 'body' in node ? node.body : undefined
    const isFunction = body || ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)
    const name = isFunction || ts.isClassLike(node) ? scriptName(node) : undefined
    const names = name ? [...owners, wordsOf(name)] : owners
    if (name && isFunction) {
      const signature = wordsOf(text.slice(node.getStart(), body?.getStart() ?? node.end))
      functions.push({ name: names.join(' > '), signature, start: lineAt(node.getStart()), end: lineAt(node.end) + 1 })
    }
    node.forEachChild((child) => visit(child, names))
  }
  visit(file, [])
  return functions
}

/** A callback is named by the string before it, as a test or a route is. Any other is part of the code around it. */
function scriptName(node: ts.Node): string | undefined {
  const name = ts.isConstructorDeclaration(node)
    ? 'constructor'
    : ts.getNameOfDeclaration(node as ts.Declaration)?.getText()
  const title = ts.isCallExpression(node.parent) ? node.parent.arguments[0] : undefined
  return name ?? (title && ts.isStringLiteralLike(title) ? title.text : undefined)
}
