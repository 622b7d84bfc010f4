import { useEffect, useMemo, useRef, useState } from 'react'
import type { AskDetails, Note } from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'
import type { Drafts } from './drafts.ts'

export { noteAsText } from '../note-text.ts'

export type UpdateDraft = (change: (note: Note) => Partial<Note>) => void

const blankNote = ({ grantNext }: AskDetails): Note => ({
  comment: '',
  lineComments: [],
  unticked: [],
  grantNext: grantNext === 'always',
})

export const joinTexts = (...texts: string[]): string => texts.filter((text) => text.trim()).join('\n\n')

/** The note that the person is writing in a panel. `update` keeps its identity. */
export function useDraft(drafts: Drafts, { identity: { sessionId, toolName } }: PendingAsk, details: AskDetails) {
  const { askId } = details
  const [draft, setDraft] = useState<Note>(() => ({ ...blankNote(details), ...drafts.get(askId)?.note }))
  const latest = useRef(draft)
  useEffect(() => drafts.edit(askId), [drafts, askId])
  const update = useMemo<UpdateDraft>(
    () => (change) => {
      const note = (latest.current = { ...latest.current, ...change(latest.current) })
      setDraft(note)
      drafts.save({ askId, sessionId, toolName, note })
    },
    [drafts, askId, sessionId, toolName],
  )
  return { draft, update }
}
