import type { Anchor } from '../anchors/anchor.ts'
import type { Placement } from '../anchors/table-data.ts'
import { AnchorTable } from '../anchors/table.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import { concat, equalsJoined, type Patch, patchPieces } from '../text/bytes.ts'
import { invertHunks, type TextChange } from '../text/change.ts'
import { checksum } from '../text/checksum.ts'
import { Text } from '../text/text.ts'
import type { Checkpoint, Edited, FileEvent, Removal } from './events.ts'
import type { Replayable } from './journal.ts'
import { LineHistory } from './line-history.ts'
import { LruMap } from './lru-map.ts'
import { afterOldWrite, type OldFields } from './old-formats.ts'
import { SEEN, Seen } from './seen.ts'

const MAX_AGENTS = 256
const MAX_QUESTIONS = 256
/** Rough heap costs, for bounding memory. */
const BYTES_PER_LINE = 12
const BYTES_PER_MAP_ENTRY = 64

/** What is cached of one file: its last content, its anchors, and who has seen what. Losing it costs only refusals. */
export class FileState implements Replayable<FileEvent> {
  /** Not stored, so anchors that a store lost do not come back on twin lines. */
  readonly salt: number
  anchors = new AnchorTable()
  /** Oldest first. */
  removals: Removal[] = []
  changes = new LineHistory()
  /** The doubts for which an edit was refused once, and will not be again. */
  questions: string[] = []
  /** The one that a caller named for this file. The content is held as UTF-8 all the same. */
  encoding: string | undefined
  /** What an earlier store format kept here, until it is moved to the log of changes. */
  old: OldFields = {}
  /** False until anything is known that a change to the file could invalidate. */
  isTracked = false
  hasDroppedText = false
  #seen = new LruMap<Seen>(MAX_AGENTS)
  /** Replaying a log patches the content in pieces, so no step of it copies or scans the file. */
  #pieces: readonly Uint8Array[] = [new Uint8Array()]
  #text: Text | undefined

  constructor(salt: number) {
    this.salt = salt
  }

  get text(): Text {
    return this.#text ?? this.#hold(Text.of(this.#pieces.length === 1 ? this.#pieces[0]! : concat(this.#pieces)))
  }

  get memoryBytes(): number {
    const entries = this.#seen.entries().reduce((sum, [, seen]) => sum + seen.size, this.anchors.retired.size)
    const { size, lineCount } = this.text
    return size + lineCount * BYTES_PER_LINE + entries * BYTES_PER_MAP_ENTRY
  }

