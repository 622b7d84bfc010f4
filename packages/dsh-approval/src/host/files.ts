import type { Context } from '@hashline/dsh-shared/host'
import type { FileLocation } from '../protocol.ts'

const MAX_READ_BYTES = 10 * 1024 * 1024

export interface FileState {
  existing: 'none' | 'file' | 'unknown'
  /** Absent for a file that is too large, unreadable or not text. */
  text?: string
}

/** A path that cannot be resolved is given back as it was sent. */
export async function locate(ctx: Context, path: string, cwd: string | undefined): Promise<FileLocation> {
  const fs = ctx.get('fs')
  const target = await fs?.resolve(path, { cwd }).catch(() => undefined)
  if (!fs || !target) return { path }
  const realPath = fs.processPath(target)
  return { path: target.displayPath, linksTo: realPath === target.displayPath ? undefined : realPath }
}

/** Emits no `fs/observed`: the person sees the file, and the model still has not. */
export async function inspect(ctx: Context, { path }: FileLocation): Promise<FileState> {
  const fs = ctx.get('fs')
  if (!fs) return { existing: 'unknown' }
  try {
    const target = await fs.resolve(path, {})
    const info = await fs.stat(target)
    if (!info) return { existing: 'none' }
    if (info.type !== 'file') return { existing: 'unknown' }
    const isReadable = (info.size ?? Infinity) <= MAX_READ_BYTES
    return { existing: 'file', text: isReadable ? await fs.readText(target).catch(() => undefined) : undefined }
  } catch {
    return { existing: 'unknown' }
  }
}
