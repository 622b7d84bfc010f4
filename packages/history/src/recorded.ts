import type { ChangeNote, ChangeSet } from '@hashline/core'

export interface Recorded {
  changes: ChangeSet[]
  notes: ChangeNote[]
}

export function unrecorded(error: unknown): Recorded {
  const cause = error instanceof Error ? error.message : String(error)
  return { changes: [], notes: [{ code: 'not-recorded', message: `Changes could not be recorded: ${cause}` }] }
}
