// An agent that began as a copy of another has that one's results in front of it, but none of its marks.

import { type Anchor, ANCHOR_PATTERN, parseAnchor, SEPARATOR } from '../anchors/anchor.ts'
import { lineHasher } from '../anchors/line-hasher.ts'
import type { Placement } from '../anchors/table-data.ts'
import type { InheritedRows } from '../call.ts'
import { packShownRows } from '../state/agent-memory.ts'
import type { FileState } from '../state/file-state.ts'
import { type SeenMarks, SEEN } from '../state/seen.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import type { OpenFile } from './open-file.ts'

const ROW = new RegExp(`(${ANCHOR_PATTERN})${SEPARATOR}(.*)`, 'g')

/** For `Call.inherited`, from the text of each tool result that the agent inherited, oldest first. */
export function inheritedRows(results: readonly string[]): InheritedRows {
  const rows = new Map<Anchor, { text: string; result: number }>()
  for (const [result, printed] of results.entries()) {
    for (const [, anchor, text] of printed.matchAll(ROW)) rows.set(parseAnchor(anchor!), { text: text!, result })
  }
  return rows
}

/** At the agent's first look at a file, counts as seen each line whose anchor and whole text it has inherited. */
export function inherit(file: OpenFile): void {
  const { inherited, agent } = file.call
  if (!inherited?.size || !file.state.isTracked || file.state.seenBy(agent).since !== Infinity) return
  const { anchors, text, salt } = file.state
  const shown = anchors
    .placementsIn(0, text.lineCount)
    .filter(([line, anchor]) => inherited.has(anchor) && inherited.get(anchor)!.text === text.line(line))
  if (!shown.length) return

  const believed = [...shown.map(([, anchor]) => anchor), ...missedRemovals(file.state, inherited, shown, agent)]
  const marks: SeenMarks = believed.map((anchor) => [anchor, SEEN])
  file.log({ type: 'inherited', agent, marks })
  const hash = lineHasher(salt)
  file.agent.record(packShownRows(shown.flatMap(([line, anchor]) => [anchor, salt, hash(encodeUtf8(text.line(line)))])))
}

/** The inherited rows whose lines have gone, as far as the agent cannot know that. */
function missedRemovals(state: FileState, inherited: InheritedRows, shown: Placement[], agent: string): Anchor[] {
  const { anchors, changes, removals } = state
  const resultWith = (line: number) => inherited.get(anchors.anchorAt(line) ?? -1)?.result ?? -1
  const editedAway = new Set(removals.flatMap((removal) => removal.anchors.map(([, anchor]) => anchor)))
  const lastKnownChange = shown.reduce((last, [line]) => Math.max(last, changes.originOf(line).serial), 0)
  return [...anchors.retired].flatMap(([anchor, { line }]) => {
    const result = inherited.get(anchor)?.result
    if (result === undefined) return []
    const hasBothNeighbours = resultWith(line) > result && resultWith(line - 1) === resultWith(line)
    const isLater = changes.wasTouched({ start: line - 1, end: line + 1 }, lastKnownChange, agent)
    return hasBothNeighbours || (editedAway.has(anchor) && !isLater) ? [] : anchor
  })
}
