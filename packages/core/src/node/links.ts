import { readdir, realpath } from 'node:fs/promises'
import { dirname, join, resolve, sep } from 'node:path'

/** The symbolic links, which ripgrep passes over, in the folders that hold these files under `root`. */
export async function* linksBeside(
  files: readonly string[],
  cwd: string,
  root: string,
): AsyncIterable<{ link: string; leadsOut: boolean }> {
  if (files[0] === root) return
  const folders = new Set([join(root, '.')])
  for (const file of files) for (let at = dirname(join(file)); !folders.has(at); at = dirname(at)) folders.add(at)
  const top = await realpath(resolve(cwd, root)).catch(() => resolve(cwd, root))
  for (const folder of folders) {
    for (const entry of await readdir(resolve(cwd, folder), { withFileTypes: true }).catch(() => [])) {
      if (!entry.isSymbolicLink()) continue
      const target = await realpath(join(entry.parentPath, entry.name)).catch(() => top)
      yield { link: join(folder, entry.name), leadsOut: !(target + sep).startsWith(top + sep) }
    }
  }
}
