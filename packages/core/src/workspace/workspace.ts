import { parseAnchor } from '../anchors/anchor.ts'
import type { Call } from '../call.ts'
import { entriesOf } from '../change/steps.ts'
import { HashlineError, type Warning } from '../errors.ts'
import type { FileHandle, Store } from '../ports.ts'
import { printWarnings } from '../present/sheet.ts'
import type { Row } from '../results.ts'
import { ChangeLog } from '../state/change-log.ts'
import { changesInLogs } from '../state/changes-in-logs.ts'
import { randomUint32 } from '../state/journal.ts'
import { Locks } from '../state/locks.ts'
import { createMemoryStore } from '../state/memory-store.ts'
import { Background } from './background.ts'
import { catchUp } from './catch-up.ts'
import { Disk, pathOfHandle, resolveExactly } from './disk.ts'
import { inherit } from './inherit.ts'
import { OpenFile } from './open-file.ts'
import { agentKeyOf, type AgentJournal, fileKeysOf, Records } from './records.ts'
import { mend } from './transaction.ts'
import { upgrade } from './upgrade.ts'

export interface WorkspaceOptions {
  /** Defaults to one in memory. */
  store?: Store
  /** Gives each file's 32-bit hash seed. Random by default; a test can fix it. */
  salt?: () => number
  /**
   * For a long-running host: lets a call return before what it showed is stored, such as `setImmediate`.
   * A change is still logged first. Await `idle` before closing the store.
   */
  defer?: (task: () => void) => unknown
}

/** The files that a call holds as text, by each path that leads to one. Two paths may give the same file. */
export type OpenFiles = ReadonlyMap<string, OpenFile>

/** All that a call has locked. */
export interface Hold {
  files: OpenFiles
  disk: Disk
  /** Lends the cached state of a file that was locked as an entry, without looking at the file. */
  withCached(path: string, task: (file: OpenFile) => Promise<void>): Promise<void>
}

interface Opening {
  /** The encoding that the call names for the files. */
  encoding?: string
  /** Exact paths to lock too, and not to load: they may be links, binary or many. */
  entries?: readonly string[]
  /** A write may take long, and hands out few anchors, so it keeps no other process with its agent's name waiting. */
  writes?: boolean
  /** The call goes on to ask someone, so saving and unlocking are not put off. */
  unlocksAtOnce?: boolean
}

interface Wanted extends Pick<Opening, 'writes' | 'unlocksAtOnce'> {
  named?: ReadonlyMap<string, FileHandle>
  entries?: readonly FileHandle[]
}

/** Another process with this agent's name may be stopped, and its lock only keeps the agent's files' anchors apart. */
const AGENT_PATIENCE_MS = 2000
/** A smaller file is read in less time than it takes to lock it. */
const MIN_REREAD_BYTES = 256 * 1024

/** By which a file's changes are found in the log. */
export const historyKeysOf = (handle: FileHandle): string[] => [
  ...new Set([handle.key, pathOfHandle(handle), ...(handle.aliases ?? [])]),
]

/** Lends out locked files, with what is known of them brought up to date before and saved after. */
export class Workspace {
  /** Tells this editor's edits from those before a restart. */
  readonly run = randomUint32()
  readonly startedAt = Date.now()
  readonly log: ChangeLog
  readonly #store: Store
  readonly #records: Records
  readonly #locks = new Locks()
  readonly #background: Background
  /** Only a call that can tell of it mends an interrupted change. */
  readonly #notices = new WeakMap<Call, Map<string, string | undefined>>()

  constructor({ store = createMemoryStore(), salt = randomUint32, defer }: WorkspaceOptions) {
    this.#store = store
    this.log = new ChangeLog(store.changes ?? changesInLogs(store))
    this.#records = new Records(store, salt)
    this.#background = new Background(defer)
  }

