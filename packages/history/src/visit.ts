// One step of recording, under the folder's lock: it compares the folder with its snapshot, gives what differs to
// whoever was running, and stores the changes with the new snapshot in one transaction.
import { relative, resolve } from 'node:path'
import {
  type ChangeNote,
  type ChangeSet,
  type FileChange,
  type FileSide,
  foldersAbove,
  isWithin,
  newChangeId,
  sidesOf,
} from '@hashline/core'
import { realPath } from '@hashline/core/node'
import type { LogEntry, PlacedChange, SnapshotHead, SqliteStore } from '@hashline/store'
import {
  addNote,
  changeBy,
  CLOCK_SLACK_MS,
  conversationOf,
  idsOf,
  isAlive,
  ownerOf,
  predates,
  processScope,
  type RecordedCall,
  type RunningCall,
} from './calls.ts'
import { contentOf, headOf, isInGitFolder, look, sidePath, statOf } from './disk.ts'
import { filesOf, type Transition } from './files.ts'
import { blankState, callsAround, type FolderState, stateOf } from './folder-state.ts'
import { isSameSide, pathsOf, replay, type Sides } from './known.ts'
import { type ListedEntry, identityOf, Listing, sideOf } from './listing.ts'
import type { Recorded } from './recorded.ts'
import { FolderTooLarge, type Scan, scan, type ScanContext } from './scan.ts'
import { Snapshot } from './snapshot.ts'

/** A folder that was too large is not counted again for this long. */
const REFUSAL_MS = 10 * 60_000
/** How many conversations are remembered as told of that, and how many folders' snapshots stay in memory. */
const [MAX_TOLD, MAX_CACHED] = [32, 4]

const toSides = (stored: Record<string, FileSide | null>): Sides =>
  new Map(Object.entries(stored).map(([path, side]) => [path, side ?? undefined]))

const nameSome = (paths: readonly string[], root: string) =>
  paths
    .slice(0, 3)
    .map((path) => relative(root, path))
    .join(', ') + (paths.length > 3 ? ` and ${paths.length - 3} more` : '')

export type Cache = Map<string, { revision: number; snapshot: Snapshot }>

/** Nothing counts until `commit`. */
export class Visit {
  readonly #context: ScanContext
  readonly #store: SqliteStore
  readonly #cache: Cache
  readonly #root: string
  readonly #head: SnapshotHead | undefined
  readonly #state: FolderState
  /** Those of the recorded folders above and below this one. */
  readonly #otherCalls: RunningCall[]
  readonly #changes: PlacedChange[] = []
  readonly #result: Recorded = { changes: [], notes: [] }
  #scanned: { old: Snapshot; now: Snapshot } | undefined

  constructor(context: ScanContext, cache: Cache, root: string, heads: readonly SnapshotHead[]) {
    this.#context = context
    this.#store = context.store
    this.#cache = cache
    this.#root = root
    this.#head = heads.find(({ folder }) => folder === root)
    this.#state = stateOf(this.#head) ?? blankState()
    this.#otherCalls = callsAround(
      heads.filter((head) => head !== this.#head),
      root,
    )
  }

