import { type ErrorCode, type FileHandle, type FileSystem, HashlineError, type ProjectPath } from '@hashline/core'
import {
  type Context,
  type Execution,
  type HostFileSystem,
  type Target,
  workingFolder,
  type WriteGuard,
} from '@hashline/dsh-shared/host'
import { codeOf, Sandbox } from './sandbox.ts'

const REFUSAL_CODES: Record<string, ErrorCode> = {
  FS_NOT_FOUND: 'E_NOT_FOUND',
  ENOENT: 'E_NOT_FOUND',
  ENAMETOOLONG: 'E_NOT_FOUND',
  FS_NOT_REGULAR_FILE: 'E_NOT_TEXT',
  FS_TOO_LARGE: 'E_FILE_TOO_LARGE',
}
const CONFLICT_CODES = ['FS_STALE_VERSION', 'FS_NOT_OBSERVED']
const MAX_MESSAGE_LENGTH = 1000

/** DSH's local versions end in the ctime, in nanoseconds. With a version of any other form, each call reads the file. */
function changeTimeOf(version: string): number | undefined {
  const milliseconds = /^(?:\d+:){4}(\d{13})\d{6}$/.exec(version)?.[1]
  return milliseconds === undefined ? undefined : Number(milliseconds)
}

const guardFor = (version: string | undefined): WriteGuard =>
  version === undefined ? { kind: 'createIfAbsent' } : { kind: 'replaceIfVersion', version }

/**
 * `ctx.fs` as core's port, for one call. No operation takes the call's signal: core checks it before the first write,
 * and both a rollback and the bookkeeping that follows a call must work after an abort.
 */
export class CallFileSystem implements FileSystem {
  textOnly = true
  readonly sandbox: Sandbox
  protected readonly ctx: Context
  protected readonly exec: Execution
  /** Each look at `ctx.fs` captures a stack trace, so a call takes it once. */
  protected readonly host: HostFileSystem
  #folder: Promise<string | undefined> | undefined

  constructor(ctx: Context, exec: Execution) {
    this.ctx = ctx
    this.exec = exec
    this.host = ctx.fs
    this.sandbox = new Sandbox(ctx, this.host, exec)
  }

  async resolve(path: string): Promise<FileHandle> {
    return this.open(await this.locate(path))
  }

  /** One level only: each may take a round trip to another machine, and nothing here tells what is ignored. */
  async *list(folder: string): AsyncIterable<ProjectPath> {
    const entries = await this.host
      .listDir(await this.locate(folder))
      .catch((error: unknown) => this.refuse(folder, error))
    for (const { name: path, type } of entries) {
      if (type === 'directory') yield { path, kind: 'folder', isUnopened: true }
      else if (type === 'file') yield { path, kind: 'file' }
    }
  }

  /** Asked once, so that all of a call's paths start from one folder. */
  folder(): Promise<string | undefined> {
    return (this.#folder ??= workingFolder(this.ctx, this.exec))
  }

  async locate(path: string): Promise<Target> {
    return this.host.resolve(path, { cwd: await this.folder() }).catch((error: unknown) => this.refuse(path, error))
  }

  protected open(target: Target): FileHandle {
    const fs = this.host
    const refuse = (error: unknown) => this.refuse(target.displayPath, error)
    return {
      key: target.targetKey,
      path: fs.processPath(target),
      async stat() {
        const info = await fs.stat(target).catch(refuse)
        return info && { ...info, size: info.size ?? 0, changedAt: changeTimeOf(info.version) }
      },
      async read(maxBytes) {
        // Not readText, which drops the BOM. In the dynamic plugin's realm, DSH's array is no `Uint8Array`.
        const { buffer, byteOffset, length } = await fs.readBytes(target, undefined, maxBytes).catch(refuse)
        return new Uint8Array(buffer, byteOffset, length)
      },
      checkWritable: () => this.sandbox.assertAllows(target),
      write: async (bytes, version) => {
        const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
        const writing = fs.writeText(target, text, guardFor(version), undefined, this.sandbox.hold())
        return (await this.#unlessChanged(target, writing))?.version
      },
    }
  }

  /** Undefined if the file was no longer at the version that guarded the write. */
  #unlessChanged<Value>(target: Target, writing: Promise<Value>): Promise<Value | undefined> {
    return writing.catch((error: unknown) =>
      CONFLICT_CODES.includes(codeOf(error)) ? undefined : this.refuse(target.displayPath, error),
    )
  }

  protected refuse(path: string, error: unknown): never {
    const code = codeOf(error)
    if (code === 'FS_SANDBOX_DENIED') throw this.sandbox.denial(path, error)
    const message = `${String((error as Error).message).slice(0, MAX_MESSAGE_LENGTH)}. Nothing was written. Check the path and its permissions.`
    throw new HashlineError(REFUSAL_CODES[code] ?? 'E_ACCESS', message, { cause: error })
  }
}
