import type { Reading } from './reading.ts'
import type { Statement } from './statements.ts'

export interface Signature {
  /** The statement up to its body, on one line, with brackets emptied and decorators removed: `async get(): T {`. */
  text: string
  /** The line after it. */
  end: number
}

const MAX_LINES = 200
const MAX_SIGNATURE_CHARACTERS = 300
const DECORATORS = /^(?:(?:@(?!interface\b)[\w.:]+(?:\(\))?|#\[\]|\[\](?=$| \w)|template ?<.*>$)\s*)+/

export function signatureOf({ head, end }: Statement, reading: Reading): Signature {
  let text = ''
  let depth = 0
  let line = head
  for (const last = Math.min(end, head + MAX_LINES); line < last && text.length < MAX_SIGNATURE_CHARACTERS;) {
    const code = reading.code(line++)
    for (let at = 0; at < code.length; at++) {
      const character = code[at]!
      if (character === ')' || character === ']' || character === '}') depth = Math.max(0, depth - 1)
      if (!depth) text += character
      if (character === '(' || character === '[' || (character === '{' && (depth || at < code.length - 1))) depth++
    }
    if (depth) continue
    // A tag, such as `<script>`, is no part of what it holds.
    if (/[{:;]$|^<.*>$/.test(code)) break
    if (code) text += ' '
  }
  return { text: text.slice(0, MAX_SIGNATURE_CHARACTERS).trim().replace(DECORATORS, ''), end: line }
}

/** A `group` holds statements as a file does, such as a namespace or a suite of tests. A `type` holds members. */
export type Role = 'function' | 'type' | 'group' | 'value' | 'import' | 'other'

const MODIFIERS =
  String.raw`^(?:(?:export|default|declare|pub(?:\(\))?|public|private|protected|internal|fileprivate|static|final|` +
  'abstract|async|unsafe|const|extern(?: "")?|override|open|sealed|non-sealed|data|inline|suspend|partial|local|' +
  'readonly|typedef|case|companion|operator|mutating|implicit|inner|value|annotation|strictfp|' +
  'actual|expect|external|infix|tailrec|lateinit|convenience|required|nonisolated|indirect|dynamic|class(?= func)|file|ref|new) +)*'
const afterModifiers = (pattern: string) => new RegExp(MODIFIERS + pattern)

const IMPORT =
  /^(?:(?:pub(?:\(\))? )?(?:import|from|use|using|package|require\w*|extern crate|mod(?= \w+;))\b(?! ?[=:.])|# ?include|export (?:type )?[{*])|= require\(\)[\w.()]*[;,]?$/
const FUNCTION = afterModifiers(
  String.raw`(?:function\b(?!:)|(?:defp?|defmacro|fn|fun|func|sub|proc|macro_rules!) +(?:[^\s=:]|=+ ?\())`,
)
const INITIALISER = afterModifiers(String.raw`(?:(?:init[?!]?|constructor|subscript)(?:<.*>)?\(\)|(?:de)?init \{)`)
const GROUP = afterModifiers(
  String.raw`(?:(?:namespace|module|mod|defmodule) +[\w"]|(?:namespace|global|extern "") \{)`,
)
const TYPE = afterModifiers(
  String.raw`(?:(?:class|@?interface|trait|impl|object|enum|record|type|extension|protocol|mixin|actor|message|service)` +
    String.raw`(?: +[\w$]| *[<{])|impl |type \(\)|\w+ +(?:struct|interface) ?\{|(?:struct|union)(?: +\w+ *(?:$|[<:;({]|where|final)| *\{))`,
)
const TARGET = String.raw`(?:(?:let|var|val) +)?[\w$#."[\]]+[?!]?`
const ASSIGNED_CLASS = afterModifiers(String.raw`${TARGET} *= *class\b`)
const ASSIGNED_FUNCTION = afterModifiers(
  String.raw`${TARGET}(?:(?::.*?)? :?=|=|:)(?: *${TARGET} =)* *(?:async *)?` +
    String.raw`(?:function\b|func\(\).*\{$|lambda\b|(?:<.*>)?\(\)(?::.*)? *=>|[\w$]+ =>|<(?: |\w+ extends ))`,
)
const VALUE = afterModifiers(
  String.raw`(?:(?:const|let|var|val|static|typedef|default|# ?define) |[\w$.]+(?::[^=]+)? ?=(?!=))`,
)

const CONTROL =
  /^(?:if|else|for|foreach|while|do|switch|case|try|catch|finally|with|return|throw|new|await|yield|using|lock|synchronized|go(?= )|defer(?= )|assert(?= )|func|typeof|super|this)[ ({]/
const SHAPE = /^(?<name>[\w$#*~["<][^=(){}]*?|.*\boperator ?\S+?) ?\(\)(?<rest>.*)$/
const BODY = /^(?: ?:.*| (?:throws|const|noexcept|override|final|where|async|->)\b.*?)? ?\{(?:\}[,;]?)?$/

/** These two look at the first line as written, because a signature hides what is in brackets. */
const CALLBACK = /^(?:await )?[\w$.]+(?:\(.*\))?(?:\(| )"".*(?:(?:=>|\bfunc(?:tion)?\b.*) ?\{| do(?: \|.*\|)?)$/
const WRAPPED =
  /^(?:export )?(?:const|let|var) [\w$]+(?::.*)? = (?:React\.)?[\w$]+(?:<.*>)?\((?:async )?(?:function\b|\(.*=>)/
const SUITE = /^(?:\w+\.)?(?:describe|suite|context)\b/

export function classify(reading: Reading, head: number, signature: string, isMember: boolean): Role {
  const firstLine = reading.code(head).slice(0, MAX_SIGNATURE_CHARACTERS)
  if (FUNCTION.test(signature) || (isMember && INITIALISER.test(signature))) return 'function'
  // A method may be called `use` or `from`.
  if (IMPORT.test(signature) && !isMember && !/^\w+\(\) \{/.test(signature)) return 'import'
  if (GROUP.test(signature)) return 'group'
  if (TYPE.test(signature) || ASSIGNED_CLASS.test(signature)) return 'type'
  // A Java enum's constant may have methods of its own.
  if (isMember && /^[A-Z][A-Z\d_]+(?:\(\))? \{$/.test(signature)) return 'type'
  if (ASSIGNED_FUNCTION.test(signature) || WRAPPED.test(firstLine)) return 'function'
  if (SUITE.test(signature) && !signature.includes('=')) return CALLBACK.test(firstLine) ? 'group' : 'other'
  if (CALLBACK.test(firstLine) || /^(?:it|test)\b[\w.]*\(/.test(firstLine)) return 'function'
  if (reading.dialect.definitions === 'shape' && hasFunctionShape(signature, isMember)) return 'function'
  // Dart's getters, and the properties of C#.
  if (isMember && /\bget [\w$]+(;| (=>|\{|async))/.test(signature)) return 'function'
  if (isMember && /^[\w<>[\]?,.() ]+ [A-Z]\w* \{$/.test(signature)) return 'value'
  return VALUE.test(signature) ? 'value' : 'other'
}

function hasFunctionShape(signature: string, isMember: boolean): boolean {
  // Type parameters may hold anything, and may fill the signature.
  if (isMember && /^[\w$# *]+\??<(?: |.*>\(\))/.test(signature) && !/ = new /.test(signature)) return true
  const { name, rest } = SHAPE.exec(signature)?.groups ?? {}
  if (name === undefined || rest === undefined) return false
  // Dart's named constructors, and its functions of one expression.
  if (isMember ? /^[A-Z]\w*\.\w+$/.test(name) : /^[\w<>?]+ \w+$/.test(name) && rest.startsWith(' => ')) return true
  if (/(?:^|\s)func$|:(?: |$)|^\S*\.\w+$/.test(name)) return false
  if (isMember) return BODY.test(rest) || (!(/^[A-Z\d_]+$/.test(name) && /^;?$/.test(rest)) && !rest.startsWith(','))
  if (CONTROL.test(signature)) return false
  // Outside a type, only C declares a function with no body.
  return BODY.test(rest) || (rest === ';' && /[\w>](?: ?\*+ ?|& | &| )\w+$/.test(name))
}
