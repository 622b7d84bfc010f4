import { parseAnchor } from '../anchors/anchor.ts'
import type { Call } from '../call.ts'
import { HashlineError } from '../errors.ts'
import type { FileHandle, Store } from '../ports.ts'
import type { Row } from '../row.ts'
import type { Member, Transaction } from '../state/history.ts'
import { randomUint32 } from '../state/journal.ts'
import { Locks } from '../state/locks.ts'
import { createMemoryStore } from '../state/memory-store.ts'
import type { FindEncoding } from '../text/encoding.ts'
import { Background } from './background.ts'
import { catchUp } from './catch-up.ts'
import { lockAll } from './locking.ts'
import { OpenFile } from './open-file.ts'
import { agentKeyOf, type AgentJournal, fileKeysOf, Records } from './records.ts'
import { examine, recover } from './recovery.ts'

export interface WorkspaceOptions {
  /** Defaults to one in memory. */
  store?: Store
  /** Gives each file's 32-bit hash seed. Random by default; a test can fix it. */
  salt?: () => number
  /**
   * For a long-running host: lets a call return before what it showed is stored, such as `setImmediate`.
   * A write is still journalled first. Await `idle` before closing the store.
   */
  defer?: (task: () => void) => unknown
}

/** The files that a call holds, by each path that leads to one. Two paths may give the same file. */
export type OpenFiles = ReadonlyMap<string, OpenFile>

interface Opening {
  /** The encoding that the call names for the files. */
  encoding?: string
  /** A change whose other files must be held along with this one. */
  along?: (file: OpenFile) => Transaction | undefined
}

/** A path as the call is to know it, and where it leads. */
type Resolved = [path: string, handle: FileHandle]

/** Lends out locked files, with what is known of them brought up to date before and saved after. */
export class Workspace {
  /** Tells this editor's edits from those before a restart. */
  readonly run = randomUint32()
  readonly startedAt = Date.now()
  readonly #store: Store
  readonly #records: Records
  readonly #locks = new Locks()
  readonly #background: Background
  readonly #findEncoding: FindEncoding | undefined

  constructor(
    { store = createMemoryStore(), salt = randomUint32, defer }: WorkspaceOptions,
    findEncoding?: FindEncoding,
  ) {
    this.#store = store
    this.#records = new Records(store, salt)
    this.#background = new Background(defer)
    this.#findEncoding = findEncoding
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
    task: (files: OpenFiles) => Promise<Result> | Result,
    { encoding, along }: Opening = {},
  ): Promise<Result> {
    const wanted = await resolveAll(paths, call)
    const tried = new Set<string>()
    const untried = (transactions: (Transaction | undefined)[]) =>
      transactions
        .flatMap((transaction) => transaction?.members ?? [])
        .filter(([path]) => !tried.has(path) && tried.add(path))

    // Only a file's record tells which others go with it, and all must be locked at once.
    for (;;) {
      const outcome = await this.#holding(wanted, call, async (files) => {
        const held = [...new Set(files.values())]
        const interrupted = untried(held.map(({ state }) => state.intent?.transaction))
        if (interrupted.length) return { members: interrupted }
        await this.#recover(held)
        const own = new Set(paths.map((path) => files.get(path)))
        const findEncoding = this.#findEncoding
        await Promise.all(
          held.map((file) => catchUp(file, { findEncoding, encoding: own.has(file) ? encoding : undefined })),
        )
        call.signal?.throwIfAborted()
        const members = untried(paths.map((path) => along?.(files.get(path)!)))
        return members.length ? { members } : { result: await task(files) }
      })
      if (!outcome.members) return outcome.result
      for (const member of outcome.members) wanted.push(...(await resolveMember(member, call)))
    }
  }

  withAgent<Result>(call: Pick<Call, 'agent'>, task: (agent: AgentJournal) => Result): Promise<Result> {
    return this.#holding([], call as Call, async (_files, agent) => task(agent))
  }

  async retract(rows: readonly Row[], call: Call): Promise<void> {
    const byPath = Map.groupBy(rows, (row) => row.path)
    if (!byPath.size) return
    await this.#holding(await resolveAll([...byPath.keys()], call), call, async (files) => {
      for (const [path, file] of files) {
        const anchors = byPath.get(path)!.map(({ anchor }) => parseAnchor(anchor))
        if (file.state.isTracked) file.log({ type: 'retracted', agent: call.agent, step: call.step, anchors })
      }
    })
  }

  /**
   * A file that was just written must be read once more before its version can be trusted.
   * Doing that while the model thinks spares the next call.
   */
  rereadSoon({ path, handle, call }: OpenFile): void {
    this.#background.afterTick(handle.key, () => this.withFile(path, call, () => {}))
  }

  idle(): Promise<void> {
    return this.#background.idle()
  }

  /** The agent is locked too, so that no two of its calls hand out one anchor in different files. */
  async #holding<Result>(
    wanted: readonly Resolved[],
    call: Call,
    task: (files: OpenFiles, agent: AgentJournal) => Promise<Result>,
  ): Promise<Result> {
    for (const [, { key }] of wanted) this.#background.cancel(key)
    const keys = [...wanted.flatMap(([, handle]) => fileKeysOf(handle)), agentKeyOf(call.agent)]
    const release = await lockAll(this.#locks, this.#store, keys, call.signal)
    const agent = await this.#records.ofAgent(call.agent)
    const byKey = new Map<string, OpenFile>()
    try {
      for (const [path, handle] of wanted) {
        if (byKey.has(handle.key)) continue
        byKey.set(handle.key, new OpenFile(path, handle, await this.#records.ofFile(handle), agent, call))
      }
      return await task(new Map(wanted.map(([path, { key }]) => [path, byKey.get(key)!])), agent)
    } finally {
      // The locks are held until the save, so that no other process hands out other anchors meanwhile.
      await this.#background.finish(async () => {
        for (const { record } of byKey.values()) await this.#records.save(record)
        await agent.save()
        release()
      })
    }
  }

  async #recover(files: readonly OpenFile[]): Promise<void> {
    const pending = files.filter(({ state }) => state.intent)
    for (const group of Map.groupBy(pending, (file) => file.state.intent!.transaction?.id ?? file).values()) {
      await recover(await Promise.all(group.map((file) => examine(file, this.#findEncoding))))
    }
  }
}

const resolveAll = (paths: readonly string[], { fs }: Call): Promise<Resolved[]> =>
  Promise.all(Array.from(new Set(paths), async (path): Promise<Resolved> => [path, await fs.resolve(path)]))

/** The file goes by the name that the change gave it, if that leads there from this call's folder too. */
async function resolveMember([path, name]: Member, { fs }: Call): Promise<Resolved[]> {
  const handle = await fs.resolve(path).catch((cause: unknown) => {
    if (!(cause instanceof HashlineError)) throw cause
    const message = `The file's last change also covers a file that this call cannot reach. ${cause.message}`
    throw new HashlineError('E_ACCESS', message, { cause })
  })
  const named = await fs.resolve(name).catch(() => undefined)
  return named?.key === handle.key
    ? [
        [name, handle],
        [path, handle],
      ]
    : [[path, handle]]
}
