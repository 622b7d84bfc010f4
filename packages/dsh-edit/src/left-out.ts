import type { Proposal } from '@hashline/core'

/** A hunk that the person unticked. The move or deletion of a whole file has no line. */
export interface LeftOut {
  path: string
  line?: number
}

const MAX_NOTE_LENGTH = 1000

export function leftOutOf({ files }: Proposal, acceptedHunks: readonly string[] | undefined): LeftOut[] {
  if (!acceptedHunks) return []
  const accepted = new Set(acceptedHunks)
  return files.flatMap(({ path, oldPath = path, sides, hunks }) =>
    hunks.filter(({ id }) => !accepted.has(id)).map(({ line }) => (sides ? { path: oldPath } : { path, line })),
  )
}

export function leftOutNote(hunks: readonly LeftOut[]): string {
  const places = hunks.map(({ path, line }) => (line ? `${path} line ${line}` : path))
  const list = places.join(', ').slice(0, MAX_NOTE_LENGTH).toWellFormed()
  return hunks.length ? `\nThe user had left out ${hunks.length} hunk(s). Do not send those again: ${list}` : ''
}
