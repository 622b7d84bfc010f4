import { type ErrorCode, type FileHandle, type FileSystem, HashlineError, type Match } from '@hashline/core'
import { type Context, type Execution, type Target, workingFolder } from '@hashline/dsh-shared/host'
import { free } from './free.ts'
import { Sandbox } from './sandbox.ts'
import { searchHost } from './search.ts'

/** What a call last learned of its file. */
export interface Access {
  target: Target
  /** Undefined if the file was absent. */
  readVersion: string | undefined
  writtenVersion?: string
}

const REFUSAL_CODES: Record<string, ErrorCode> = {
  FS_NOT_FOUND: 'E_NOT_FOUND',
  ENOENT: 'E_NOT_FOUND',
  ENAMETOOLONG: 'E_NOT_FOUND',
  FS_NOT_REGULAR_FILE: 'E_NOT_TEXT',
  FS_TOO_LARGE: 'E_FILE_TOO_LARGE',
}
const CONFLICT_CODES = ['FS_STALE_VERSION', 'FS_NOT_OBSERVED']
const MAX_MESSAGE_LENGTH = 1000

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code)

/** DSH's local versions end in the ctime, in nanoseconds. With a version of any other form, each call reads the file. */
function changeTimeOf(version: string): number | undefined {
  const milliseconds = /^(?:\d+:){4}(\d{13})\d{6}$/.exec(version)?.[1]
  return milliseconds === undefined ? undefined : Number(milliseconds)
}

/** `ctx.fs` as core's port, for one call. */
export class CallFileSystem implements FileSystem {
  readonly textOnly = true
  access: Access | undefined
  readonly #ctx: Context
  readonly #exec: Execution
  readonly #sandbox: Sandbox

  constructor(ctx: Context, exec: Execution, sandbox: Sandbox) {
    this.#ctx = ctx
    this.#exec = exec
    this.#sandbox = sandbox
  }

  async resolve(path: string): Promise<FileHandle> {
    const { fs } = this.#ctx
    const { signal } = this.#exec
    const refuse = (error: unknown) => Promise.reject(this.#toRefusal(error))
    const cwd = await workingFolder(this.#ctx, this.#exec)
    const target = await fs.resolve(path, { cwd, signal }).catch(refuse)

    return {
      key: target.targetKey,
      stat: async () => {
        const info = await fs.stat(target, signal).catch(refuse)
        this.access = { target, readVersion: info?.version }
        return info && { ...info, size: info.size ?? 0, changedAt: changeTimeOf(info.version) }
      },
      // Not readText, which drops the BOM.
      read: (maxBytes) => fs.readBytes(target, signal, maxBytes).catch(refuse),
      write: async (bytes, version) => {
        const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
        free(bytes)
        const guard =
          version === undefined
            ? ({ kind: 'createIfAbsent' } as const)
            : ({ kind: 'replaceIfVersion', version } as const)
        const written = await fs
          .writeText(target, text, guard, signal, this.#sandbox.policy)
          .catch((error: unknown) => (CONFLICT_CODES.includes(codeOf(error)) ? undefined : refuse(error)))
        this.access = { target, readVersion: version, writtenVersion: written?.version }
        return written?.version
      },
    }
  }

  search(pattern: string, path: string): AsyncIterable<Match> {
    return searchHost(this.#ctx, this.#exec, pattern, path)
  }

  #toRefusal(error: unknown): unknown {
    const code = codeOf(error)
    if (code === 'FS_SANDBOX_DENIED') return this.#sandbox.denial(error)
    if (code === 'FS_ABORTED') return error
    const message = `${String((error as Error).message).slice(0, MAX_MESSAGE_LENGTH)}. Nothing was written. Check the path and its permissions.`
    return new HashlineError(REFUSAL_CODES[code] ?? 'E_ACCESS', message, { cause: error })
  }
}

/** For bookkeeping that goes on after its call, even one that was aborted. */
export function detachedFileSystem(ctx: Context, exec: Execution): FileSystem {
  const detached = { ...exec, signal: undefined }
  return new CallFileSystem(ctx, detached, new Sandbox(ctx, detached))
}
