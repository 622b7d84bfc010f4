import type { Context, Execution, HostFileSystem, Target } from '@hashline/dsh-shared/host'
import { locationOf } from '../../files.ts'
import type { PreviewedFile } from '../previewed-file.ts'
import { ToolRefusal } from './refusal.ts'

const MAX_READ_BYTES = 10 * 1024 * 1024

export interface RehearsedFile extends PreviewedFile {
  target: Target
  version: string | undefined
  /** Why the text of a file that is there is not known. */
  obstacle?: Error
}

export const exists = ({ after, obstacle }: RehearsedFile): boolean => after !== null || obstacle !== undefined

/** The text as DSH's tools get it, which is without a BOM. */
export function textOf({ after, obstacle }: RehearsedFile): string {
  if (after === null) throw obstacle
  return after.replace(/^\uFEFF/, '')
}

/**
 * The files of one call, held in memory, so that the call can be played through without writing.
 * It emits no `fs/observed`: the person sees the files, and the model still has not.
 */
export class Rehearsal {
  /** The first objection of DSH's read-before-write policy. It does not keep the change from being worked out. */
  objection: string | undefined
  readonly #ctx: Context
  readonly #fs: HostFileSystem
  readonly #exec: Execution
  readonly #cwd: string | undefined
  readonly #files = new Map<string, RehearsedFile>()

  constructor(ctx: Context, fs: HostFileSystem, exec: Execution, cwd: string | undefined) {
    this.#ctx = ctx
    this.#fs = fs
    this.#exec = exec
    this.#cwd = cwd
  }

  get changes(): PreviewedFile[] {
    return [...this.#files.values()]
      .filter(({ before, after }) => before !== null || after !== null)
      .map(({ path, linksTo, before, after }) => ({ path, linksTo, before, after: after?.toWellFormed() ?? null }))
  }

  /** A file to read or replace. It may be absent only if the intent is to write it whole. */
  async open(path: string, intent: 'write' | 'edit'): Promise<RehearsedFile> {
    const target = await this.#fs.resolve(path, { cwd: this.#cwd }).catch((error: Error) => {
      throw new ToolRefusal(error.message)
    })
    const file = this.#files.get(target.targetKey) ?? (await this.#load(target, intent))
    if (intent === 'edit' && !exists(file)) throw new ToolRefusal(`${file.path} does not exist.`)
    return file
  }

  async isCurrent(): Promise<boolean> {
    for (const { target, version } of this.#files.values()) {
      const now = await this.#fs.resolve(target.displayPath, {})
      if (now.targetKey !== target.targetKey || (await this.#fs.stat(now))?.version !== version) return false
    }
    return true
  }

  async #load(target: Target, intent: 'write' | 'edit'): Promise<RehearsedFile> {
    const { path, linksTo } = locationOf(this.#fs, target)
    const info = await this.#fs.stat(target)
    const file: RehearsedFile = { target, path, linksTo, version: info?.version, before: null, after: null }
    this.#files.set(target.targetKey, file)
    if (info && info.type !== 'file') throw new ToolRefusal(`${path} is not a regular file.`)
    try {
      if (info) file.before = file.after = decode(await this.#fs.readBytes(target, undefined, MAX_READ_BYTES), path)
    } catch (error) {
      file.before = undefined
      file.obstacle = error as Error
    }
    this.objection ??= await this.#askPolicy(file, intent)
    return file
  }

  async #askPolicy({ target, path, version }: RehearsedFile, intent: 'write' | 'edit'): Promise<string | undefined> {
    try {
      const guard = await this.#ctx.waterfall(`fs/${intent}-intent`, target, this.#exec, () => undefined)
      if (!guard || guard.version === version) return undefined
      return guard.version ? `${path} has changed since the agent read it.` : `The agent has not read ${path}.`
    } catch (error) {
      return (error as Error).message
    }
  }
}

function decode(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new ToolRefusal(`${path} is not UTF-8 text.`)
  }
}
