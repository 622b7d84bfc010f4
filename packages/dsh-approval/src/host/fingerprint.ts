import { createHash } from 'node:crypto'
import {
  type Context,
  declaredParameters,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import type { FileLocation } from '../protocol.ts'
import { locate } from './files.ts'

const INCIDENTAL_ARGUMENTS = [...ESCALATION_ARGUMENTS, 'description', 'timeoutMs', 'run_in_background']

/**
 * Equal for calls that differ only in their excuse, their spacing or the spelling of a path.
 * It errs toward equal, which costs the person one more panel.
 */
export async function callFingerprint(ctx: Context, exec: Execution): Promise<string> {
  const sent = namedArguments(exec.arguments)
  // DSH's tools ignore an argument that they do not declare. Hashline's take either name for the path.
  const declared = declaredParameters(ctx, exec) ?? Object.keys(sent)
  const args = omit(
    sent,
    Object.keys(sent).filter((name) => !declared.includes(name)),
  )
  const cwd = await workingFolder(ctx, exec)
  const realPath = async (path: unknown) => (typeof path === 'string' ? targetOf(await locate(ctx, path, cwd)) : path)
  const essence = {
    ...omit(args, [...INCIDENTAL_ARGUMENTS, 'file_path']),
    command: typeof args.command === 'string' ? bareCommand(args.command) : args.command,
    path: await realPath(args.file_path ?? args.path ?? sent.file_path),
    workdir: await realPath(args.workdir || '.'),
  }
  return hash([exec.name, essence])
}

/** Without quotes, a leading `./` or a trailing `/` or `;` on any word. */
const bareCommand = (command: string) => command.replaceAll(/["']/g, '').replaceAll(/(?<!\S)\.\/|[/;](?!\S)/g, '')

const targetOf = ({ path, linksTo }: FileLocation) => linksTo ?? path

const hash = (value: unknown) => createHash('sha256').update(JSON.stringify(value, canonical)).digest('hex')

function canonical(_key: string, value: unknown): unknown {
  if (typeof value === 'string') return value.trim().replaceAll(/\s+/g, ' ')
  if (value === false || value === null) return undefined
  if (typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}
