import { existsSync, readdirSync, statSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { type FileSystem, HashlineError } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'

const WORKTREES = join('.claude', 'worktrees')
const SUB_AGENT_WORKTREE = /^agent-/

/**
 * A Claude Code sub-agent in a worktree of its own calls just as its parent does. So this refuses
 * a relative path that such a sub-agent could mean for its worktree.
 */
export function refusingAmbiguousPaths(fs: FileSystem, root: string): FileSystem {
  const worktrees = [...worktreesOf(root), ...subAgentWorktreesAbove(root)]
  if (!worktrees.length) return fs
  return {
    ...fs,
    async resolve(path) {
      const here = await fs.resolve(path)
      // A file that is yet to be created could be meant for any of them.
      const isNew = !(await here.stat())
      for (const cwd of worktrees) {
        const there = await createLocalFileSystem({ cwd }).resolve(path)
        if (there.path === here.path || !(isNew || (await there.stat()))) continue
        const cause = `"${path}" could mean ${here.path} or, in a worktree, ${there.path}.`
        throw new HashlineError('E_ACCESS', `${cause} Give an absolute path.`)
      }
      return here
    },
  }
}

function worktreesOf(checkout: string, name = /./): string[] {
  const folder = join(checkout, WORKTREES)
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return []
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && name.test(entry.name))
    .map((entry) => join(folder, entry.name))
}

/** They are made at the top of the main checkout, also when the root is a subfolder or a worktree itself. */
function subAgentWorktreesAbove(root: string): string[] {
  const found: string[] = []
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    found.push(...worktreesOf(dirname(folder), SUB_AGENT_WORKTREE))
  }
  return found.filter((tree) => !(root + sep).startsWith(tree + sep))
}
