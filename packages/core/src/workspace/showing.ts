import { allocateAnchors } from '../anchors/allocator.ts'
import { type Anchor, formatAnchor } from '../anchors/anchor.ts'
import { lineHasher } from '../anchors/line-hasher.ts'
import type { Placement } from '../anchors/table-data.ts'
import type { View } from '../plan/view.ts'
import { isLineItem, type LineItem, type Sheet } from '../present/sheet.ts'
import type { Row } from '../results.ts'
import { type AgentMemory, packShownRows, type ShownRows } from '../state/agent-memory.ts'
import type { FileEvent } from '../state/events.ts'
import type { FileState } from '../state/file-state.ts'
import type { Journal } from '../state/journal.ts'
import { type SeenMarks, PARTLY_SEEN, SEEN, UNSEEN } from '../state/seen.ts'

// Handing out anchors, and recording what an agent knows.

interface ShownFile {
  view: View
  state: FileState
  agent: Journal<ShownRows, AgentMemory>
  log(event: FileEvent): void
}

type Anchored = [LineItem, Anchor][]

export function show(file: ShownFile, sheet: Sheet): Row[] {
  const anchored = anchorItems(file, sheet.filter(isLineItem))
  const { anchors, seen, text, call, path, changes } = file.view
  const latest = changes.latestBesides(call.agent)
  const marks: SeenMarks = []
  for (const [{ clipped }, anchor] of anchored) {
    const mark = clipped && seen.markOf(anchor) !== SEEN ? PARTLY_SEEN : SEEN
    if (seen.markOf(anchor) < mark || seen.shownAt(anchor) < latest) marks.push([anchor, mark])
  }
  // Seeing both neighbours of a removed line is seeing that it has gone.
  const shown = new Set([-1, ...anchored.map(([{ line }]) => line), text.lineCount])
  for (const [anchor, { line }] of anchors.retired) {
    if (shown.has(line) && shown.has(line - 1) && seen.markOf(anchor) !== UNSEEN) marks.push([anchor, UNSEEN])
  }
  if (marks.length) file.log({ type: 'marked', agent: call.agent, marks, step: call.step })
  return rowsOf(path, anchored)
}

/** Anchors lines that the agent wrote. Those that it knows count as seen, even by the other calls of its step. */
export function anchorWritten(file: ShownFile, items: LineItem[], isKnown: (line: number) => boolean): Row[] {
  const anchored = anchorItems(file, items)
  const marks: SeenMarks = anchored.filter(([{ line }]) => isKnown(line)).map(([, anchor]) => [anchor, SEEN])
  const { call, path } = file.view
  if (marks.length) file.log({ type: 'marked', agent: call.agent, marks })
  return rowsOf(path, anchored)
}

const rowsOf = (path: string, anchored: Anchored): Row[] =>
  anchored.map(([{ line, text, clipped }, anchor]) => ({
    path,
    anchor: formatAnchor(anchor),
    line: line + 1,
    text,
    clipped,
  }))

function anchorItems(file: ShownFile, items: readonly LineItem[]): Anchored {
  const { anchors, salt, removals } = file.state
  const { seen } = file.view
  const hash = lineHasher(salt)
  const hashes = new Map<number, number>()
  for (const { line, utf8 } of items) {
    if (seen.markOf(anchors.anchorAt(line)) !== SEEN) hashes.set(line, hash(utf8))
  }

  const bare = [...hashes.keys()].filter((line) => anchors.anchorAt(line) === undefined)
  if (bare.length > anchors.unusedCount && anchors.retired.size) file.log({ type: 'reclaimed' })
  const fresh = allocateAnchors(
    bare.map((line) => hashes.get(line)!),
    anchors,
    file.agent.state,
    removals.flatMap((removal) => removal.anchors),
  )
  const placements = fresh.map((anchor, index): Placement => [bare[index]!, anchor])
  if (placements.length) file.log({ type: 'anchored', placements })

  const anchored: Anchored = []
  const shownRows: number[] = []
  for (const item of items) {
    const anchor = anchors.anchorAt(item.line)
    if (anchor === undefined) break
    anchored.push([item, anchor])
    if (hashes.has(item.line)) shownRows.push(anchor, salt, hashes.get(item.line)!)
  }
  if (shownRows.length) file.agent.record(packShownRows(shownRows))
  return anchored
}
