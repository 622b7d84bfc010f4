// What the calls of DSH's own tools would do. Each mirrors how its tool reads the arguments.

import { isAbsolute, resolve } from 'node:path'
import { fileDiff } from '@hashline/core/diff'
import {
  type Arguments,
  type Context,
  declaredParameters,
  type Execution,
  namedArguments,
  workingFolder,
} from '@hashline/dsh-shared/host'
import type { Effect } from '../../protocol.ts'
import { inspect, locate } from '../files.ts'
import { diffTexts } from './diff.ts'

export interface Explanation {
  effect: Effect
  /** The arguments that the effect shows in full. */
  covers: string[]
}

const MAX_EDITED_LENGTH = 20_000_000

/** Undefined for another tool, or for arguments of the wrong type. */
export async function explainBuiltin(ctx: Context, exec: Execution): Promise<Explanation | undefined> {
  const args = namedArguments(exec.arguments)
  const cwd = await workingFolder(ctx, exec)

  async function from<const Names extends string[]>(
    names: Names,
    explain: (...values: { [Index in keyof Names]: string }) => Promise<Effect>,
  ): Promise<Explanation | undefined> {
    const values = names.map((name) => args[name])
    if (values.some((value) => typeof value !== 'string')) return undefined
    return { effect: await explain(...(values as { [Index in keyof Names]: string })), covers: names }
  }

  async function write(path: string, content: string): Promise<Effect> {
    const file = await locate(ctx, path, cwd)
    const { existing, text } = await inspect(ctx, file)
    const diff = text === undefined ? undefined : diffTexts(file.path, text, content)
    return { kind: 'write', file, content, existing, diff }
  }

  async function edit(path: string, oldText: string, newText: string): Promise<Effect> {
    const file = await locate(ctx, path, cwd)
    const before = withLf((await inspect(ctx, file)).text ?? '')
    const after = replaced(before, withLf(oldText), withLf(newText), args)
    if (after !== undefined) return { kind: 'edit', file, diff: diffTexts(file.path, before, after), isPlaced: true }
    const hunk = { line: 1, removed: oldText.split('\n'), added: newText.split('\n') }
    return { kind: 'edit', file, diff: fileDiff(file.path, [hunk]), isPlaced: false }
  }

  switch (exec.name) {
    case 'bash':
    case 'pwsh': {
      if (typeof args.command !== 'string') return undefined
      const folder = shellFolder(ctx, exec, args, cwd)
      return { effect: { kind: 'command', command: args.command, folder }, covers: ['command', 'workdir'] }
    }
    case 'write':
      return from(['file_path', 'content'], write)
    case 'edit':
      return from(['file_path', 'old_string', 'new_string'], edit)
    case 'str_replace_editor':
      if (args.command === 'create') return from(['path', 'file_text'], write)
      return args.command === 'str_replace' ? from(['path', 'old_str', 'new_str'], edit) : undefined
    default:
      return undefined
  }
}

const withLf = (text: string) => text.replaceAll('\r\n', '\n')

/** Undefined where the tool would refuse, or the result is too large to show as a diff. */
function replaced(text: string, oldText: string, newText: string, { replace_all }: Arguments): string | undefined {
  const parts = oldText ? text.split(oldText) : []
  const applies = parts.length === 2 || (parts.length > 2 && replace_all === true)
  return applies && parts.length * newText.length <= MAX_EDITED_LENGTH ? parts.join(newText) : undefined
}

function shellFolder(ctx: Context, exec: Execution, { workdir }: Arguments, cwd: string | undefined) {
  // A persistent shell has no `workdir`, and is wherever its last command left it.
  if (!declaredParameters(ctx, exec)?.includes('workdir')) return undefined
  if (typeof workdir !== 'string') return cwd
  return cwd === undefined || isAbsolute(workdir) ? workdir : resolve(cwd, workdir)
}
