import { causeOf, type Composer, formatCount, useFocusOnClose, VisibleText } from '@hashline/dsh-shared/client'
import { useId, useRef, useState } from 'react'
import {
  commentLength,
  type Decision,
  hasComment,
  hasWords,
  isShell,
  MAX_COMMENT_LENGTH,
  tickedCount,
} from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'
import { AnswerButton } from './answer-button.tsx'
import { Card } from './card.tsx'
import { useDraft } from './draft.ts'
import { type Drafts, joinTexts } from './drafts.ts'
import type { HostLink } from './host-link.ts'
import { LeftoverNotice } from './leftover-notice.tsx'
import { Notices } from './notices.tsx'
import { PreviewView } from './preview-view.tsx'
import { useOutlook, useReviewActions } from './review.ts'
import { AnswersHint, ScrollArea } from './scroll-area.tsx'
import { useTranslate } from './translate.ts'

const LINE_COMMENT_COUNTS = ['noLineComments', 'oneLineComment'] as const

interface Props {
  ask: PendingAsk
  link: HostLink
  drafts: Drafts
  composer: Composer
  onHandBack: () => void
}

/** It takes no focus and has no shortcuts, so that nothing typed for the composer can reach it. */
export function Panel({ ask, link, drafts, composer, onHandBack }: Props) {
  const t = useTranslate()
  const { sessionId, toolName: tool, reason } = ask.identity
  const { details } = link
  const { draft, update } = useDraft(drafts, ask, details)
  const actions = useReviewActions(link, update)
  const { outlook, revealsError } = useOutlook(link, draft.unticked)
  const commentField = useRef<HTMLTextAreaElement>(null)
  const answers = useRef<HTMLDivElement>(null)
  const [isSending, setSending] = useState(false)
  const [failure, setFailure] = useState(() => (drafts.isAnswerLost(details.askId) ? t('connectionLost') : undefined))
  const problemId = useId()
  useFocusOnClose(isSending)

  const isCommented = hasWords(draft)
  const offersGrant = isCommented && details.grantNext !== 'off'
  const length = commentLength(draft)
  const isTooLong = length > MAX_COMMENT_LENGTH
  const lineComments = draft.lineComments.filter(({ comment }) => hasComment(comment))
  const { ticked, total } = tickedCount(details.preview.effect, draft)
  const isPartial = ticked < total
  const allowance = !isPartial ? 'allow' : ticked ? 'allowPart' : undefined

  function consequenceOfAllow(): string {
    if (!allowance) return t('nothingTicked')
    if (outlook.state === 'outdated') return t('allowOutdated')
    return t(`${allowance}${isCommented ? 'WithComment' : 'Alone'}`, { ticked, total })
  }

  async function answer(decision: Decision): Promise<void> {
    setSending(true)
    setFailure(undefined)
    if (decision === 'allowed-once' && (await revealsError())) return setSending(false)
    try {
      const noteId = await link.send(ask, decision, {
        ...draft,
        lineComments,
        grantNext: offersGrant && draft.grantNext,
      })
      drafts.answered(details.askId, noteId, ask.identity)
    } catch (error) {
      setFailure(causeOf(error))
      setSending(false)
    }
  }

  return (
    <section className="hl-root hla-root" data-hashline-approval="" aria-label={t('waiting')}>
      <Card tool={tool}>
        <ScrollArea label={t('details')}>
          {total > 1 && (
            <button type="button" className="hl-link hla-skip" onClick={() => commentField.current?.focus()}>
              {t('skipDiff')}
            </button>
          )}
          <div className="hla-reason">
            <VisibleText
              kind="prose"
              text={(details.displayReason ?? ask.displayReason)?.[t('language')] ?? reason ?? t('noReason', { tool })}
            />
          </div>
          <PreviewView
            preview={details.preview}
            actions={actions}
            unticked={draft.unticked}
            lineComments={draft.lineComments}
          />
        </ScrollArea>
        <div className="hla-form">
          <Notices refusal={details.preview.refusal} outlook={outlook} />
          <LeftoverNotice
            drafts={drafts}
            sessionId={sessionId}
            composer={composer}
            onTake={(text) => update(({ comment }) => ({ comment: joinTexts(comment, text) }))}
          />
          <textarea
            ref={commentField}
            rows={1}
            aria-label={t('comment')}
            placeholder={t('comment')}
            aria-invalid={isTooLong}
            aria-describedby={isTooLong ? problemId : undefined}
            readOnly={isSending}
            value={draft.comment}
            onChange={(event) => update(() => ({ comment: event.target.value }))}
          />
          {total > 0 && (
            <div className="hla-aside">
              {t(LINE_COMMENT_COUNTS[lineComments.length] ?? 'lineComments', { count: lineComments.length })}
            </div>
          )}
          {offersGrant && (
            <label className="hla-grant">
              <input
                type="checkbox"
                disabled={isSending}
                checked={draft.grantNext}
                onChange={(event) => update(() => ({ grantNext: event.target.checked }))}
              />
              <span>
                <VisibleText text={t(isShell(tool) ? 'grantNextCommand' : 'grantNext', { tool })} kind="name" />
              </span>
            </label>
          )}
          {isTooLong && (
            <div className="hla-problem" role="alert" id={problemId}>
              {t('tooLong', { length: formatCount(length), limit: formatCount(MAX_COMMENT_LENGTH) })}
            </div>
          )}
          {failure !== undefined && (
            <div className="hla-problem" role="alert">
              {t('sendFailed', { cause: failure })} {/* DSH's own Allow is for the whole call. */}
              {!isPartial && (
                <button type="button" className="hl-link" onClick={onHandBack}>
                  {t('useBuiltin')}
                </button>
              )}
            </div>
          )}
          <div ref={answers} className="hla-answers">
            <AnswerButton
              variant="outline"
              label={t('reject')}
              consequence={t(isCommented ? 'rejectWithComment' : 'rejectAlone')}
              isDisabled={isSending || isTooLong}
              onPress={() => void answer('rejected')}
            />
            <AnswerButton
              variant="primary"
              label={t('allow')}
              consequence={consequenceOfAllow()}
              isDisabled={isSending || isTooLong || !allowance}
              onPress={() => void answer('allowed-once')}
            />
          </div>
        </div>
        <AnswersHint answers={answers} />
      </Card>
    </section>
  )
}

/** Has no buttons: nothing can be allowed before it has been shown. */
export function Placeholder({ failure }: { failure?: string }) {
  const t = useTranslate()
  return (
    <div className="hl-root hla-root">
      <Card>
        <div className="hla-form">{failure === undefined ? t('loading') : t('unreachable', { cause: failure })}</div>
      </Card>
    </div>
  )
}
