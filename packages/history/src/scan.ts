// Brings a snapshot up to date with the disk, and tells what differs. With nothing changed, it costs one `lstat` for each
// file and folder. Folders are listed and ignore rules applied again only if a name or a rule has changed.
import { readdirSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { type Content, diffBytes, type FileSide, patchesOf } from '@hashline/core'
import { realPath, walkProject } from '@hashline/core/node'
import type { SqliteStore } from '@hashline/store'
import { compare, type Difference } from './differences.ts'
import { bytesAt, contentOf, IGNORE_FILES, statInPlace, statOf, typeOf } from './disk.ts'
import { type ListedEntry, entryOf, Listing, SELF } from './listing.ts'
import { gitRuleFiles, type RuleStamps, SETTINGS, stampOf, stampRules } from './rule-stamps.ts'
import { pathIn, Snapshot, WATCHED } from './snapshot.ts'

export interface ScanLimits {
  /** A folder with more files and folders is not recorded. Default: 200,000. */
  maxFiles: number
  /** Nor is one whose files come to more, leaving out those that are too large. Default: 2 GB. */
  maxBytes: number
  /** A larger file's changes are named, but its bytes are not kept. Default: 16 MB. */
  maxFileBytes: number
}

export interface Progress {
  files: number
  bytes: number
}

export interface ScanContext {
  store: SqliteStore
  limits: ScanLimits
  onProgress?: (progress: Progress) => void
}

export interface Scan {
  snapshot: Snapshot
  rules: RuleStamps
  differences: Map<string, Difference>
  /** Paths that were left out and are covered now. Their earlier bytes are not known. */
  uncovered: string[]
  unreadable: string[]
}

export class FolderTooLarge extends Error {}

/** Contents are stored in batches of this size, which bounds both memory and each transaction. */
const BATCH_BYTES = 8 * 2 ** 20
/** A smaller file is stored whole. */
const MIN_DELTA_BYTES = 8 * 1024
const PROGRESS_MS = 100
/** The names under which Hashline stages a write. */
const STAGED = /^\.hashline-[\da-f]+-[\da-f]+\.tmp$/

/** What is directly in a folder, in the shape that the walk takes. */
class Child {
  readonly name: string
  readonly type: FileSide['type']

  constructor(name: string, type: FileSide['type']) {
    this.name = name
    this.type = type
  }

  isFile(): boolean {
    return this.type === 'file'
  }

  isDirectory(): boolean {
    return this.type === 'folder'
  }

  isSymbolicLink(): boolean {
    return this.type === 'link'
  }
}

/** A folder as it is now. Without `children`, they are as its old listing has them. */
interface Folder {
  /** Set if the old listing's is out of date. */
  self?: ListedEntry
  children?: Child[]
  /** The names of the files and links that are covered, and of all that is ignored. Set by a walk. */
  verdicts?: Map<string, 'kept' | 'ignored'>
}

const childrenOf = (listing: Listing) =>
  listing.names.slice(1).map((name, index) => new Child(name, listing.typeAt(index + 1)))

/** `written` are paths that file tools wrote, which are watched from now on even if they are ignored. */
export function scan(context: ScanContext, root: string, old: Snapshot, rules: RuleStamps, written: Iterable<string>) {
  return new Scanner(context, root, old).run(rules, written)
}

class Scanner {
  readonly #context: ScanContext
  readonly #root: string
  readonly #old: Snapshot
  readonly #storePath: string
  readonly #unreadable: string[] = []
  #bytes = 0

  constructor(context: ScanContext, root: string, old: Snapshot) {
    this.#context = context
    this.#root = root
    this.#old = old
    this.#storePath = realPath(context.store.path)
  }

  async run(oldRules: RuleStamps, written: Iterable<string>): Promise<Scan> {
    const known = this.#checkFolders()
    const rules = stampRules(this.#root, Object.keys(oldRules))
    const isSameShape =
      !this.#old.isEmpty &&
      [...known.values()].every((folder) => folder && !folder.children) &&
      Object.entries(rules).every(([file, stamp]) => stamp !== 'racy' && stamp === oldRules[file])
    const listings = new Map<string, Listing>()
    for (const [path, folder] of isSameShape ? known : this.#walk(known, rules)) {
      const listing = this.#checkFiles(path, folder!)
      listings.set(path, listing)
      if (listing !== this.#old.listings.get(path)) this.#countBytes(listing)
    }
    const snapshot = new Snapshot(listings)
    const isChanged = (path: string) => listings.get(path) !== this.#old.listings.get(path)
    const stale = [...new Set([...listings.keys(), ...this.#old.listings.keys()])].filter(isChanged)
    if (this.#bytes) for (const [path, listing] of listings) if (!isChanged(path)) this.#countBytes(listing)
    const watched = this.#watch(snapshot, written)
    if (watched.size) listings.set(WATCHED, Listing.of(watched))
    const strays = Listing.of(this.#findStrays(stale, snapshot))

    const changed = [...listings].filter(([path]) => isChanged(path))
    await this.#readAll([...changed, [WATCHED, strays]])
    // One that only seemed to have changed is not stored again.
    for (const [path, listing] of changed) {
      const old = this.#old.listings.get(path)
      if (old?.equals(listing)) listings.set(path, old)
    }
    const compared = this.#old.isEmpty ? [] : [...new Set([...stale, WATCHED])]
    return { snapshot, rules, unreadable: this.#unreadable, ...compare(this.#old, snapshot, compared, strays) }
  }

  /** Each folder of the old snapshot, or undefined if it can no longer be listed. */
  #checkFolders(): Map<string, Folder | undefined> {
    const folders = new Map<string, Folder | undefined>()
    for (const [path, listing] of this.#old.listings) {
      if (path === WATCHED) continue
      try {
        const stats = statOf(path)
        if (listing.isCurrentAt(0, stats)) folders.set(path, {})
        else folders.set(path, stats?.isDirectory() ? this.#list(path, stats) : undefined)
      } catch {
        folders.set(path, undefined)
      }
    }
    return folders
  }

  #list(path: string, stats: Stats): Folder {
    const self = entryOf(stats)
    const holdsStore = this.#storePath.startsWith(path)
    const children: Child[] = []
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      const type = typeOf(entry)
      // To close the store's file here would drop this process's locks on it.
      const isOurs = STAGED.test(entry.name) || (holdsStore && this.#isStoreFile(pathIn(path, entry.name)))
      if (type && !isOurs) children.push(new Child(entry.name, type))
    }
    const old = this.#old.listings.get(path)
    // A file with no verdict was missing for a moment, and only a walk can give it one.
    const isSame = ({ name, type }: Child, index: number) =>
      old!.names[index + 1] === name &&
      old!.typeAt(index + 1) === type &&
      (type === 'folder' || name === '.git' || old!.verdictAt(index + 1) !== undefined)
    return old?.names.length === children.length + 1 && children.every(isSame) ? { self } : { self, children }
  }

  #isStoreFile(path: string): boolean {
    return (
      path.startsWith(this.#storePath) && /^(|-wal|-shm|-locks|\.corrupt-.*)$/.test(path.slice(this.#storePath.length))
    )
  }

  /** Yields each covered folder as soon as it is done, and sets `rules` to the files that decided what is ignored. */
  *#walk(known: Map<string, Folder | undefined>, rules: RuleStamps): Iterable<[string, Folder]> {
    const { maxFiles } = this.#context.limits
    const earlier = { ...rules }
    for (const file of Object.keys(rules)) if (file !== SETTINGS) delete rules[file]
    const addRules = (files: string[]) => files.forEach((file) => (rules[file] = earlier[file] ?? stampOf(file)))
    addRules(gitRuleFiles(this.#root))

    if (!statOf(this.#root)) return
    let listed: [path: string, folder: Folder] | undefined
    let current: typeof listed
    const readFolder = (path: string) => {
      const folder = known.get(path) ?? this.#list(path, statOf(path)!)
      const children = folder.children ?? childrenOf(this.#old.listings.get(path)!)
      for (const { name } of children) {
        if (name === '.git') addRules(gitRuleFiles(path))
        else if (IGNORE_FILES.includes(name)) addRules([pathIn(path, name)])
      }
      listed = [path, { ...folder, verdicts: new Map() }]
      current ??= listed
      return children
    }
    let count = 0
    for (const { path, kind } of walkProject(this.#root, { readFolder })) {
      if (kind !== 'ignored' && ++count > maxFiles) {
        throw new FolderTooLarge(`it has more than ${maxFiles.toLocaleString('en')} files`)
      }
      if (kind === 'unreadable') this.#unreadable.push(join(this.#root, path))
      else if (kind === 'folder') {
        yield current!
        current = listed
      } else current![1].verdicts!.set(path.slice(path.lastIndexOf('/') + 1), kind === 'ignored' ? kind : 'kept')
    }
    if (!current) throw new Error(`${this.#root} cannot be listed`)
    yield current
  }

  /** The old listing itself, if nothing has changed. A file that has changed has no hash yet. */
  #checkFiles(path: string, { self, children, verdicts }: Folder): Listing {
    const old = this.#old.listings.get(path)
    const prefix = pathIn(path, '')
    let sound = 0
    if (old && !children) {
      const { names } = old
      for (sound = 1; sound < names.length; sound++) {
        const isKept = old.isKeptAt(sound)
        if (verdicts && verdicts.get(names[sound]!) !== old.verdictAt(sound)) break
        if (isKept && !old.isCurrentAt(sound, this.#stat(prefix + names[sound]))) break
      }
      if (sound === names.length && !self) return old
    }

    const entries = new Map([[SELF, self ?? old!.entryAt(0)]])
    for (const [position, { name, type }] of (children ?? childrenOf(old!)).entries()) {
      const index = children ? old?.indexOf(name) : position + 1
      if (position + 1 < sound) {
        entries.set(name, old!.entryAt(index!))
        continue
      }
      const verdict = verdicts ? verdicts.get(name) : old!.verdictAt(index!)
      const stats = verdict && this.#stat(prefix + name)
      if (!stats || typeOf(stats) !== type) {
        entries.set(name, { ...BLANK, type })
        // It went or changed its type since the folder was listed, so the next scan must list it again.
        if (verdict) entries.get(SELF)!.isRacy = true
      } else if (verdict === 'kept' && index !== undefined && old!.isKeptAt(index) && old!.isCurrentAt(index, stats)) {
        entries.set(name, old!.entryAt(index))
      } else entries.set(name, entryOf(stats, verdict === 'ignored'))
    }
    return Listing.of(entries)
  }

  #stat(path: string): Stats | undefined {
    try {
      const stats = statOf(path)
      // A name that is not UTF-8 cannot be spelled again, so it seems to be missing.
      if (!stats && path.includes('\uFFFD')) this.#unreadable.push(path)
      return stats
    } catch {
      this.#unreadable.push(path)
      return undefined
    }
  }

  /** What is at a path that the walk does not cover. */
  #lookAside(path: string): ListedEntry | undefined {
    const old = this.#old.at(path)
    let stats
    try {
      stats = statInPlace(path)
    } catch {
      this.#unreadable.push(path)
      return old === 'unknown' ? undefined : old
    }
    if (!stats || !typeOf(stats)) return undefined
    const isCurrent = typeof old === 'object' && Listing.of(new Map([[SELF, old]])).isCurrentAt(0, stats)
    return isCurrent ? old : entryOf(stats)
  }

  #watch(snapshot: Snapshot, written: Iterable<string>): Map<string, ListedEntry> {
    const watched = new Map<string, ListedEntry>()
    for (const path of new Set([...this.#old.watched.names, ...written])) {
      const entry = snapshot.at(path) === 'unknown' && !this.#isStoreFile(path) ? this.#lookAside(path) : undefined
      if (entry && entry.type !== 'folder') watched.set(path, entry)
    }
    return watched
  }

  /** What was covered and is now left out was not deleted. It is compared one last time. */
  #findStrays(folders: string[], snapshot: Snapshot): Map<string, ListedEntry> {
    const strays = new Map<string, ListedEntry>()
    for (const folder of folders) {
      for (const [path, { isLeftOut, changedAt }] of this.#old.entriesIn(folder)) {
        if (!changedAt && path.includes('\uFFFD')) this.#unreadable.push(path)
        const entry = !isLeftOut && snapshot.at(path) === 'unknown' && this.#lookAside(path)
        if (entry) strays.set(path, entry)
      }
    }
    return strays
  }

  /** Hashes and stores the files that have no hash yet. */
  async #readAll(listings: [folder: string, Listing][]): Promise<void> {
    const { store, onProgress, limits } = this.#context
    function* unread() {
      for (const [folder, listing] of listings) {
        const names = listing.readNames()
        for (const [index, size] of listing.keptSizes(limits.maxFileBytes)) {
          if (!listing.isReadAt(index)) yield { path: pathIn(folder, names[index]!), listing, index, size }
        }
      }
    }
    // One buffer serves every batch. A buffer for each file would pile up faster than it is collected.
    const total = unread().reduce((sum, { size }) => sum + size + 1, 0)
    const room = new Uint8Array(Math.min(total, Math.max(BATCH_BYTES, limits.maxFileBytes + 1)))
    const progress = { files: 0, bytes: 0 }
    let [batch, batchBytes, reportedAt]: [Content[], number, number] = [[], 0, performance.now()]
    for (const { path, listing, index, size } of unread()) {
      if (batch.length && batchBytes + size >= BATCH_BYTES) {
        await store.snapshots.stage(this.#root, batch)
        ;[batch, batchBytes] = [[], 0]
      }
      const bytes = bytesAt(path, listing.typeAt(index), room.subarray(batchBytes))
      if (!bytes) continue
      const hash = store.changes.hash(bytes)
      listing.setRead(index, hash, bytes.length)
      const old = this.#old.isEmpty ? undefined : this.#old.at(path)
      const base = typeof old === 'object' ? old.hash : undefined
      if (base !== hash) {
        const delta = base && bytes.length >= MIN_DELTA_BYTES ? await deltaOf(store, base, bytes) : undefined
        batch.push({ ...contentOf(hash, bytes), delta })
        batchBytes += bytes.length
      }
      progress.files++
      progress.bytes += bytes.length
      if (performance.now() - reportedAt < PROGRESS_MS) continue
      onProgress?.({ ...progress })
      await setImmediate()
      reportedAt = performance.now()
    }
    if (batch.length) await store.snapshots.stage(this.#root, batch)
  }

  #countBytes(listing: Listing): void {
    const { maxBytes, maxFileBytes } = this.#context.limits
    for (const [, size] of listing.keptSizes(maxFileBytes)) this.#bytes += size
    if (this.#bytes > maxBytes)
      throw new FolderTooLarge(`its files come to more than ${Math.round(maxBytes / 2 ** 20)} MB`)
  }
}

/** A subfolder's own listing describes it, so that a change inside does not rewrite its parent's. */
const BLANK = { isLeftOut: true, isRacy: false, mode: 0, size: 0, inode: 0, bornAt: 0, modifiedAt: 0, changedAt: 0 }

async function deltaOf({ changes }: SqliteStore, base: string, after: Uint8Array): Promise<Content['delta']> {
  const before = await changes.content(base)
  const patches = before && patchesOf({ before, after, hunks: diffBytes(before, after) })
  const isWorthIt = patches && patches.reduce((sum, { insert }) => sum + insert.length + 16, 0) < after.length / 2
  return isWorthIt ? { base, patches } : undefined
}
