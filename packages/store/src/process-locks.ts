import { userInfo } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { HashlineError } from '@hashline/core'
import { isFileKey } from './keys.ts'
import { LockFile } from './lock-file.ts'

/** Keys share this many lock files in each folder. Every release must agree on it. */
const STRIPES = 32
const MAX_POLL_MS = 8

/**
 * Where all of a user's hosts meet, so no environment variable has a say. Neither folder is enough:
 * an account may have no home, a sandbox may have a /tmp of its own, and anyone can take a name there.
 */
export function userFolders(): string[] {
  const home = accountHome()
  return [
    ...(isAbsolute(home) ? [join(home, '.cache', 'hashline-locks')] : []),
    ...(process.geteuid ? [`/tmp/hashline-locks-${process.geteuid()}`] : []),
  ]
}

function accountHome(): string {
  try {
    return userInfo().homedir
  } catch {
    // A container can run under a user id that has no account.
    return ''
  }
}

/** Locks on keys that hold across processes: on a file, among all of this user's stores. */
export class ProcessLocks {
  readonly #storeFolder: string
  readonly #userFolders: string[]
  readonly #timeoutMs: number
  readonly #files = new Map<string, LockFile>()
  readonly #heldKeys = new Set<string>()

  constructor(userFolders: string[], storeFolder: string, timeoutMs: number) {
    this.#userFolders = userFolders
    this.#storeFolder = storeFolder
    this.#timeoutMs = timeoutMs
  }

  async acquire(keys: readonly string[], signal?: AbortSignal): Promise<() => void> {
    const deadline = performance.now() + this.#timeoutMs
    while (keys.some((key) => this.#heldKeys.has(key))) await this.#pause(deadline, signal)
    for (const key of keys) this.#heldKeys.add(key)
    const taken: LockFile[] = []
    const release = () => {
      for (const key of keys) this.#heldKeys.delete(key)
      for (const file of taken) file.release()
    }
    try {
      for (const file of this.#filesFor(keys)) {
        while (!file.tryTake()) await this.#pause(deadline, signal)
        taken.push(file)
      }
    } catch (error) {
      release()
      throw error
    }
    return release
  }

  close(): void {
    for (const file of this.#files.values()) file.close()
  }

  /** In the one order that every process follows, so no two can wait for each other. */
  #filesFor(keys: readonly string[]): LockFile[] {
    const fileStripes = stripesOf(keys.filter(isFileKey))
    const paths = [
      ...this.#userFolders.flatMap((folder) => fileStripes.map((stripe) => `${folder}/${stripe}`)),
      ...stripesOf(keys).map((stripe) => `${this.#storeFolder}/${stripe}`),
    ]
    return paths.map((path) => this.#files.get(path) ?? this.#files.set(path, new LockFile(path)).get(path)!)
  }

  /** SQLite's own waiting would block the event loop. */
  async #pause(deadline: number, signal: AbortSignal | undefined): Promise<void> {
    if (performance.now() > deadline) {
      const cause = `Another process has held this file's lock for over ${this.#timeoutMs / 1000} s.`
      throw new HashlineError('E_ACCESS', `${cause} Nothing was written. Retry once it has finished or was ended.`)
    }
    await sleep(Math.random() * MAX_POLL_MS, undefined, { signal })
  }
}

const stripesOf = (keys: readonly string[]): number[] =>
  [...new Set(keys.map((key) => crc32(key) % STRIPES))].sort((a, b) => a - b)
