import type { Anchor } from '../anchors/anchor.ts'
import { AnchorTable } from '../anchors/table.ts'
import type { Patch } from '../text/bytes.ts'
import { type Change, invertChange, invertHunks } from '../text/change.ts'
import type { Text } from '../text/text.ts'
import { ChangeLog } from './change-log.ts'
import { Content } from './content.ts'
import type { Checkpoint, FileEvent, Intent } from './events.ts'
import { History } from './history.ts'
import type { Replayable } from './journal.ts'
import { LruMap } from './lru-map.ts'
import { Seen } from './seen.ts'

const MAX_AGENTS = 256
const MAX_QUESTIONS = 256
/** Rough heap costs, for bounding memory. */
const BYTES_PER_LINE = 12
const BYTES_PER_MAP_ENTRY = 64
/** Once undo is full, each edit ends a step. A larger file keeps that text until its log is next folded. */
const MAX_BYTES_REWRITTEN_AT_EACH_EDIT = 256 * 1024

const addsText = (patches: readonly Patch[]): boolean => patches.some(({ insert }) => insert.length)

/** All that is known of one file: its last content, its anchors, who has seen what, and its undo steps. */
export class FileState implements Replayable<FileEvent> {
  /** Not stored, so anchors that a store lost do not come back on twin lines. */
  readonly salt: number
  anchors = new AnchorTable()
  history = new History()
  changes = new ChangeLog()
  /** The doubts for which an edit was refused once, and will not be again. */
  questions: string[] = []
  /** The one that a caller named for this file. The content is held as UTF-8 all the same. */
  encoding: string | undefined
  /** The last write that was announced, until it is known to have happened or the file moves on. */
  intent: Intent | undefined
  /** False until anything is known that a change to the file could invalidate. */
  isTracked = false
  hasDroppedText = false
  #seen = new LruMap<Seen>(MAX_AGENTS)
  #content = new Content(new Uint8Array())

  constructor(salt: number) {
    this.salt = salt
  }

  get text(): Text {
    return this.#content.text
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
    this.anchors = new AnchorTable()
  }

  /** `result` is the text that the event leads to, if the caller has it. */
  apply(event: FileEvent, result?: Text): void {
    this.isTracked = true
    switch (event.type) {
      case 'checkpoint':
        return this.#restore(event)
      case 'intended':
        return void (this.intent = event.intent)
      case 'written':
        return this.#completeWrite(result)
      case 'abandoned':
        return this.#dropIntent()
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
      case 'asked':
        return void (this.questions = [...this.questions, event.question].slice(-MAX_QUESTIONS))
      case 'encodingSet':
        return void (this.encoding = event.encoding)
    }
  }

  checkpoint(): Checkpoint {
    return {
      type: 'checkpoint',
      bytes: this.text.bytes(),
      anchors: this.anchors.toData(),
      seen: this.#seen.entries().map(([agent, seen]) => [agent, seen.toData()]),
      history: this.history.data,
      changes: this.changes.changes,
      questions: this.questions,
      encoding: this.encoding,
      intent: this.intent,
    }
  }

  #restore(checkpoint: Checkpoint): void {
    this.#content = new Content(checkpoint.bytes)
    this.anchors = new AnchorTable(checkpoint.anchors)
    this.history = new History(checkpoint.history)
    this.changes = new ChangeLog(checkpoint.changes)
    this.questions = checkpoint.questions
    this.encoding = checkpoint.encoding
    this.intent = checkpoint.intent
    for (const [agent, data] of checkpoint.seen) this.#seen.set(agent, new Seen(data))
  }

  #completeWrite(result: Text | undefined): void {
    if (!this.intent) throw new Error('A write was logged that was never announced')
    const { action, change, author, followsDrift, newFolders, transaction } = this.intent
    const inverse = invertChange(change, this.#content.patch(change.patches, result))
    const retired = this.anchors.follow(change.hunks)
    this.changes.add(inverse.hunks, author.agent)
    this.seenBy(author.agent).forget(retired.map(([, anchor]) => anchor))
    this.intent = undefined
    if (action === 'undo') {
      this.anchors.place(this.history.pop()?.anchors ?? [])
      this.hasDroppedText ||= addsText(inverse.patches)
      return
    }
    const step = { author, inverse, anchors: retired, newFolders, transaction }
    const ended = this.history.push(step, followsDrift)
    const isWorthRewriting = followsDrift || (result?.size ?? 0) <= MAX_BYTES_REWRITTEN_AT_EACH_EDIT
    this.hasDroppedText ||= isWorthRewriting && ended.some((old) => addsText(old.inverse.patches))
  }

  #dropIntent(): void {
    this.hasDroppedText ||= this.intent !== undefined
    this.intent = undefined
  }

  #followOutsideChange(change: Change, candidates: [Anchor, number[]][], result: Text | undefined): void {
    this.history.noteOutsideChange(() => this.text)
    const inverse = this.#content.patch(change.patches, result)
    this.hasDroppedText ||= addsText(inverse)
    this.anchors.follow(change.hunks, new Map(candidates))
    this.changes.add(invertHunks(change.hunks))
    this.#dropIntent()
  }

  #reclaim(): void {
    const anchors = this.anchors.reclaim()
    for (const [, seen] of this.#seen.entries()) seen.forget(anchors)
    this.history.forgetAnchors(anchors)
  }
}
