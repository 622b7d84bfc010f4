import { messageOf } from '../errors.ts'
import type { Cursor, Store } from '../ports.ts'
import { decodeEntry, encodeEntry, type EventCodec } from './codec.ts'

/** State that is nothing but the sum of its events. */
export interface Replayable<Event> {
  /** Hints only save work. They are not stored. */
  apply(event: Event, ...hints: unknown[]): void
  /** One event that rebuilds the whole state. */
  checkpoint(): Event
  /** Set while the events so far hold text that the state no longer needs, and that must not stay stored. */
  hasDroppedText?: boolean
}

const MAX_ENTRIES = 256
/** Replaying even the smallest entry takes as long as loading this much of a checkpoint. */
const ENTRY_COST_BYTES = 4096
const MIN_TAIL_BYTES = 256 * 1024

export const randomUint32 = (): number => Math.floor(Math.random() * 2 ** 32)

/** Keeps a state in step with its log in the store: a checkpoint, then the events since. It never rejects. */
export class Journal<Event, State extends Replayable<Event>> {
  state: State
  /** Why the store lacks part of the state, while it does. */
  failure: string | undefined
  readonly #store: Store
  readonly #key: string
  readonly #codec: EventCodec<Event>
  readonly #createState: () => State
  #cursor: Cursor | undefined
  #unsaved: Event[] = []
  #checkpointBytes = 0
  #tailBytes = 0

  constructor(store: Store, key: string, codec: EventCodec<Event>, createState: () => State) {
    this.#store = store
    this.#key = key
    this.#codec = codec
    this.#createState = createState
    this.state = createState()
  }

  record(...[event, ...hints]: Parameters<State['apply']>): void {
    this.state.apply(event, ...hints)
    this.#unsaved.push(event)
  }

  /** Applies what other processes, or an earlier one, have stored. */
  async catchUp(): Promise<void> {
    // After a failure this state has left the stored one, whose later events would not fit it.
    if (this.failure) return
    const log = await this.#store.read(this.#key, this.#cursor).catch(() => null)
    if (log === null) return
    // A log that was evicted or forgotten must not come back from memory.
    if (this.#cursor && log?.cursor.epoch !== this.#cursor.epoch) this.#reset()
    if (!log) return
    try {
      let position = this.#cursor?.length ?? 0
      for (const entry of log.entries) {
        for (const event of decodeEntry(this.#codec, entry, log.cursor.epoch + position)) this.state.apply(event)
        this.#count(entry, position++ === 0)
      }
      if (position !== log.cursor.length) throw new RangeError('An entry is missing')
      this.#cursor = log.cursor
    } catch {
      // Forgetting a damaged log costs refusals; trusting half of it could cost a wrong edit.
      await this.erase()
    }
  }

  async save(): Promise<void> {
    const events = this.#unsaved
    if (!events.length && !this.state.hasDroppedText) return
    this.#unsaved = []
    try {
      if (!(await this.#append(events))) await this.#restart()
      this.failure = undefined
    } catch (error) {
      this.#cursor = undefined
      this.failure = messageOf(error)
    }
  }

  async erase(): Promise<void> {
    this.#reset()
    await this.#store.remove?.(this.#key).catch(() => {})
  }

  /** Moves another key's state to this one, in place of its own. */
  async takeOver(other: this): Promise<void> {
    this.#cursor = undefined
    this.state = other.state
    this.#unsaved = [this.state.checkpoint()]
    await this.save()
    await other.erase()
  }

  #reset(): void {
    this.state = this.#createState()
    this.#cursor = undefined
    this.#unsaved = []
  }

  async #append(events: Event[]): Promise<boolean> {
    const end = this.#cursor
    if (!end || end.length >= MAX_ENTRIES || this.state.hasDroppedText) return false
    if (this.#tailBytes > Math.max(MIN_TAIL_BYTES, this.#checkpointBytes / 2)) return false
    const entry = encodeEntry(this.#codec, events, end.epoch + end.length)
    if (!(await this.#store.append(this.#key, end, entry))) return false
    this.#cursor = { epoch: end.epoch, length: end.length + 1 }
    this.#count(entry, false)
    return true
  }

  async #restart(): Promise<void> {
    const epoch = randomUint32()
    const entry = encodeEntry(this.#codec, [this.state.checkpoint()], epoch)
    this.#count(entry, true)
    await this.#store.restart(this.#key, epoch, entry)
    this.#cursor = { epoch, length: 1 }
    this.state.hasDroppedText = false
  }

  #count(entry: Uint8Array, isCheckpoint: boolean): void {
    if (isCheckpoint) this.#checkpointBytes = entry.length
    this.#tailBytes = isCheckpoint ? 0 : this.#tailBytes + entry.length + ENTRY_COST_BYTES
  }
}
