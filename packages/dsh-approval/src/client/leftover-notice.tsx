import { appendTo, type Composer, useComposer } from '@hashline/dsh-shared/client'
import { useEffect, useState } from 'react'
import { noteAsText, useDraftsOf } from './draft.ts'
import { type Drafts, joinTexts, type NoteDraft } from './drafts.ts'
import type { SessionProps } from './dsh.ts'
import styles from './leftover-notice.css'
import { TranslateContext, useTranslate } from './translate.ts'

const EXPLANATIONS = { answered: 'lostToAnswer', withdrawn: 'lostToWithdrawal', unknown: 'lostToRestart' } as const

type Leftover = NoteDraft & Required<Pick<NoteDraft, 'lostTo'>>

function useLeftovers(drafts: Drafts, sessionId: string): Leftover[] {
  return useDraftsOf(drafts, sessionId).filter((draft): draft is Leftover => draft.lostTo !== undefined)
}

/** With the blank line that set it apart. */
function takeOut({ text, splice }: Composer, taken: string): void {
  const stretch = [`\n\n${taken}`, `${taken}\n\n`, taken].find((candidate) => text.includes(candidate))
  if (stretch) splice?.(text.lastIndexOf(stretch), text.lastIndexOf(stretch) + stretch.length, '')
}

/** Sits above the composer, and moves into it each comment whose panel closed before it was sent. */
export function LeftoverDock({ drafts, ...props }: SessionProps & { drafts: Drafts }) {
  const composer = useComposer(props)
  const leftovers = useLeftovers(drafts, props.sessionId)

  /** What the composer held when each comment was put in it, or null once it has changed since. */
  const [textsBefore] = useState(() => new Map<string, string | null>())

  function move(): void {
    const { text } = composer
    const missing: string[] = []
    for (const draft of leftovers) {
      const { askId, isMoved, composerText } = draft
      const words = composerText ?? noteAsText(draft.note)
      // The person sent the text or erased it.
      if (isMoved && !text) drafts.drop(askId)
      // It counts as moved only once it is seen there, so a composer that did not take it loses nothing.
      else if (isMoved ? text !== composerText : text.includes(words))
        drafts.save({ ...draft, isMoved: true, composerText: text })
      else if (!isMoved) {
        const isUntouched = !textsBefore.has(askId) || textsBefore.get(askId) === text
        textsBefore.set(askId, isUntouched ? text : null)
        if (isUntouched) missing.push(words)
      }
    }
    if (missing.length) appendTo(composer, joinTexts(...missing))
  }

  useEffect(() => {
    if (!leftovers.length) return undefined
    // After DSH has restored the composer's own text, which it does only into an empty one.
    const timer = setTimeout(move)
    return () => clearTimeout(timer)
  })

  if (!leftovers.length) return null
  return (
    <TranslateContext.Provider value={props.t}>
      <style>{styles}</style>
      <div className="hla-dock">
        <LeftoverNotice drafts={drafts} sessionId={props.sessionId} composer={composer} />
      </div>
    </TranslateContext.Provider>
  )
}

interface Props {
  drafts: Drafts
  sessionId: string
  composer: Composer
  /** Given by a panel, which covers the composer and so offers to take the text from it. */
  onTake?: (text: string) => void
}

/** Says why a comment was not sent, and where it is. */
export function LeftoverNotice({ drafts, sessionId, composer, onTake }: Props) {
  const t = useTranslate()
  return useLeftovers(drafts, sessionId).map(({ askId, toolName: tool, note, lostTo, isMoved }) => {
    const text = noteAsText(note)
    const take = () => {
      onTake?.(text)
      if (isMoved) takeOut(composer, text)
      drafts.drop(askId)
    }
    return (
      <div key={askId} className="hla-leftover" role="status">
        {t(EXPLANATIONS[lostTo], { tool })} {isMoved && t('keptInComposer')} {(onTake ?? !isMoved) && <q>{text}</q>}{' '}
        {onTake && (
          <button type="button" onClick={take}>
            {t('moveHere')}
          </button>
        )}{' '}
        <button type="button" onClick={() => drafts.drop(askId)}>
          {t('dismiss')}
        </button>
      </div>
    )
  })
}
