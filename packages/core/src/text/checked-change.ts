import { addedSpan, type Change, type Span } from './change.ts'
import { checksum } from './checksum.ts'
import type { Text } from './text.ts'

/** Covers a text's size and the lines that a change touches, so it costs no more than the change. */
const fingerprint = (text: Text, spans: readonly Span[]): number =>
  spans.reduce((sum, { start, end }) => checksum(text.bytes(text.start(start), text.start(end)), sum), text.size)

/** Makes a change remember which text it starts from and which it leads to. */
export const withChecks = (change: Change, before: Text, after: Text): Change => ({
  ...change,
  checks: [fingerprint(before, change.hunks), fingerprint(after, change.hunks.map(addedSpan))],
})

/** The text after the change, or undefined if that or this one is not the text that the change remembers. */
export function applyChange(before: Text, change: Change): Text | undefined {
  const after = before.patched(change.patches)
  return !change.checks || change.checks.join() === withChecks(change, before, after).checks!.join() ? after : undefined
}
