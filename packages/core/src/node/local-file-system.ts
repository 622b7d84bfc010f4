import { existsSync, realpathSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { isWithin } from '../change/steps.ts'
import { abridge, HashlineError } from '../errors.ts'
import { respellPath } from '../paths/spelling.ts'
import { findTwin } from '../paths/twin.ts'
import type { FileHandle, FileSystem } from '../ports.ts'
import { listProject, startingAt } from './coverage.ts'
import { isMissing, leadsNowhere, refusingAs } from './errno.ts'
import { openLocalFile } from './local-file.ts'
import { realPath } from './real-path.ts'
import { ripgrep } from './ripgrep.ts'

export interface LocalFileSystemOptions {
  /** Where relative paths start. Default: the current folder. */
  cwd?: string
  /** If given, only files under these folders can be touched, once `..` and symlinks are resolved. */
  roots?: readonly string[]
  /** If given, nothing is ever written, and this is the reason that a refusal gives. */
  readOnlyBecause?: string
}

export function createLocalFileSystem(options: LocalFileSystemOptions = {}): FileSystem {
  const cwd = resolve(options.cwd ?? '.')
  const roots = options.roots?.map((root) => realpathSync.native(resolve(cwd, root)))

  const isAllowed = (real: string) => !roots || roots.some((root) => isWithin(real, root))
  const absolute = (path: string) => startingAt(cwd, path)
  // What lies outside the roots counts as missing, so that no answer tells of it.
  const exists = (path: string) => existsSync(absolute(path)) && isAllowed(realPath(absolute(path), isMissing))
  const list = (folder: string) => (exists(folder) ? readdir(absolute(folder)).catch(() => []) : [])
  const respell = (path: string) => respellPath(path, { home: homedir, exists })

  /** A missing file is placed under its nearest existing folder, so that the roots apply to it too. */
  function realPathOf(path: string, isExact = false): string {
    const whole = absolute(path)
    const keepsLastName = isExact && basename(whole) !== '..'
    const real = keepsLastName
      ? join(realPath(dirname(whole), leadsNowhere), basename(whole))
      : realPath(whole, isMissing)
    if (isAllowed(real)) return real
    const allowed = abridge(roots!.join(', '), 400)
    throw new HashlineError('E_ACCESS', `${abridge(path)} is outside the allowed folders. Use a path under ${allowed}.`)
  }

  return {
    resolve: (path, { isExact } = {}) =>
      refusingAs(path, async () => {
        const meant = isExact ? path : await respell(path)
        const handle = openLocalFile(realPathOf(meant, isExact), path, isExact)
        const guarded = options.readOnlyBecause === undefined ? handle : readOnly(handle, options.readOnlyBecause)
        return { ...guarded, twin: () => findTwin(meant, { exists, list }) }
      }),
    async *list(path, signal) {
      yield* listProject(cwd, realPathOf(await respell(path)), signal)
    },
    async *search(pattern, path, searchOptions) {
      const meant = await respell(path)
      realPathOf(meant)
      // Loaded late, so that commands that do not search start sooner.
      const { rgPath } = await import('@vscode/ripgrep')
      for await (const found of ripgrep({ binary: rgPath, cwd }, pattern, meant, searchOptions)) {
        // A link out of the roots cannot be searched even by name.
        if (!('gap' in found) || found.gap !== 'link' || exists(found.path!)) yield found
      }
    },
  }
}

function readOnly(handle: FileHandle, reason: string): FileHandle {
  const refuse = () => Promise.reject(new HashlineError('E_ACCESS', `Nothing was written: ${reason}.`))
  return {
    ...handle,
    checkWritable: refuse,
    write: refuse,
    remove: refuse,
    moveTo: refuse,
    setMode: refuse,
    cleanUp: refuse,
  }
}
