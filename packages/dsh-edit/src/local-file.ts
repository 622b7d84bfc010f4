// DSH's service cannot delete, rename or write bytes, and leaves a long gap between its check and its write. So a file
// on this machine is handled with Node's own calls, and DSH's sandbox is asked before each one that changes anything.

import { randomUUID } from 'node:crypto'
import { lstatSync, type Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import { type FileHandle, HashlineError } from '@hashline/core'
import { openLocalFile } from '@hashline/core/node'
import { type HostFileSystem, inTurnWithHost, type Target } from '@hashline/dsh-shared/host'
import { free } from './free.ts'
import type { Sandbox } from './sandbox.ts'

/** `path` holds no link but perhaps its last name, so DSH would key it by that. */
export const localTarget = (path: string): Target => ({ targetKey: path, displayPath: path })

function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path)
  } catch {
    return undefined
  }
}

/** The arguments after `sandbox` are those of `openLocalFile`. */
export function openSandboxed(fs: HostFileSystem, sandbox: Sandbox, path: string, name: string, isExact: boolean) {
  const file = openLocalFile(path, name, isExact) as Required<FileHandle>

  /**
   * The sandbox would follow a link, and lets the workspace itself be written. But a link or a folder that comes or goes
   * changes the folder above it, so the question is about a new name beside it.
   */
  async function clear(entry: string): Promise<void> {
    const found = entryAt(entry)
    if (!found?.isSymbolicLink()) await sandbox.assertClears(localTarget(entry))
    if (found && !found.isFile()) await sandbox.assertClears(localTarget(join(dirname(entry), randomUUID())), entry)
  }

  async function changing<Result>(paths: string[], change: () => Promise<Result>): Promise<Result> {
    sandbox.hold()
    for (const entry of paths) await clear(entry)
    return inTurnWithHost(fs, localTarget(path), change)
  }

  return {
    ...file,
    // Another hard link may lie outside the sandbox. So, as in DSH, a file is known by its path, and a write splits it off.
    key: path,
    aliases: undefined,
    checkWritable: () => clear(path).then(file.checkWritable),
    write: (bytes, version, options) =>
      changing([path], () => file.write(bytes, version, { ...options, splitsLinks: true })).finally(() => free(bytes)),
    remove: (version) => changing([path], () => file.remove(version)),
    async moveTo(destination, version) {
      if (destination.moveTo) return changing([path, destination.path!], () => file.moveTo(destination, version))
      throw new HashlineError('E_ACCESS', `${name} cannot be moved to another machine. Use a shell command.`)
    },
    async setMode(mode) {
      const found = entryAt(path)
      if (!found?.isFile() || found.nlink === 1) return changing([path], () => file.setMode(mode))
      throw new HashlineError('E_ACCESS', `${name} has other hard links, whose mode would change too.`)
    },
    cleanUp: () => changing([path], file.cleanUp),
  } satisfies FileHandle
}
