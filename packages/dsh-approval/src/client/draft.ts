import { useEffect, useState } from 'react'
import type { AskDetails, Note } from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'
import type { Drafts } from './drafts.ts'

const blankNote = ({ grantNext }: AskDetails): Note => ({ comment: '', grantNext: grantNext === 'always' })

/** Everything that the person wrote in a note, as text for the composer. */
export const noteAsText = ({ comment }: Note): string => comment

export const joinTexts = (...texts: string[]): string => texts.filter((text) => text.trim()).join('\n\n')

/** The note that the person is writing in a panel. */
export function useDraft(drafts: Drafts, { identity: { sessionId, toolName } }: PendingAsk, details: AskDetails) {
  const { askId } = details
  const [draft, setDraft] = useState<Note>(() => ({ ...blankNote(details), ...drafts.get(askId)?.note }))
  useEffect(() => drafts.edit(askId), [drafts, askId])
  return {
    draft,
    update: (change: Partial<Note>) => {
      const note = { ...draft, ...change }
      setDraft(note)
      drafts.save({ askId, sessionId, toolName, note })
    },
  }
}