  async begin(call: RecordedCall): Promise<void> {
    const earlier = this.#find(call)
    if (!call.paths) await this.compare()
    const since = earlier?.since ?? (await this.#store.changes.end())
    const running: RunningCall = {
      call,
      root: this.#root,
      startedAt: Date.now(),
      scope: processScope(),
      since,
      notes: earlier?.notes ?? [],
    }
    if (call.paths) {
      const sides = await this.#capture(pathsOfTool(call))
      running.sides = Object.fromEntries(sides.entries().map(([path, side]) => [path, side ?? null]))
      running.since = await this.#store.changes.end()
    } else if (this.#state.refusal) addNote(running.notes, 'too-many-files', this.#state.refusal.message)
    this.#state.calls = [...this.#state.calls.filter((other) => other !== earlier), running]
    this.#tellOnce(call)
  }

  async end(call: RecordedCall, isPause: boolean): Promise<void> {
    const running = this.#find(call)
    if (!running) {
      const message = `The start of "${call.label}" was not recorded, so what it changed is not known.`
      if (call.paths?.length !== 0) this.#report(call, [{ code: 'not-recorded', message }])
      return
    }
    running.call = { ...running.call, ranFrom: call.ranFrom }
    const { sides, isPaused, notes, since } = running
    const logged = await this.#store.changes.find({ after: since })
    if (!isPaused) await (sides ? this.#compareFiles(running, logged) : this.compare(running))
    for (const { change } of logged) if (change && !change.unfinished) this.#adopt(change, call)
    this.#report(call, [...notes.splice(0), ...(call.notes ?? [])])
    if (isPause) running.isPaused = true
    else this.#state.calls = this.#state.calls.filter((other) => other !== running)
    this.#tellOnce(call)
  }

  async abandon(conversation: string): Promise<void> {
    const isGiven = (running: RunningCall) => conversationOf(running.call) === conversation
    if (this.#state.calls.some((running) => isGiven(running) && running.call.paths?.length !== 0)) await this.compare()
    await this.#giveUp(isGiven)
  }

  /** Scans the folder. What changed is the `ending` call's, if it can be. */
  async compare(ending?: RunningCall): Promise<void> {
    const [state, root, { changes }] = [this.#state, this.#root, this.#store]
    const scannedAt = Date.now()
    const old = await this.#load()
    const end = await changes.end()
    const earlier = old.isEmpty ? [] : (await Promise.all(state.pending.map((id) => changes.find({ id })))).flat()
    const logged = [
      ...earlier,
      ...(await changes.find(old.isEmpty ? { paths: [root] } : { after: state.seen })),
    ].filter(({ change, position }) => position <= end && change && change.folder !== root && !change.isRemote)
    const isHere = (path: string) => isWithin(path, root) && path !== root && !isInGitFolder(path.slice(root.length))
    const written = new Set(pathsOf(logged.filter(({ change }) => !change!.folder)).filter(isHere))
    const found = await this.#scan(old, [...written, ...Object.keys(state.held)])
    const scanning = state.calls.filter(({ sides, isPaused }) => !sides && !isPaused)
    const tell = (code: ChangeNote['code'], message: string) =>
      scanning.forEach(({ notes }) => addNote(notes, code, message))
    if (!found) tell('too-many-files', state.refusal!.message)
    else if (old.isEmpty && !state.refusal)
      tell('not-recorded', "The folder's snapshot was lost, so what changed is not known.")

    const unfinished = logged.filter(({ change }) => change!.unfinished)
    const head = headOf(root)
    if (found && !old.isEmpty) {
      if (head !== state.head && state.head && head) {
        tell(
          'head-moved',
          `Git's HEAD moved from ${state.head} to ${head}. A revert restores files, not branches or commits.`,
        )
      }
      const isNew = (path: string) => (found.snapshot.at(path) as ListedEntry).changedAt > state.scannedAt
      const unseen = [...found.unreadable, ...found.uncovered.filter((path) => isNew(path) && !written.has(path))]
      const racing = [...unfinished, ...(await changes.find({ after: end }))]
      unseen.push(...(await this.#attribute(old, found, logged, racing, isHere, ending)))
      if (unseen.length) tell('not-recorded', `Changes to ${nameSome([...new Set(unseen)], root)} could not be seen.`)
    } else state.held = {}
    if (found) state.refusal = undefined
    Object.assign(state, { head, seen: end, pending: unfinished.map(({ id }) => id), rules: found?.rules ?? {} })
    state.scannedAt = scannedAt
    this.#scanned = { old, now: found?.snapshot ?? new Snapshot() }
    await this.#giveUp((running) => running !== ending && !isAlive(running))
  }

  async commit(): Promise<Recorded> {
    const { old, now } = this.#scanned ?? {}
    const names = old && now ? new Set([...old.listings.keys(), ...now.listings.keys()]) : []
    const changed = [...names].filter((name) => old!.listings.get(name) !== now!.listings.get(name))
    const sides = [this.#state.held, ...this.#state.calls.map((running) => running.sides ?? {})]
    const update = {
      state: JSON.stringify(this.#state),
      hashes: sides.flatMap((all) => Object.values(all).flatMap((side) => side?.hash ?? [])),
      parts: new Map(changed.map((name) => [name, now!.listings.get(name)?.part])),
      isFresh: old?.isEmpty,
    }
    const revision = await this.#store.snapshots.commit(this.#root, update, this.#changes)
    if (now) {
      this.#cache.delete(this.#root)
      this.#cache.set(this.#root, { revision, snapshot: now })
      if (this.#cache.size > MAX_CACHED) this.#cache.delete(this.#cache.keys().next().value!)
    }
    return this.#result
  }

  #find({ id }: RecordedCall): RunningCall | undefined {
    return this.#state.calls.find(({ call }) => call.id === id)
  }

  async #load(): Promise<Snapshot> {
    const cached = this.#cache.get(this.#root)
    if (!this.#head?.revision || !this.#state.scannedAt) return new Snapshot()
    if (cached?.revision === this.#head.revision) return cached.snapshot
    const parts = await this.#store.snapshots.parts(this.#root)
    return new Snapshot(new Map(parts?.entries().map(([name, part]) => [name, new Listing(part)])))
  }

  /** Undefined if the folder is too large. */
  async #scan(old: Snapshot, written: string[]): Promise<Scan | undefined> {
    const state = this.#state
    if (state.refusal && Date.now() - state.refusal.time < REFUSAL_MS) return undefined
    try {
      return await scan(this.#context, this.#root, old, state.rules, written)
    } catch (error) {
      if (!(error instanceof FolderTooLarge)) throw error
      const message = `Commands in ${this.#root} are not recorded, because ${error.message}. File tools still are.`
      state.refusal = { time: Date.now(), message }
      return undefined
    }
  }

  /** Logs what a scan found, less what is known. Returns the paths whose changes an interrupted edit hides. */
  async #attribute(
    old: Snapshot,
    { snapshot, differences }: Scan,
    logged: readonly LogEntry[],
    racing: readonly LogEntry[],
    isHere: (path: string) => boolean,
    ending: RunningCall | undefined,
  ): Promise<string[]> {
    const sideIn = (path: string, entry: ListedEntry | undefined) => entry && sideOf(path, entry)
    const now = (path: string) => (differences.has(path) ? differences.get(path)!.after : snapshot.at(path))
    function earlier(path: string) {
      if (!isHere(path) || (now(path) === 'unknown' && statOf(path))) return 'elsewhere'
      const entry = old.at(path)
      return entry === 'unknown' ? entry : sideIn(path, entry)
    }
    const baseline: Sides = new Map(differences.entries().map(([path, { before }]) => [path, sideIn(path, before)]))
    for (const [path, side] of toSides(this.#state.held)) baseline.set(path, side)
    const finished = logged.filter(({ change }) => !change!.unfinished)
    for (const [position, gaps] of replay(baseline, finished, earlier)) await this.#log(gaps, ending, position)

    // A path that an edit is writing may have been read on either side of it, so it waits for the next scan.
    const busy = new Set(pathsOf(racing.filter(({ change }) => !change?.isRemote)).filter(isHere))
    this.#state.held = {}
    for (const path of busy) {
      const side = baseline.has(path) ? baseline.get(path) : earlier(path)
      if (typeof side !== 'string') this.#state.held[path] = side ?? null
    }
    const replayed = new Set(pathsOf(finished))
    const expected = new Set(
      racing.flatMap(({ change }) => change?.files.flatMap(sidesOf) ?? []).map(({ hash }) => hash),
    )
    // A recorded file may have moved aside for a new one, as under `sed -i.bak`.
    const recorded = new Set([
      ...differences.values().flatMap(({ before }) => (before ? [identityOf(before)] : [])),
      ...baseline.values().map((side) => side?.hash),
    ])
    const hidden: string[] = []
    const rest: Transition[] = []
    for (const [path, before] of baseline) {
      const entry = now(path)
      const after = entry === 'unknown' ? undefined : sideIn(path, entry)
      const difference = differences.get(path)
      // The size is all that tells of a file that was too large to keep.
      const isUnkept =
        difference && !replayed.has(path) && after && after.type !== 'folder' && !(after.hash && before?.hash)
      if (isSameSide(before, after) && !isUnkept) continue
      const source = difference?.after ?? difference?.before
      const isBornEarlier = source && source.bornAt > 0 && source.bornAt < this.#state.scannedAt - CLOCK_SLACK_MS
      // A file that had only just been made may share its time of birth with the next to get its inode.
      const identity = source && (after || isBornEarlier || !source.isRacy) ? identityOf(source) : undefined
      const isOlder = isBornEarlier && !recorded.has(identityOf(source)) && !recorded.has(source.hash)
      // Another name of a file is no one's only copy.
      const isMovedIn = !before && !replayed.has(path) && after?.type === 'file' && isOlder && statOf(path)?.nlink === 1
      if (!busy.has(path)) rest.push({ before, after, identity, isMovedIn })
      else if (after?.hash && !expected.has(after.hash)) hidden.push(path)
    }
    await this.#log(rest, ending)
    return hidden
  }

  /**
   * What is found before its owner ends is logged as nobody's, with the call's id. The call adopts it at its end.
   * One that was denied never ends, and must not own what a person did meanwhile.
   */
  async #log(transitions: readonly Transition[], ending: RunningCall | undefined, before?: number): Promise<void> {
    const running = [...this.#otherCalls, ...this.#state.calls.filter((other) => other === ending || isAlive(other))]
    const ownerOfFile = (file: FileChange) => {
      const paths = sidesOf(file).map(({ path }) => path)
      const isEarly = ending && before === undefined && predates(ending, file)
      return ownerOf(paths, isEarly ? running.filter((other) => other !== ending) : running, ending)
    }
    for (const [owner, files] of Map.groupBy(await filesOf(transitions, this.#store.changes), ownerOfFile)) {
      const isOwn = owner && owner === ending
      const change: ChangeSet = isOwn ? changeBy(owner.call, files) : nobodys(files, owner?.call.id)
      change.folder = this.#root
      this.#changes.push({ change, before })
      if (isOwn || !ending) this.#result.changes.push(change)
    }
  }

  async #compareFiles(running: RunningCall, logged: readonly LogEntry[]): Promise<void> {
    const baseline = toSides(running.sides!)
    const now = await this.#capture([...baseline.keys()])
    const finished = logged.filter(({ change }) => change && !change.unfinished && !change.isRemote)
    replay(baseline, finished, () => 'elsewhere')
    const transitions = [...baseline].map(([path, before]) => ({ before, after: now.get(path) }))
    const files = await filesOf(
      transitions.filter(({ before, after }) => !isSameSide(before, after)),
      this.#store.changes,
    )
    const own = files.filter((file) => !predates(running, file))
    if (own.length) this.#add(changeBy(running.call, own))
  }

  async #capture(paths: readonly string[]): Promise<Sides> {
    const sides: Sides = new Map()
    for (const path of paths) {
      const { side, bytes } = look(path, this.#context.limits.maxFileBytes, this.#store.changes) ?? {}
      if (bytes) await this.#store.snapshots.stage(this.#root, [contentOf(side!.hash!, bytes)])
      sides.set(path, side)
    }
    return sides
  }

  #adopt(change: ChangeSet, call: RecordedCall): void {
    const { kind, callId, turn, author, conversation } = change
    const isEdit = kind === 'edit' || kind === 'undo'
    const isNear = () => change.files.flatMap(sidesOf).some(({ path }) => isWithin(path, this.#root))
    const isOwn =
      callId === call.id || (isEdit && !turn && call.adopts?.some((prefix) => author.startsWith(prefix)) && isNear())
    if (!isOwn || (conversation && callId === call.id && turn === idsOf(call).turn)) return
    if (kind === 'outside' && change.time < (call.ranFrom ?? 0)) return
    const claim = kind === 'outside' && ({ kind: 'command', author: call.author, label: call.label } as const)
    this.#add({ ...change, ...claim, ...idsOf(call) })
  }

  /** A call that never ended may have changed what is logged as nobody's under its id. */
  async #giveUp(isGiven: (running: RunningCall) => boolean): Promise<void> {
    const given = this.#state.calls.filter(isGiven)
    this.#state.calls = this.#state.calls.filter((running) => !given.includes(running))
    for (const running of given) {
      const { call, since, notes, sides, isPaused } = running
      const logged = [...(await this.#store.changes.find({ after: since })), ...this.#changes]
      // This scan gave nothing to a call that it found dead.
      const mayOwn = (change: ChangeSet) =>
        change.callId === call.id ||
        (!isAlive(running) && !sides && !isPaused && this.#changes.some((made) => made.change === change))
      const unclaimed = logged.filter(({ change }) => change?.kind === 'outside' && mayOwn(change))
      if (unclaimed.length) {
        const ids = unclaimed.map(({ change }) => change!.id).join(', ')
        addNote(
          notes,
          'not-recorded',
          `"${call.label}" never reported its end. What changed after it began is listed apart, as ${ids}.`,
        )
      }
      if (notes.length) this.#changes.push({ change: { ...changeBy(call, []), folder: this.#root, notes } })
    }
  }

  #add(change: ChangeSet): void {
    this.#changes.push({ change })
    this.#result.changes.push(change)
  }

  /** Stores notes with the call's last change, or by themselves. */
  #report(call: RecordedCall, notes: ChangeNote[]): void {
    if (!notes.length) return
    const own = this.#result.changes.findLast(({ kind }) => kind === 'command')
    if (own) own.notes = [...(own.notes ?? []), ...notes]
    else this.#add({ ...changeBy(call, []), folder: this.#root, notes })
    this.#result.notes.push(...notes.filter(({ code }) => code !== 'too-many-files'))
  }

  #tellOnce(call: RecordedCall): void {
    const { refusal, told } = this.#state
    if (!refusal || call.paths || told.includes(conversationOf(call))) return
    this.#state.told = [...told, conversationOf(call)].slice(-MAX_TOLD)
    this.#result.notes.push({ code: 'too-many-files', message: refusal.message })
  }
}

const nobodys = (files: FileChange[], callId: string | undefined): ChangeSet => ({
  id: newChangeId(),
  kind: 'outside',
  author: 'outside',
  time: Date.now(),
  label: 'Changed outside any call',
  ...(callId !== undefined && { callId }),
  files,
})

/** A tool may write through a link or replace it, and makes the folders that are missing. */
function pathsOfTool({ folder, paths = [] }: RecordedCall): string[] {
  const all = paths.map((path) => resolve(folder, path)).flatMap((path) => [sidePath(path), realPath(path)])
  return [...new Set(all.flatMap((path) => [path, ...foldersAbove(path).filter((above) => !statOf(above))]))]
}
