import { appendTo, type Composer, useComposer } from '@hashline/dsh-shared/client'
import { useEffect } from 'react'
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

  useEffect(() => {
    const unmoved = leftovers.filter(({ isMoved }) => !isMoved)
    if (!composer.splice || !unmoved.length) return undefined
    // After DSH has restored the composer's own text, which it does only into an empty one.
    const timer = setTimeout(() => {
      const texts = unmoved.map(({ note, composerText }) => composerText ?? noteAsText(note))
      const missing = joinTexts(...texts.filter((text) => !composer.text.includes(text)))
      if (missing) appendTo(composer, missing)
      for (const draft of unmoved) drafts.save({ ...draft, isMoved: true })
    })
    return () => clearTimeout(timer)
  })

  useEffect(() => {
    const { text } = composer
    const timer = setTimeout(() => {
      for (const draft of leftovers.filter(({ isMoved }) => isMoved)) {
        // The person sent the text or erased it.
        if (!text) drafts.drop(draft.askId)
        else if (text !== draft.composerText) drafts.save({ ...draft, composerText: text })
      }
    })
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
