import { linkSync, lstatSync, mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs'
import { isTaken, LockFile } from './lock-file.ts'

/** What a call holds or waits for. Every release must agree on this, and on the names below. */
export interface Claim {
  /** The same for all the claims of one call. It orders calls of the same millisecond. */
  call: string
  keys: ReadonlySet<string>
  pid: number
  program: string
  /** When the call began to ask. */
  since: number
  /** Only if the call is waiting: until when later calls let it go first. */
  waitsUntil?: number
}

/** `<member>.alive` is locked for as long as its process lives. `<member>.<number>` is one of that member's claims. */
const MEMBER_FILE = /^\d+-[a-z\d]+\.(alive|\d+)$/
/** A host that can only read the folder cannot name its keys there. It takes a shared lock on this file instead. */
const GUESTS = 'guests'
/** A guest may be at work on any file, so one that was stopped must not hold up the others for long. */
const GUEST_WAIT_MS = 1000

/** Whoever else could write in the folder could hold its locks, or plant a link to one of this user's files. */
function isOwnFolder(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    const stats = lstatSync(folder)
    return stats.isDirectory() && (!process.geteuid || (stats.uid === process.geteuid() && !(stats.mode & 0o022)))
  } catch {
    return false
  }
}

function tryRemove(path: string): void {
  try {
    unlinkSync(path)
  } catch {
    // It is gone already, or the folder is read-only.
  }
}

/** A link to a file that has the same text costs a third as much as a new file. */
function tryWrite(path: string, text: string, twin?: string): boolean {
  try {
    if (twin) linkSync(twin, path)
    else writeFileSync(path, text, { flag: 'wx', mode: 0o600 })
    return true
  } catch {
    if (twin) return tryWrite(path, text)
    tryRemove(path)
    return false
  }
}

/** A folder in which processes publish their claims. One that this process cannot use excludes nobody. */
export class LockFolder {
  readonly #path: string
  #member: { name: string; alive: LockFile } | undefined
  #isTrusted = false
  #published = 0
  /** By file name. A claim never changes. */
  #known = new Map<string, Claim>()
  #guests: LockFile | undefined
  #callsAsGuest = 0
  #guestsSeenSince: number | undefined

  constructor(path: string) {
    this.#path = path
  }

  /** Call it before each use, since the folder can be deleted at any time. */
  enter(): void {
    try {
      if (this.#member && !this.#member.alive.isOrphaned) return
    } catch {
      // Something else has taken the folder's place.
    }
    this.#leave()
    this.#isTrusted = isOwnFolder(this.#path)
    try {
      while (this.#isTrusted && !this.#member) this.#join()
    } catch {
      // The folder is read-only, or the disk is full.
    }
  }

  /** Returns a function that takes the claim back. */
  static publish(claim: Claim, folders: readonly LockFolder[]): () => void {
    const text = JSON.stringify({ ...claim, keys: [...claim.keys] })
    const paths: string[] = []
    const guestIn: LockFolder[] = []
    for (const folder of folders) {
      const path = folder.#member && `${folder.#path}/${folder.#member.name}.${folder.#published++}`
      if (path && tryWrite(path, text, paths.at(-1))) paths.push(path)
      else if (!claim.waitsUntil) guestIn.push(folder)
    }
    for (const folder of guestIn) folder.#callsAsGuest++
    return () => {
      paths.forEach(tryRemove)
      for (const folder of guestIn) if (!--folder.#callsAsGuest) folder.#guests?.release()
    }
  }

  /** Those claims of other living members that pass `isWanted`. */
  find(isWanted: (claim: Claim) => boolean): Claim[] {
    const known = this.#known
    this.#known = new Map()
    return this.#othersFiles().flatMap((name) => {
      const claim = name.endsWith('.alive') ? undefined : (known.get(name) ?? this.#read(name))
      if (!claim) return []
      this.#known.set(name, claim)
      return isWanted(claim) && !this.#removeIfDead(name) ? [claim] : []
    })
  }

  /** Guests and members take turns. Ask after `publish`, and before `find`. */
  mustWaitForTurn(): boolean {
    if (this.#tryTurn()) this.#guestsSeenSince = undefined
    else this.#guestsSeenSince ??= performance.now()
    return performance.now() - (this.#guestsSeenSince ?? -Infinity) < GUEST_WAIT_MS
  }

  close(): void {
    this.#leave()
    this.#closeGuests()
  }

  #join(): void {
    for (const name of this.#othersFiles()) this.#removeIfDead(name)
    const name = `${process.pid}-${Math.random().toString(36).slice(2)}`
    const alive = new LockFile(`${this.#path}/${name}.alive`)
    try {
      // Until it is locked, another process can take it for a dead one's and delete it.
      if (alive.tryTake('exclusive') && !alive.isOrphaned) this.#member = { name, alive }
    } finally {
      if (!this.#member) alive.close()
    }
  }

  #leave(): void {
    if (!this.#member) return
    this.#member.alive.close()
    tryRemove(`${this.#path}/${this.#member.name}.alive`)
    this.#member = undefined
  }

  /** Deletes a file whose member has died, and says whether it had. */
  #removeIfDead(name: string): boolean {
    return !isTaken(`${this.#path}/${name.split('.')[0]}.alive`, () => tryRemove(`${this.#path}/${name}`))
  }

  #othersFiles(): string[] {
    const own = `${this.#member?.name}.`
    try {
      return this.#isTrusted
        ? readdirSync(this.#path).filter((name) => MEMBER_FILE.test(name) && !name.startsWith(own))
        : []
    } catch {
      return []
    }
  }

  /** A claim that is half written does not count: its process has yet to look, and will then see ours. */
  #read(name: string): Claim | undefined {
    try {
      const claim = JSON.parse(readFileSync(`${this.#path}/${name}`, 'utf8')) as Claim
      return { ...claim, keys: new Set(claim.keys) }
    } catch {
      return undefined
    }
  }

  #tryTurn(): boolean {
    if (!this.#isTrusted || this.#guests?.isTransaction) return true
    try {
      if (this.#guests?.isOrphaned) this.#closeGuests()
      const guests = (this.#guests ??= new LockFile(`${this.#path}/${GUESTS}`))
      if (this.#callsAsGuest) return guests.tryTake('shared')
      const isFree = guests.tryTake('exclusive')
      guests.release()
      return isFree
    } catch {
      this.#closeGuests()
      return true
    }
  }

  #closeGuests(): void {
    this.#guests?.close()
    this.#guests = undefined
  }
}
