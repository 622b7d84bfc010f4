import {
  Counts,
  formatCount,
  handFocusTo,
  isFocusLost,
  type SessionProps,
  TranslateContext,
} from '@hashline/dsh-shared/client'
import { useCallback, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react'
import type { Subject, Summary } from '../protocol.ts'
import { Notes } from './frame.tsx'
import { type Translate, useTranslate } from './locales.ts'
import { useReverting } from './reverting.tsx'
import { ReviewDialog } from './review-dialog.tsx'
import { RewindDialog } from './rewind-dialog.tsx'
import type { Services } from './services.ts'

/** Under each turn. It draws nothing for one that changed no file. */
export function TurnLine({
  services,
  sessionId,
  turn,
  t,
}: SessionProps<Translate> & { services: Services; turn: number }) {
  const { summaries } = services
  const subject = useMemo((): Subject => ({ sessionId, turn, scope: 'turn' }), [sessionId, turn])
  const watch = useCallback((listener: () => void) => summaries.watch(sessionId, listener), [summaries, sessionId])
  const summary = useSyncExternalStore(watch, () => summaries.of(sessionId, turn))
  return (
    summary && (
      <TranslateContext.Provider value={t}>
        <Line services={services} subject={subject} summary={summary} />
      </TranslateContext.Provider>
    )
  )
}

function Line({ services, subject, summary }: { services: Services; subject: Subject; summary: Summary }) {
  const t = useTranslate()
  const { fileCount, counts, notes, revert: standing } = summary
  const [shown, setShown] = useState<'review' | 'rewind'>()
  const { revert, done, problem, dialog } = useReverting(services, subject)
  const reviewButton = useRef<HTMLButtonElement>(null)
  const close = () => setShown(undefined)

  // Undo removes its own button.
  const standingId = standing?.id
  useEffect(() => {
    if (done && !standingId && isFocusLost()) handFocusTo(reviewButton.current)
  }, [done, standingId])

  const files = t(fileCount === 1 ? 'oneFile' : 'fileCount', { count: formatCount(fileCount) })
  return (
    <>
      <div className="hl-root hlr-line" data-hashline-changes={subject.turn} data-is-reverted={standing?.isWhole}>
        <div>
          <span className="hlr-total">
            <svg className="hl-chevron" viewBox="0 0 14 14" aria-hidden>
              <path d="M3.5 1.5h5l3 3v7a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM7 4.5v3M5.5 6h3M5.5 10h3" />
            </svg>
            <strong>{counts ? files : fileCount ? t('atLeast', { files }) : t('unknownChanges')}</strong>{' '}
            {counts && <Counts files={[counts]} />}{' '}
            {standing && <span className="hl-tag">{t(standing.isWhole ? 'reverted' : 'partlyReverted')}</span>}
          </span>
          <span className="hlr-buttons">
            {standing && (
              <button
                type="button"
                className="hlr-button"
                onClick={() => revert({ revertId: standing.id, isRestore: true })}
              >
                {t('undoRevert')}
              </button>
            )}
            {fileCount > 0 && (
              <button ref={reviewButton} type="button" className="hlr-button" onClick={() => setShown('review')}>
                {t('review')}
              </button>
            )}
            <button type="button" className="hlr-button" onClick={() => setShown('rewind')}>
              {t('rewind')}
            </button>
          </span>
        </div>
        <Notes notes={notes} />
        {problem}
      </div>
      {shown === 'review' && <ReviewDialog services={services} subject={subject} onClose={close} />}
      {shown === 'rewind' && <RewindDialog services={services} subject={subject} onClose={close} />}
      {dialog}
    </>
  )
}
