import { useCallback, useEffect, useRef, useSyncExternalStore } from 'react'
import type { AskDetails, Note } from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'
import type { Drafts, NoteDraft } from './drafts.ts'

export { noteAsText } from '../note-text.ts'

export type UpdateDraft = (change: (note: Note) => Partial<Note>) => void

/** How long the page from before a reload is given to go. */
const RELOADING_MS = 500

const blankNote = ({ grantNext }: AskDetails): Note => ({
  comment: '',
  lineComments: [],
  unticked: [],
  grantNext: grantNext === 'always',
})

/** This tab's drafts in the conversation on show. Another tab may have closed whenever the person comes to this one. */
export function useDraftsOf(drafts: Drafts, sessionId: string): NoteDraft[] {
  useEffect(() => {
    drafts.adopt(sessionId, AbortSignal.timeout(RELOADING_MS))
    // A closing tab can be slow to go. The wait ends if the person leaves, since they may go there and reload it.
    let visit: AbortController | undefined
    const onFocus = () => drafts.adopt(sessionId, (visit = new AbortController()).signal)
    const onBlur = () => visit?.abort()
    window.addEventListener('focus', onFocus)
    window.addEventListener('blur', onBlur)
    return () => {
      onBlur()
      window.removeEventListener('focus', onFocus)
      window.removeEventListener('blur', onBlur)
    }
  }, [drafts, sessionId])
  return useSyncExternalStore(drafts.subscribe, drafts.all).filter((draft) => draft.sessionId === sessionId)
}

/** The note that the person is writing in a panel. `update` keeps its identity. */
export function useDraft(drafts: Drafts, { identity: { sessionId, toolName } }: PendingAsk, details: AskDetails) {
  const { askId } = details
  // A note that has been sent stays on show until its panel closes.
  const latest = useRef(blankNote(details))
  latest.current = useDraftsOf(drafts, sessionId).find((draft) => draft.askId === askId)?.note ?? latest.current
  useEffect(() => drafts.edit(askId), [drafts, askId])
  const update = useCallback<UpdateDraft>(
    (change) => {
      const note = (latest.current = { ...latest.current, ...change(latest.current) })
      drafts.save({ askId, sessionId, toolName, note })
    },
    [drafts, askId, sessionId, toolName],
  )
  return { draft: latest.current, update }
}
