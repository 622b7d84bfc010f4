import { userInfo } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HashlineError } from '@hashline/core'
import { isFileKey, pathOf } from './keys.ts'
import { type Claim, LockFolder } from './lock-folder.ts'

const MAX_POLL_MS = 20
/** For how long later calls first let a waiting one go ahead. It ends, or they would all wait behind a stopped process. */
const MIN_PRIORITY_MS = 100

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

/**
 * Locks on keys that hold across processes: on a file, among all of this user's stores.
 *
 * A call publishes a claim to all its keys, and then looks for other claims to them. Of two calls that
 * overlap, at least one sees the other, takes its claim back and waits. So a waiting call holds nothing.
 */
export class ProcessLocks {
  readonly #storeFolder: LockFolder
  readonly #userFolders: LockFolder[]
  readonly #timeoutMs: number
  readonly #ownClaims = new Set<Claim>()
  readonly #sleepers = new Set<() => void>()
  readonly #name = Math.random().toString(36).slice(2)
  #calls = 0

  constructor(userFolders: string[], storeFolder: string, timeoutMs: number) {
    this.#userFolders = userFolders.map((path) => new LockFolder(path))
    this.#storeFolder = new LockFolder(storeFolder)
    this.#timeoutMs = timeoutMs
  }

  async acquire(keys: readonly string[], signal?: AbortSignal): Promise<() => void> {
    const call = `${this.#name}.${String(this.#calls++).padStart(12, '0')}`
    const claim = { call, keys: new Set(keys), pid: process.pid, program: programName(), since: Date.now() }
    const fileKeys = new Set(keys.filter(isFileKey))
    const userFolders = fileKeys.size ? this.#userFolders : []
    const folders = [this.#storeFolder, ...userFolders]
    const findBlockers = () => [
      ...[...this.#ownClaims].filter(blocks(claim, claim.keys)),
      ...this.#storeFolder.find(blocks(claim, claim.keys)),
      ...userFolders.flatMap((folder) => folder.find(blocks(claim, fileKeys))),
    ]

    const start = performance.now()
    let leaveQueue: (() => void) | undefined
    let awaited = new Set<string>()
    try {
      for (;;) {
        for (const folder of folders) folder.enter()
        let blockers = leaveQueue ? findBlockers() : []
        if (!blockers.length) {
          const withdraw = this.#publish(claim, folders)
          const mustWait = userFolders.some((folder) => folder.mustWaitForTurn())
          blockers = findBlockers()
          if (!mustWait && !blockers.length) return () => this.#release(withdraw)
          withdraw()
        }
        const waited = performance.now() - start
        const holder = blockers.find(({ waitsUntil }) => !waitsUntil)
        if (holder && waited > this.#timeoutMs) throw refusal(claim, holder, this.#timeoutMs)
        // If all that it waited for have gone and it still must wait, it was overtaken. It then asks for longer.
        if (blockers.length && !blockers.some((blocker) => awaited.has(blocker.call))) {
          awaited = new Set(blockers.map((blocker) => blocker.call))
          leaveQueue?.()
          const waitsUntil = Date.now() + Math.max(MIN_PRIORITY_MS, 2 * waited)
          leaveQueue = this.#publish({ ...claim, waitsUntil }, folders)
        }
        await this.#pause(Math.random() * Math.min(4 + waited / 16, MAX_POLL_MS), signal)
      }
    } finally {
      leaveQueue?.()
    }
  }

  close(): void {
    for (const folder of [this.#storeFolder, ...this.#userFolders]) folder.close()
  }

  #publish(claim: Claim, folders: LockFolder[]): () => void {
    this.#ownClaims.add(claim)
    const withdraw = LockFolder.publish(claim, folders)
    return () => {
      if (this.#ownClaims.delete(claim)) withdraw()
    }
  }

  /** Ends early when a call of this process lets go. */
  async #pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    this.#sleepers.add(resolve)
    await Promise.race([promise, sleep(ms, undefined, { signal })]).finally(() => this.#sleepers.delete(resolve))
  }

  #release(withdraw: () => void): void {
    withdraw()
    for (const wake of this.#sleepers) wake()
  }
}

const blocks = (claim: Claim, keys: ReadonlySet<string>) => (other: Claim) =>
  goesBefore(other, claim) && !other.keys.isDisjointFrom(keys)

/** A holder does, and so does a call that has waited longer. The clock decides only the order, never who is excluded. */
function goesBefore(other: Claim, claim: Claim): boolean {
  if (other.call === claim.call) return false
  if (!other.waitsUntil) return true
  const isOlder = other.since === claim.since ? other.call < claim.call : other.since < claim.since
  return isOlder && Date.now() < other.waitsUntil
}

/** The script and its subcommand. Further arguments can hold a file's text. */
function programName(): string {
  const [, script = process.title, subcommand = ''] = process.argv
  return /^[a-z]+$/.test(subcommand) ? `${script} ${subcommand}` : script
}

function refusal(claim: Claim, holder: Claim, timeoutMs: number): HashlineError {
  const shared = [...claim.keys.intersection(holder.keys)]
  const file = shared.map(pathOf).find(Boolean) ?? shared.find(isFileKey) ?? shared[0]
  const cause = `Waited ${timeoutMs / 1000} s for ${file}, which process ${holder.pid} (${holder.program}) has locked.`
  return new HashlineError('E_ACCESS', `${cause} Nothing was written. If that process is suspended, resume or end it.`)
}
