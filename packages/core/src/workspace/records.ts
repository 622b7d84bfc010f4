import type { FileHandle, Store } from '../ports.ts'
import { AgentMemory, type ShownRows, shownRowsCodec } from '../state/agent-memory.ts'
import { fileCodec, type FileEvent } from '../state/events.ts'
import { FileState } from '../state/file-state.ts'
import { Journal } from '../state/journal.ts'
import { LruMap } from '../state/lru-map.ts'
import type { Encoding } from '../text/encoding.ts'
import type { Text } from '../text/text.ts'

const MAX_CACHED_FILES = 256
const MAX_CACHED_BYTES = 128 * 1024 * 1024
const MAX_CACHED_AGENTS = 32

export interface FileRecord {
  key: string
  journal: Journal<FileEvent, FileState>
  /** How the bytes on disk were last turned into UTF-8, unless they were taken as they are. */
  encoding?: Encoding
  /** Of texts that are stored as they are. */
  hashes: WeakMap<Text, string>
  /** While the file has this version and this named encoding, it need not be read to know that it holds this text. */
  verified?: { version: string; encoding: string | undefined; text: WeakRef<Text> }
}

export type AgentJournal = Journal<ShownRows, AgentMemory>

export const fileKeysOf = ({ key, aliases = [] }: FileHandle): string[] => [key, ...aliases].map((id) => `file:${id}`)

export const agentKeyOf = (agent: string): string => `shown:${agent}`

/** What is known of files and agents, kept in memory between calls. Use a record only under its lock. */
export class Records {
  readonly #store: Store
  readonly #newSalt: () => number
  readonly #files = new LruMap<FileRecord>(MAX_CACHED_FILES, MAX_CACHED_BYTES)
  readonly #agents = new LruMap<AgentJournal>(MAX_CACHED_AGENTS)

  constructor(store: Store, newSalt: () => number) {
    this.#store = store
    this.#newSalt = newSalt
  }

  async ofAgent(agent: string): Promise<AgentJournal> {
    const key = agentKeyOf(agent)
    const journal = this.#agents.get(key) ?? this.blankAgent(key)
    await journal.catchUp()
    return this.#agents.set(key, journal)
  }

  async ofFile(handle: FileHandle): Promise<FileRecord> {
    const [key, ...aliases] = fileKeysOf(handle)
    const record = await this.#load(key!)
    for (const alias of aliases) {
      if (record.journal.state.isTracked) break
      const { journal } = await this.#load(alias)
      if (journal.state.isTracked) await record.journal.takeOver(journal)
    }
    return record
  }

  async save(record: FileRecord): Promise<void> {
    await record.journal.save()
    const { state } = record.journal
    if (state.isTracked) this.#files.set(record.key, record, state.memoryBytes)
  }

  blankAgent(key: string): AgentJournal {
    return new Journal(this.#store, key, shownRowsCodec, () => new AgentMemory())
  }

  blankFile(key: string): FileRecord {
    return {
      key,
      hashes: new WeakMap(),
      journal: new Journal(this.#store, key, fileCodec, () => new FileState(this.#newSalt())),
    }
  }

  async #load(key: string): Promise<FileRecord> {
    const record = this.#files.get(key) ?? this.blankFile(key)
    await record.journal.catchUp()
    return record
  }
}
