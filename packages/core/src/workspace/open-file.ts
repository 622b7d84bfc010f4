import { allocateAnchors } from '../anchors/allocator.ts'
import { type Anchor, formatAnchor, lineHasher, parseAnchor } from '../anchors/anchor.ts'
import type { Placement } from '../anchors/table.ts'
import type { Call } from '../call.ts'
import type { View } from '../plan/view.ts'
import { abridge } from '../errors.ts'
import type { Row } from '../row.ts'
import { rematch } from '../match/rematch.ts'
import { type FileHandle, isSettled } from '../ports.ts'
import { isLineItem, type LineItem, lineItem, type Sheet } from '../present/sheet.ts'
import { type AgentMemory, type ShownRows, packShownRows } from '../state/agent-memory.ts'
import type { FileEvent, FileState, Intent } from '../state/file-state.ts'
import type { Journal } from '../state/journal.ts'
import { type Marks, PARTLY_SEEN, SEEN, UNSEEN } from '../state/seen.ts'
import { concat, patchPieces, equalsJoined } from '../text/bytes.ts'
import { linesOf, type Span } from '../text/change.ts'
import { readText, statFile } from '../text/load.ts'
import { Text } from '../text/text.ts'

export interface FileRecord {
  journal: Journal<FileEvent, FileState>
  /** New each time that the record is loaded, so anchors that a store lost do not come back on twin lines. */
  salt: number
  /** While the file has this version, it need not be read to know that it holds this text. */
  verified?: { version: string; text: WeakRef<Text> }
}

export type AgentJournal = Journal<ShownRows, AgentMemory>

/** Anchors for more written lines than this would use up a file's supply for rows that nobody was shown. */
const MAX_KNOWN_LINES = 20_000

/** One call's hold on one locked file. Every change to what is known of a file goes through here. */
export class OpenFile {
  readonly #path: string
  readonly #handle: FileHandle
  readonly #record: FileRecord
  readonly #agent: AgentJournal
  readonly #call: Call
  #version = ''

  constructor(path: string, handle: FileHandle, record: FileRecord, agent: AgentJournal, call: Call) {
    this.#path = path
    this.#handle = handle
    this.#record = record
    this.#agent = agent
    this.#call = call
  }

  get key(): string {
    return this.#handle.key
  }

  get state(): FileState {
    return this.#record.journal.state
  }

  get storeFailure(): string | undefined {
    return this.#record.journal.failure
  }

