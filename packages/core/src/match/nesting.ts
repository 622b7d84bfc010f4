import { indentStep } from '../structure/indentation.ts'
import type { FlatText } from '../text/text.ts'
import * as shapes from './line-shapes.ts'

export const TOP_LEVEL = -1

/** Deeper lines count as this deep, which bounds every walk up the heads. */
const MAX_INDENT = 127
const BACKTICK = 0x60

/**
 * Each line's head: the first line of the statement or section that it is in, going by indentation.
 * A head is above its lines, except that a decorator's is the definition below it.
 */
export function findHeads(text: FlatText, path: string): Int32Array {
  const { starts, ends, bytes } = text
  const isMarkdown = /\.(mdx?|markdown)$/i.test(path)
  const heads = new Int32Array(starts.length).fill(TOP_LEVEL)
  const indents = new Int8Array(starts.length)
  /** What was open before each statement, and whether that statement has ended. */
  const interrupted = new Int32Array(starts.length)
  const hasEnded = new Uint8Array(starts.length)
  const decorators: number[] = []
  /** The head that a deeper line would get. */
  let open = TOP_LEVEL
  /** Blank lines and comments at the margin wait here, and go with the next line. */
  let unplaced = 0
  let previous = 0
  let followsBrace = false
  let backtick = bytes.indexOf(BACKTICK)

  for (let line = 0; line < starts.length; line++) {
    let start = starts[line]!
    let indent = 0
    for (let step; (step = indentStep(bytes[start])); start++) indent = Math.min(indent + step, MAX_INDENT)
    if (start >= ends[line]!) continue
    const first = shapes.characterAt(text, start)

    // A string's lines may be at the margin in the middle of a function.
    if (backtick >= 0 && backtick < starts[previous]!) backtick = bytes.indexOf(BACKTICK, starts[previous])
    const isAtMargin = !indent && first !== '}'
    const mayOpenString =
      indents[previous]! > 0 &&
      (isAtMargin || (backtick >= 0 && backtick < ends[previous]!) || shapes.lastCharacter(text, previous) === '"')
    const stringEnd = mayOpenString ? shapes.endOfString(text, previous, isAtMargin) : previous
    if (stringEnd > previous) {
      previous = line = Math.max(line, stringEnd)
      while (unplaced <= line) heads[unplaced++] = open
      continue
    }
    indent ||= shapes.sectionIndent(text, line, first, isMarkdown)
    const second = shapes.characterAt(text, start + 1)
    const last = shapes.lastCharacter(text, line)
    const isComment = indent >= 0 && shapes.isComment(first, second, last, indent)
    if (isComment && !indent) continue

    let head = open
    let sibling = TOP_LEVEL
    while (head !== TOP_LEVEL && (indents[head]! >= indent || (hasEnded[head] && !isComment))) {
      if (indents[head] === indent) sibling = head
      // A statement that has ended holds no deeper lines: it was only indented too little.
      head = indents[head]! < indent ? interrupted[head]! : heads[head]!
    }
    const isCloser = shapes.isCloser(first)
    // In a list of objects, each `{` starts the next.
    const goesOn =
      sibling !== TOP_LEVEL &&
      !(first === '{' && followsBrace) &&
      (isCloser || shapes.isSequel(text, line, first) || shapes.isLabel(text, line, previous))
    if (goesOn) head = sibling
    while (unplaced <= line) heads[unplaced++] = head
    if (isComment) continue

    indents[line] = indent
    interrupted[line] = open
    open = goesOn || isCloser ? head : line
    if (goesOn || !isCloser) hasEnded[open] = Number(last === ';' || (first === '}' && last === '}'))
    previous = line
    followsBrace = first === '}'
    if (open !== line) continue
    while (decorators.length && indents[decorators.at(-1)!]! > indent) decorators.pop()
    if (shapes.isDecorator(text, line, first)) decorators.push(line)
    else while (decorators.length && indents[decorators.at(-1)!] === indent) heads[decorators.pop()!] = line
  }
  return heads
}
