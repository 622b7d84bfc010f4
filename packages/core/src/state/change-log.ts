import { keysOf } from '../change/change-set.ts'
import type { Content } from '../change/content.ts'
import { messageOf } from '../errors.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import type { ChangeRecord, ChangeStore } from '../ports.ts'

/** Enough for every undo step of a file, each with its undo, among the changes of others. */
const MAX_CHANGES_LOOKED_AT = 10 * MAX_UNDO_STEPS
const MAX_UNSAVED = 4 * MAX_UNDO_STEPS

/** By id. */
export type LoadedChanges = Map<string, { record: ChangeRecord; keys: Set<string> } | undefined>

/** The store's changes, and those that it has so far failed to take. It never rejects. */
export class ChangeLog {
  /** Why the store lacks some of the changes, while it does. */
  failure: string | undefined
  readonly #store: ChangeStore
  /** Oldest first. One with no record is to be removed. */
  readonly #unsaved = new Map<string, { record?: ChangeRecord; contents: Content[] }>()

  constructor(store: ChangeStore) {
    this.#store = store
  }

  hash(bytes: Uint8Array): string {
    return this.#store.hash(bytes)
  }

  put(record: ChangeRecord, contents: readonly Content[] = []): Promise<void> {
    const earlier = this.#unsaved.get(record.id)?.contents ?? []
    this.#unsaved.set(record.id, { record, contents: [...earlier, ...contents] })
    return this.#save()
  }

  remove(id: string): Promise<void> {
    this.#unsaved.set(id, { contents: [] })
    return this.#save()
  }

  async get(id: string): Promise<ChangeRecord | undefined> {
    return this.#unsaved.has(id) ? this.#unsaved.get(id)!.record : this.#store.get(id).catch(() => undefined)
  }

  /** The finished changes of a file, newest first. Whoever asks about many files passes one `loaded` for all. */
  async *ofFile(keys: readonly string[], loaded: LoadedChanges = new Map()): AsyncGenerator<ChangeRecord> {
    const saved = await this.#store.idsOf(keys, MAX_CHANGES_LOOKED_AT).catch(() => [])
    for (const id of new Set([...[...this.#unsaved.keys()].reverse(), ...saved])) {
      if (!loaded.has(id)) {
        const record = await this.get(id)
        loaded.set(id, record && !record.unfinished ? { record, keys: new Set(keysOf(record.files)) } : undefined)
      }
      const change = loaded.get(id)
      if (change && keys.some((key) => change.keys.has(key))) yield change.record
    }
  }

  async unfinishedOf(keys: readonly string[]): Promise<string[]> {
    return (await this.#store.unfinishedOf(keys).catch(() => [])).filter((id) => !this.#unsaved.has(id))
  }

  async content(hash: string): Promise<Uint8Array | undefined> {
    const unsaved = this.#unsaved.values().flatMap(({ contents }) => contents)
    return unsaved.find((content) => content.hash === hash)?.bytes() ?? this.#store.content(hash).catch(() => undefined)
  }

  async #save(): Promise<void> {
    try {
      for (const [id, entry] of this.#unsaved) {
        await (entry.record ? this.#store.put(entry.record, entry.contents) : this.#store.remove(id))
        if (this.#unsaved.get(id) === entry) this.#unsaved.delete(id)
      }
      this.failure = undefined
    } catch (error) {
      this.failure = messageOf(error)
      if (this.#unsaved.size > MAX_UNSAVED) this.#unsaved.delete(this.#unsaved.keys().next().value!)
    }
  }
}
