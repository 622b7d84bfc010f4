import { isAbsolute, resolve } from 'node:path'
import { type Context, declaredParameters, type Execution, namedArguments } from '@hashline/dsh-shared/host'
import { type Effect, isShell } from '../../protocol.ts'

export const COMMAND_ARGUMENTS = ['command', 'workdir']

/** Undefined for a tool that is no shell. */
export function commandOf(ctx: Context, exec: Execution, cwd: string | undefined): Effect | undefined {
  const { command, workdir } = namedArguments(exec.arguments)
  if (!isShell(exec.name) || typeof command !== 'string') return undefined
  // A persistent shell has no `workdir`, and is wherever its last command left it.
  const folder = declaredParameters(ctx, exec)?.includes('workdir') ? folderOf(workdir, cwd) : undefined
  return { kind: 'command', command, folder }
}

function folderOf(workdir: unknown, cwd: string | undefined): string | undefined {
  if (typeof workdir !== 'string') return cwd
  return cwd === undefined || isAbsolute(workdir) ? workdir : resolve(cwd, workdir)
}
