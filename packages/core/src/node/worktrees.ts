import { readFileSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'

/**
 * Tests whether a file under `root` lies in a git worktree that is kept in a hidden folder, such as
 * `.claude/worktrees`. That is another agent's copy of the project, and no part of this one.
 */
export function hiddenWorktreeTest(cwd: string, root: string): (path: string) => boolean {
  const top = resolve(cwd, root)
  const known = new Map<string, boolean>()
  function isInside(folder: string): boolean {
    if (!known.has(folder)) {
      const isHidden = relative(top, folder)
        .split(sep)
        .some((name) => name.startsWith('.') && name !== '..')
      known.set(folder, isHidden && (isWorktree(folder) || isInside(dirname(folder))))
    }
    return known.get(folder)!
  }
  return (path) => isInside(dirname(resolve(cwd, path)))
}

/** A worktree's `.git` is a file that points into the main checkout. */
function isWorktree(folder: string): boolean {
  try {
    const marker = join(folder, '.git')
    return statSync(marker).isFile() && /^gitdir: .*[\\/]worktrees[\\/]/.test(readFileSync(marker, 'utf8'))
  } catch {
    return false
  }
}
