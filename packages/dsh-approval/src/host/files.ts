import { normalize, sep } from 'node:path'
import type { Context, HostFileSystem, Target } from '@hashline/dsh-shared/host'
import type { FileLocation } from '../protocol.ts'

/** A path that cannot be resolved is given back as it was sent. */
export async function locate(ctx: Context, path: string, cwd: string | undefined): Promise<FileLocation> {
  const fs = ctx.get('fs')
  const target = await fs?.resolve(path, { cwd }).catch(() => undefined)
  return fs && target ? locationOf(fs, target) : { path }
}

/** Later hosts leave `..` in the path, where it would hide that a file is outside the workspace. */
export function locationOf(fs: HostFileSystem, target: Target): FileLocation {
  const { displayPath } = target
  const path = displayPath.includes('..') ? normalize(displayPath) : displayPath
  const realPath = fs.processPath(target)
  return { path, linksTo: realPath === path ? undefined : realPath }
}

/** A path outside the working folder stays absolute, which makes it stand out. */
export const shownPath = (path: string, cwd: string | undefined): string =>
  cwd && path.startsWith(cwd + sep) ? path.slice(cwd.length + 1) : path
