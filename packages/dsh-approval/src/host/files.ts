import type { Context } from '@hashline/dsh-shared/host'
import type { FileLocation } from '../protocol.ts'

/** A path that cannot be resolved is given back as it was sent. */
export async function locate(ctx: Context, path: string, cwd: string | undefined): Promise<FileLocation> {
  const fs = ctx.get('fs')
  const target = await fs?.resolve(path, { cwd }).catch(() => undefined)
  if (!fs || !target) return { path }
  const realPath = fs.processPath(target)
  return { path: target.displayPath, linksTo: realPath === target.displayPath ? undefined : realPath }
}
