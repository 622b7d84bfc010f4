// DSH's own file tools, played through as they treat the bytes.

import { isAbsolute } from 'node:path'
import { type Arguments, type Execution, namedArguments } from '@hashline/dsh-shared/host'
import { applyPatch } from './apply-patch.ts'
import { rewriteAsLf, withLf } from './line-endings.ts'
import { ToolRefusal } from './refusal.ts'
import { exists, type Rehearsal, textOf } from './rehearsal.ts'

export interface FileTool {
  play(files: Rehearsal, args: Arguments): Promise<void>
  /** The arguments that the resulting change shows in full. */
  covers: string[]
}

const MAX_EDITED_LENGTH = 20_000_000
/** `str_replace_editor` takes a file for binary by this many of its first bytes. */
const BINARY_SAMPLE_BYTES = 8192

const FILE_TOOLS = new Map<string, FileTool>([
  ['write', { play: write, covers: ['file_path', 'content'] }],
  ['edit', { play: edit, covers: ['file_path', 'old_string', 'new_string', 'replace_all'] }],
  ['apply_patch', { play: (files, args) => applyPatch(files, text(args, 'input')), covers: ['input'] }],
])

const EDITOR_COMMANDS = new Map<unknown, FileTool>([
  ['create', { play: create, covers: ['command', 'path', 'file_text'] }],
  ['str_replace', { play: replaceOnce, covers: ['command', 'path', 'old_str', 'new_str'] }],
  ['insert', { play: insert, covers: ['command', 'path', 'insert_line', 'new_str'] }],
])

/** Undefined unless the call is to one of DSH's tools that write files. */
export function fileToolOf({ name, arguments: args }: Pick<Execution, 'name' | 'arguments'>): FileTool | undefined {
  return name === 'str_replace_editor' ? EDITOR_COMMANDS.get(namedArguments(args).command) : FILE_TOOLS.get(name)
}

async function write(files: Rehearsal, args: Arguments): Promise<void> {
  const content = text(args, 'content')
  const file = await files.open(text(args, 'file_path'), 'write')
  file.after = content
}

async function edit(files: Rehearsal, args: Arguments): Promise<void> {
  const [oldText, newText] = [text(args, 'old_string'), text(args, 'new_string')]
  if (oldText === newText) throw new ToolRefusal('The old and the new text are the same.')
  const file = await files.open(text(args, 'file_path'), 'edit')
  file.after = rewriteAsLf(file, (before) =>
    replace(before, withLf(oldText), withLf(newText), args.replace_all === true),
  )
}

async function create(files: Rehearsal, args: Arguments): Promise<void> {
  const content = text(args, 'file_text')
  const file = await files.open(absolutePath(args), 'write')
  if (exists(file)) throw new ToolRefusal(`${file.path} exists, and "create" does not overwrite.`)
  file.after = content
}

function replaceOnce(files: Rehearsal, args: Arguments): Promise<void> {
  const newText = (args.new_str ?? undefined) === undefined ? '' : text(args, 'new_str')
  return rewriteVerbatim(files, args, (before) => replace(before, text(args, 'old_str'), newText, false))
}

function insert(files: Rehearsal, args: Arguments): Promise<void> {
  return rewriteVerbatim(files, args, (before) => {
    const lines = before.split('\n')
    const { insert_line: line } = args
    if (typeof line !== 'number' || !Number.isInteger(line) || line < 0 || line > lines.length) {
      throw new ToolRefusal(`"insert_line" must be a whole number from 0 to ${lines.length}.`)
    }
    return lines.toSpliced(line, 0, text(args, 'new_str')).join('\n')
  })
}

/** `str_replace_editor` leaves line endings as they are, both the file's and the call's. */
async function rewriteVerbatim(files: Rehearsal, args: Arguments, rewrite: (before: string) => string): Promise<void> {
  const file = await files.open(absolutePath(args), 'edit')
  const before = textOf(file)
  if (Buffer.from(file.after!).subarray(0, BINARY_SAMPLE_BYTES).includes(0)) {
    throw new ToolRefusal(`${file.path} is a binary file.`)
  }
  file.after = rewrite(before)
}

function replace(before: string, oldText: string, newText: string, isAll: boolean): string {
  if (!oldText) throw new ToolRefusal('The text to replace is empty.')
  const parts = before.split(oldText)
  const count = parts.length - 1
  if (!count) throw new ToolRefusal('The text to replace is not in the file.')
  if (count > 1 && !isAll) throw new ToolRefusal(`The text to replace is in the file ${count} times.`)
  if (count * newText.length > MAX_EDITED_LENGTH) throw new RangeError('the result is too large to show')
  return parts.join(newText)
}

function absolutePath(args: Arguments): string {
  const path = text(args, 'path')
  if (!isAbsolute(path)) throw new ToolRefusal(`${path} is not an absolute path.`)
  return path
}

function text(args: Arguments, name: string): string {
  const value = args[name]
  if (typeof value !== 'string') throw new ToolRefusal(`"${name}" must be text.`)
  return value
}