  get view(): View {
    const { text, anchors } = this.state
    const { agent, step } = this.#call
    return { name: abridge(this.#path), text, anchors, seen: this.state.seenBy(agent), memory: this.#agent.state, step }
  }

  /** Brings the state up to the bytes on disk. */
  async load(): Promise<void> {
    const { version, changedAt } = await statFile(this.#handle, this.#path)
    this.#version = version
    const { state } = this
    const { verified } = this.#record
    if (state.intent) await this.#handle.cleanUp?.()
    if (verified?.version !== version || verified.text.deref() !== state.text) {
      const isExact = isSettled(changedAt)
      this.#follow(await readText(this.#handle, this.#path))
      this.#record.verified = isExact ? { version, text: new WeakRef(state.text) } : undefined
    }
    this.#call.signal?.throwIfAborted()
  }

  #follow(bytes: Uint8Array): void {
    const { state } = this
    if (!state.isTracked) return state.adopt(Text.of(bytes))
    if (state.holds(bytes)) return
    const after = Text.of(bytes)
    // A write whose outcome was never logged: its process was killed, or its call aborted.
    if (state.intent && equalsJoined(patchPieces(state.text.pieces, state.intent.change.patches).pieces, bytes)) {
      return this.#log({ type: 'written' }, after)
    }
    const { hunks, patches, candidatesFor } = rematch(state.text, after)
    const candidates = hunks
      .flatMap(({ start, end }) => state.anchors.placementsIn(start, end))
      .map(([line, anchor]): [Anchor, number[]] => [anchor, candidatesFor(line)])
      .filter(([, lines]) => lines.length)
    this.#log({ type: 'changedOutside', change: { patches, hunks }, candidates }, after)
  }

  /** Journals the write, then makes it. False if the file changed after `load`, and nothing was written. */
  async write(intent: Omit<Intent, 'followsDrift'>, after: Text): Promise<boolean> {
    const { history, text } = this.state
    const followsDrift = intent.action === 'edit' && history.isStale(text)
    this.#log({ type: 'intended', intent: { ...intent, followsDrift } })
    await this.#record.journal.save()
    let version: string | undefined
    try {
      this.#call.signal?.throwIfAborted()
      version = await this.#handle.write(concat(after.pieces), this.#version)
    } catch (error) {
      // Unless the file is plainly untouched, the next call finds out what happened.
      const now = await this.#handle.stat().catch(() => undefined)
      if (now?.version === this.#version) this.#log({ type: 'abandoned' })
      throw error
    }
    this.#log({ type: version === undefined ? 'abandoned' : 'written' }, after)
    return version !== undefined
  }

  /** Counts lines that the agent wrote as seen, even by the other calls of its step. */
  markKnown(spans: readonly Span[]): void {
    const lines = spans.flatMap(linesOf).slice(0, MAX_KNOWN_LINES)
    const anchored = this.#anchor(lines.map((line) => lineItem(this.state.text, line)))
    const marks: Marks = anchored.map(([, anchor]) => [anchor, SEEN])
    if (marks.length) this.#log({ type: 'marked', agent: this.#call.agent, marks })
  }

  /** Anchors a sheet's lines and counts them as seen. It stops early if the file has no anchor left. */
  show(sheet: Sheet): Row[] {
    const anchored = this.#anchor(sheet.filter(isLineItem))
    const { anchors, seen, text } = this.view
    const marks: Marks = []
    for (const [{ clipped }, anchor] of anchored) {
      const mark = clipped ? PARTLY_SEEN : SEEN
      if (seen.markOf(anchor) < mark) marks.push([anchor, mark])
    }
    // Seeing both neighbours of a removed line is seeing that it has gone.
    const shown = new Set([-1, ...anchored.map(([{ line }]) => line), text.lineCount])
    for (const [anchor, { line }] of anchors.retired) {
      if (shown.has(line) && shown.has(line - 1) && seen.markOf(anchor) !== UNSEEN) marks.push([anchor, UNSEEN])
    }
    if (marks.length) this.#log({ type: 'marked', agent: this.#call.agent, marks, step: this.#call.step })
    return anchored.map(([{ line, text, clipped }, anchor]) => ({
      path: this.#path,
      anchor: formatAnchor(anchor),
      line: line + 1,
      text,
      clipped,
    }))
  }

  retract(rows: readonly Row[]): void {
    const { agent, step } = this.#call
    const anchors = rows.map(({ anchor }) => parseAnchor(anchor))
    if (this.state.isTracked) this.#log({ type: 'retracted', agent, step, anchors })
  }

  #anchor(items: readonly LineItem[]): [LineItem, Anchor][] {
    const { anchors, seen, memory } = this.view
    const { salt } = this.#record
    const hash = lineHasher(salt)
    const hashes = new Map<number, number>()
    for (const { line, utf8 } of items) {
      if (seen.markOf(anchors.anchorAt(line)) !== SEEN) hashes.set(line, hash(utf8))
    }

    const bare = [...hashes.keys()].filter((line) => anchors.anchorAt(line) === undefined)
    if (bare.length > anchors.unusedCount && anchors.retired.size) this.#log({ type: 'reclaimed' })
    const fresh = allocateAnchors(
      bare.map((line) => hashes.get(line)!),
      anchors,
      memory,
      this.state.history.steps.flatMap((step) => step.anchors),
    )
    const placements = fresh.map((anchor, index): Placement => [bare[index]!, anchor])
    if (placements.length) this.#log({ type: 'anchored', placements })

    const anchored: [LineItem, Anchor][] = []
    const shownRows: number[] = []
    for (const item of items) {
      const anchor = anchors.anchorAt(item.line)
      if (anchor === undefined) break
      anchored.push([item, anchor])
      if (hashes.has(item.line)) shownRows.push(anchor, salt, hashes.get(item.line)!)
    }
    if (shownRows.length) this.#agent.record(packShownRows(shownRows))
    return anchored
  }

  #log(event: FileEvent, result?: Text): void {
    this.#record.journal.record(event, result)
  }
}
