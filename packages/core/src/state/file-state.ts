import type { Anchor } from '../anchors/anchor.ts'
import { AnchorTable, type Placement, type TableData } from '../anchors/table.ts'
import { type Change, invertHunks } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { Content } from './content.ts'
import { type Author, History, type HistoryData } from './history.ts'
import type { Replayable } from './journal.ts'
import { LruMap } from './lru-map.ts'
import { type Marks, Seen, type SeenData } from './seen.ts'

/** A write that is about to happen. */
export interface Intent {
  action: 'edit' | 'undo'
  change: Change
  author: Author
  /** Whether outside changes separate it from the last edit. */
  followsDrift: boolean
}

/** These are stored, so a change to their shape or meaning needs a new store format. */
export type FileEvent =
  | Checkpoint
  | { type: 'intended'; intent: Intent }
  | { type: 'written' | 'abandoned' }
  | { type: 'changedOutside'; change: Change; candidates: [Anchor, number[]][] }
  | { type: 'anchored'; placements: Placement[] }
  | { type: 'marked'; agent: string; marks: Marks; step?: string }
  | { type: 'retracted'; agent: string; step?: string; anchors: Anchor[] }
  | { type: 'reclaimed' }

interface Checkpoint {
  type: 'checkpoint'
  bytes: Uint8Array
  lineCount: number
  anchors: TableData
  seen: [agent: string, SeenData][]
  history: HistoryData
  intent?: Intent
}

const MAX_AGENTS = 256
/** Rough heap costs, for bounding memory. */
const BYTES_PER_LINE = 12
const BYTES_PER_MAP_ENTRY = 64

/** All that is known of one file: its last content, its anchors, who has seen what, and its undo steps. */
export class FileState implements Replayable<FileEvent> {
  anchors = new AnchorTable(1)
  history = new History()
  /** The last write that was announced, until it is known to have happened or the file moves on. */
  intent: Intent | undefined
  #seen = new LruMap<Seen>(MAX_AGENTS)
  #content = new Content(new Uint8Array())

  get text(): Text {
    return this.#content.text
  }

  /** False until anything is known that a change to the file could invalidate. */
  get isTracked(): boolean {
    return this.#seen.entries().length > 0 || this.history.steps.length > 0
  }

  get memoryBytes(): number {
    const entries = this.#seen.entries().reduce((sum, [, seen]) => sum + seen.size, this.anchors.retired.size)
    const { size, lineCount } = this.text
    return size + this.history.bytes + lineCount * BYTES_PER_LINE + entries * BYTES_PER_MAP_ENTRY
  }

  holds(bytes: Uint8Array): boolean {
    return this.#content.equals(bytes)
  }

  seenBy(agent: string): Seen {
    return this.#seen.get(agent) ?? new Seen()
  }

  /** Takes the content of a file that is not tracked yet. Its first checkpoint will hold it. */
  adopt(text: Text): void {
    this.#content = new Content(text)
    this.anchors = new AnchorTable(text.lineCount)
  }

  /** `result` is the text that the event leads to, if the caller has it. */
  apply(event: FileEvent, result?: Text): void {
    switch (event.type) {
      case 'checkpoint':
        return this.#restore(event)
      case 'intended':
        return void (this.intent = event.intent)
      case 'written':
        return this.#completeWrite(result)
      case 'abandoned':
        return void (this.intent = undefined)
      case 'changedOutside':
        return this.#followOutsideChange(event.change, event.candidates, result)
      case 'anchored':
        return this.anchors.place(event.placements)
      case 'marked':
        return this.#seen.set(event.agent, this.seenBy(event.agent)).set(event.marks, event.step)
      case 'retracted':
        return this.seenBy(event.agent).retract(event.anchors, event.step)
      case 'reclaimed':
        return this.#reclaim()
    }
  }

  checkpoint(): Checkpoint {
    return {
      type: 'checkpoint',
      bytes: this.text.bytes(),
      lineCount: this.text.lineCount,
      anchors: this.anchors.toData(),
      seen: this.#seen.entries().map(([agent, seen]) => [agent, seen.toData()]),
      history: this.history.toData(),
      intent: this.intent,
    }
  }

  #restore(checkpoint: Checkpoint): void {
    this.#content = new Content(checkpoint.bytes)
    this.anchors = new AnchorTable(checkpoint.lineCount, checkpoint.anchors)
    this.history = new History(checkpoint.history)
    this.#seen = new LruMap(MAX_AGENTS)
    for (const [agent, data] of checkpoint.seen) this.#seen.set(agent, new Seen(data))
    this.intent = checkpoint.intent
  }

  #completeWrite(result: Text | undefined): void {
    if (!this.intent) throw new Error('A write was logged that was never announced')
    const { action, change, author, followsDrift } = this.intent
    const inverse = { patches: this.#content.patch(change.patches, result), hunks: invertHunks(change.hunks) }
    const retired = this.anchors.follow(change.hunks)
    if (action === 'undo') this.anchors.place(this.history.pop()?.anchors ?? [])
    else this.history.push({ author, inverse, anchors: retired }, followsDrift)
    this.seenBy(author.agent).forget(retired.map(([, anchor]) => anchor))
    this.intent = undefined
  }

  #followOutsideChange(change: Change, candidates: [Anchor, number[]][], result: Text | undefined): void {
    this.history.noteOutsideChange(this.#content.patch(change.patches, result))
    this.anchors.follow(change.hunks, new Map(candidates))
    this.intent = undefined
  }

  #reclaim(): void {
    const anchors = this.anchors.reclaim()
    for (const [, seen] of this.#seen.entries()) seen.forget(anchors)
    this.history.forgetAnchors(anchors)
  }
}