  holds(bytes: Uint8Array): boolean {
    const isEqual = equalsJoined(this.#pieces, bytes)
    // They are the pieces, already joined.
    if (isEqual && !this.#text) this.#hold(Text.of(bytes))
    return isEqual
  }

  seenBy(agent: string): Seen {
    return this.#seen.get(agent) ?? new Seen()
  }

  /** Takes the content of a file that is not tracked yet. Its first checkpoint will hold it. */
  adopt(text: Text): void {
    this.#hold(text)
    this.anchors = new AnchorTable()
  }

  /** `result` is the text that the event leads to, if the caller has it. */
  apply(event: FileEvent, result?: Text): void {
    this.isTracked = true
    switch (event.type) {
      case 'checkpoint':
        return this.#restore(event)
      case 'edited':
        return this.#followEdit(event, result)
      case 'changedOutside':
        return this.#followOutsideChange(event.change, event.candidates, result)
      case 'anchored':
        return this.anchors.place(event.placements)
      case 'marked':
        return this.#seen
          .set(event.agent, this.seenBy(event.agent))
          .show(event.marks, event.step, this.changes.latestBesides(event.agent))
      case 'inherited':
        // When those rows were shown is not known, so any change may have come since.
        return this.#seen.set(event.agent, this.seenBy(event.agent)).show(event.marks, undefined, 0)
      case 'retracted':
        return this.seenBy(event.agent).retract(event.anchors, event.step)
      case 'reclaimed':
        return this.#reclaim()
      case 'asked':
        return void (this.questions = [...this.questions, event.question].slice(-MAX_QUESTIONS))
      case 'encodingSet':
        return void (this.encoding = event.encoding)
      case 'upgraded':
        return void Object.assign(this, { old: {}, removals: event.removals, hasDroppedText: true })
      case 'intended':
      case 'abandoned':
        return void (this.old.intent = event.type === 'intended' ? event.intent : undefined)
      case 'written':
        return this.#followOldWrite()
    }
  }

  checkpoint(): Checkpoint {
    return {
      type: 'checkpoint',
      bytes: this.text.bytes(),
      anchors: this.anchors.toData(),
      seen: this.#seen.entries().map(([agent, seen]) => [agent, seen.toData()]),
      removals: this.removals,
      changes: this.changes.changes,
      questions: this.questions,
      encoding: this.encoding,
      ...this.old,
    }
  }

  #restore({ bytes, anchors, seen, removals = [], changes, questions, encoding, history, intent }: Checkpoint): void {
    Object.assign(this, { removals, questions, encoding, old: { history, intent } })
    this.#pieces = [bytes]
    this.#text = undefined
    this.anchors = new AnchorTable(anchors)
    this.changes = new LineHistory(changes)
    for (const [agent, data] of seen) this.#seen.set(agent, new Seen(data))
  }

  #hold(text: Text): Text {
    this.#pieces = text.pieces
    return (this.#text = text)
  }

  /** Returns the patches that lead back. */
  #patch(patches: readonly Patch[], result: Text | undefined): Patch[] {
    const { pieces, inverse } = patchPieces(this.#pieces, patches)
    this.#pieces = result?.pieces ?? pieces
    this.#text = result
    return inverse
  }

  #followEdit({ id, isUndo, agent, change }: Edited, result: Text | undefined): void {
    this.#patch(change.patches, result)
    this.old = {}
    const removal = this.#retire(change, agent)
    if (!isUndo) return void (this.removals = [...this.removals, { id, ...removal }].slice(-MAX_UNDO_STEPS))
    const undone = this.removals.find((other) => other.id === id)
    this.removals = this.removals.filter((other) => other !== undone)
    this.anchors.place(undone?.anchors.filter(([, anchor]) => this.anchors.retired.has(anchor)) ?? [])
  }

  #retire({ hunks }: TextChange, agent: string): Omit<Removal, 'id'> {
    const [back, anchors, seen] = [invertHunks(hunks), this.anchors.follow(hunks), this.seenBy(agent)]
    const retired = anchors.map(([, anchor]) => anchor)
    const unseen = retired.filter((anchor) => seen.markOf(anchor) !== SEEN)
    seen.forget(retired)
    this.changes.add(back, agent)
    return { back, anchors, unseen }
  }

  #followOldWrite(): void {
    const { action, change, author } = this.old.intent!
    const patches = this.#patch(change.patches, undefined)
    const { back, anchors } = this.#retire(change, author.agent)
    if (action === 'undo') this.anchors.place(this.old.history?.steps.at(-1)?.anchors ?? [])
    this.old = afterOldWrite(this.old, { patches, hunks: back }, anchors)
  }

  #followOutsideChange(change: TextChange, candidates: [Anchor, number[]][], result: Text | undefined): void {
    const { history } = this.old
    if (history?.steps.length) history.left ??= checksum(this.text.bytes())
    this.old.intent = undefined
    const removesText = this.#patch(change.patches, result).some(({ insert }) => insert.length)
    this.hasDroppedText ||= removesText
    this.anchors.follow(change.hunks, new Map(candidates))
    this.changes.add(invertHunks(change.hunks))
  }

  #reclaim(): void {
    const anchors = this.anchors.reclaim()
    for (const [, seen] of this.#seen.entries()) seen.forget(anchors)
    const isKept = ([, anchor]: Placement) => !anchors.has(anchor)
    for (const step of [...this.removals, ...(this.old.history?.steps ?? [])])
      step.anchors = step.anchors.filter(isKept)
  }
}