  /** Runs a tool, and adds to its result or refusal what it did about interrupted changes. */
  async telling<Result extends { warnings: Warning[]; text?: string }>(
    given: Call,
    tool: (call: Call) => Promise<Result>,
  ): Promise<Result> {
    const call = { ...given }
    const notices = new Map<string, string | undefined>()
    this.#notices.set(call, notices)
    const warningsOf = () =>
      [...notices.values()].flatMap((message): Warning[] => (message ? [{ code: 'W_INTERRUPTED', message }] : []))
    try {
      const result = await tool(call)
      const warnings = warningsOf()
      if (result.text !== undefined) result.text += printWarnings(warnings)
      return { ...result, warnings: [...result.warnings, ...warnings] }
    } catch (error) {
      if (error instanceof HashlineError) error.message += printWarnings(warningsOf())
      throw error
    }
  }

  /** Refuses unless the path is a text file. */
  withFile<Result>(
    path: string,
    call: Call,
    task: (file: OpenFile) => Promise<Result> | Result,
    encoding?: string,
  ): Promise<Result> {
    function run(files: OpenFiles) {
      const file = files.get(path)!
      if (file.problem) throw file.problem
      return task(file)
    }
    return this.withFiles([path], call, run, { encoding })
  }

  /** A file that cannot be used is lent too, with its `problem`. */
  async withFiles<Result>(
    paths: readonly string[],
    call: Call,
    task: (files: OpenFiles, hold: Hold) => Promise<Result> | Result,
    { encoding, entries = [], ...manner }: Opening = {},
  ): Promise<Result> {
    const [named, exact] = [await resolveAll(paths, call), await resolveEntries(entries, call)]
    const notices = this.#notices.get(call)
    for (;;) {
      const outcome = await this.#holding({ named, entries: exact, ...manner }, call, async (hold) => {
        const held = [...new Set(hold.files.values())]
        for (const file of held) await upgrade(file, this.log)
        const unfinished = notices
          ? await this.log.unfinishedOf([...named.values(), ...exact].flatMap(historyKeysOf))
          : []
        const interrupted = unfinished.find((id) => !notices!.has(id))
        if (interrupted) return { interrupted }
        await Promise.all(held.map((file) => catchUp(file, encoding)))
        // Once more, for a file that has just returned to what its old undo steps left.
        for (const file of held) await upgrade(file, this.log)
        held.forEach(inherit)
        call.signal?.throwIfAborted()
        return { result: await task(hold.files, hold) }
      })
      if (!outcome.interrupted) return outcome.result as Result
      // It has files of its own, which must all be locked at once.
      notices!.set(outcome.interrupted, await this.#mend(outcome.interrupted, call))
    }
  }

  async mend(entries: readonly string[], given: Call): Promise<Warning[]> {
    const open = (call: Call) => this.withFiles([], call, () => ({ warnings: [] }), { entries })
    return (await this.telling(given, open)).warnings
  }

  withAgent<Result>(call: Pick<Call, 'agent'>, task: (agent: AgentJournal) => Result): Promise<Result> {
    return this.#holding({}, call as Call, async (_hold, agent) => task(agent))
  }

  async retract(rows: readonly Row[], call: Call): Promise<void> {
    const byPath = Map.groupBy(rows, (row) => row.path)
    if (!byPath.size) return
    await this.#holding({ named: await resolveAll([...byPath.keys()], call) }, call, async ({ files }) => {
      for (const [path, file] of files) {
        const anchors = byPath.get(path)!.map(({ anchor }) => parseAnchor(anchor))
        if (file.state.isTracked) file.log({ type: 'retracted', agent: call.agent, step: call.step, anchors })
      }
    })
  }

  /**
   * A file that was just written must be read once more before its version can be trusted.
   * Doing that while the model thinks spares the next call, if the file is large.
   */
  rereadSoon({ path, handle, call, text }: OpenFile): void {
    if (text.size < MIN_REREAD_BYTES) return
    this.#background.afterTick(handle.key, () => this.withFile(path, { ...call }, () => {}))
  }

  idle(): Promise<void> {
    return this.#background.idle()
  }

  /** Resolves to what the caller must be told. Trouble with the change's other files does not stop the call. */
  async #mend(id: string, call: Call): Promise<string | undefined> {
    try {
      const awaited = await resolveAll((await this.log.get(id))?.awaits ?? [], call)
      await this.#holding({ named: awaited }, call, async ({ files }) => {
        for (const file of files.values()) await upgrade(file, this.log)
      })
      const entries = await resolveEntries(entriesOf((await this.log.get(id))?.files ?? []), call)
      return await this.#holding({ entries, writes: true }, call, async ({ disk }) => {
        const change = await this.log.get(id)
        return change?.unfinished && mend(disk, this.log, change, !call.dryRun)
      })
    } catch (error) {
      if (!(error instanceof HashlineError)) throw error
      return `This file is part of an interrupted change, which this call could not mend. ${error.message}`
    }
  }

  async #holding<Result>(
    { named = new Map(), entries = [], writes = false, unlocksAtOnce }: Wanted,
    call: Call,
    task: (hold: Hold, agent: AgentJournal) => Promise<Result>,
  ): Promise<Result> {
    const handles = [...entries, ...named.values()]
    for (const { key } of handles) this.#background.cancel(key)
    const release = await this.#lock([...new Set(handles.flatMap(fileKeysOf))].sort(), call, writes)
    const agent = await this.#records.ofAgent(call.agent)
    const byKey = new Map<string, OpenFile>()
    const open = async (path: string, handle: FileHandle) =>
      byKey.get(handle.key) ?? new OpenFile(path, handle, await this.#records.ofFile(handle), agent, call)
    try {
      for (const [path, handle] of named) byKey.set(handle.key, await open(path, handle))
      const files = new Map(Array.from(named, ([path, { key }]) => [path, byKey.get(key)!]))
      const disk = new Disk(call.fs, this.log, [...byKey.values().map(({ handle }) => handle), ...entries])
      const withCached: Hold['withCached'] = async (path, use) => {
        const file = await open(path, await disk.handle(path))
        await use(file)
        await this.#records.save(file.record)
      }
      return await task({ files, disk, withCached }, agent)
    } finally {
      // The locks are held until the save, so that no other process hands out other anchors meanwhile.
      const finish = async () => {
        for (const { record } of byKey.values()) await this.#records.save(record)
        await agent.save()
        release()
      }
      await (unlocksAtOnce ? finish() : this.#background.finish(finish))
    }
  }

  /**
   * The store's locks come first, so that a call that waits for another process holds up none in this one.
   * The agent is locked last, so that no two of its calls hand out one anchor in different files.
   */
  async #lock(keys: readonly string[], { agent, signal }: Call, writes: boolean): Promise<() => void> {
    const store = this.#store
    const releases: (() => void)[] = []
    const release = () => releases.forEach((releaseOne) => releaseOne())
    try {
      if (store.lockAll) releases.push(await store.lockAll(keys, signal))
      else for (const key of keys) releases.push(await store.lock(key, signal))
    } catch (error) {
      // A broken store must not stop edits. The version check on the write still guards them.
      if (error instanceof HashlineError || signal?.aborted) {
        release()
        throw error
      }
    }
    const agentKey = agentKeyOf(agent)
    for (const key of [...keys, agentKey]) releases.push(await this.#locks.acquire(key))
    if (writes) return release
    // Only a store with `lockAll` is known to stop waiting, and not every host has timers.
    const patience = store.lockAll && AbortSignal.timeout(AGENT_PATIENCE_MS)
    releases.push(await store.lock(agentKey, patience).catch(() => () => {}))
    return release
  }
}

async function resolveAll(paths: readonly string[], { fs }: Call): Promise<Map<string, FileHandle>> {
  return new Map(await Promise.all(Array.from(new Set(paths), async (path) => [path, await fs.resolve(path)] as const)))
}

async function resolveEntries(paths: readonly string[], { fs }: Call): Promise<FileHandle[]> {
  return (await Promise.all(paths.map((path) => resolveExactly(fs, path)))).flatMap((handle) => handle ?? [])
}
