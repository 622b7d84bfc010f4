// What a person has marked in a review. The browser keeps it, so that closing the dialog or the tab loses no comment.

import type { LineComment } from '@hashline/dsh-shared/client'
import { useCallback, useMemo, useReducer } from 'react'
import { CHANNEL, type Subject } from '../protocol.ts'

export interface Marks {
  comments: LineComment[]
  /** The ids of files, which change when a later turn adds to a file. */
  viewed: string[]
}

function read(key: string): Marks {
  try {
    const { comments, viewed } = JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Marks>
    return { comments: [...(comments ?? [])], viewed: [...(viewed ?? [])] }
  } catch {
    return { comments: [], viewed: [] }
  }
}

function write(key: string, marks: Marks): void {
  try {
    if (marks.comments.length || marks.viewed.length) localStorage.setItem(key, JSON.stringify(marks))
    else localStorage.removeItem(key)
  } catch {
    // A browser that stores nothing still has them while the dialog is open.
  }
}

/** The function keeps its identity while the subject does. */
export function useMarks({
  sessionId,
  turn,
  scope,
}: Subject): [Marks, (change: (marks: Marks) => Partial<Marks>) => void] {
  const key = `${CHANNEL}:${sessionId}:${scope === 'turn' ? turn : scope}`
  const held = useMemo(() => ({ marks: read(key) }), [key])
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const update = useCallback(
    (change: (marks: Marks) => Partial<Marks>) => {
      held.marks = { ...held.marks, ...change(held.marks) }
      write(key, held.marks)
      redraw()
    },
    [key, held],
  )
  return [held.marks, update]
}
