import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import type { Context } from './context.ts'

/** Never relative to the current folder, which is the workspace. */
export function resolveStatePath(ctx: Context, statePath = join('hashline', 'state.db')): string {
  const path = statePath.replace(/^~(?=[\\/])/, homedir)
  if (isAbsolute(path)) return path
  const inDshHome = ctx.get('dshHomePath')
  if (!inDshHome) throw new Error('Hashline: this host has no DSH home, so set statePath to an absolute path')
  return inDshHome(path)
}
