import { type ReactNode, useId, useState } from 'react'
import { commentLength, type Decision, hasWords, isShell, MAX_COMMENT_LENGTH } from '../protocol.ts'
import type { PendingAsk } from './adapter.ts'
import { AnswerButton } from './answer-button.tsx'
import { type Composer, useFocusOnClose } from './composer.ts'
import { joinTexts, useDraft } from './draft.ts'
import type { Drafts } from './drafts.ts'
import { causeOf, type HostLink } from './host-link.ts'
import { LeftoverNotice } from './leftover-notice.tsx'
import { PreviewView } from './preview-view.tsx'
import { ScrollArea } from './scroll-area.tsx'
import { useTranslate } from './translate.ts'
import { VisibleText } from './visible-text.tsx'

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
  const [isSending, setSending] = useState(false)
  const [failure, setFailure] = useState<string>()
  const problemId = useId()
  useFocusOnClose(isSending)

  const isCommented = hasWords(draft)
  const offersGrant = isCommented && details.grantNext !== 'off'
  const length = commentLength(draft.comment)
  const isTooLong = length > MAX_COMMENT_LENGTH

  function answer(decision: Decision): void {
    setSending(true)
    setFailure(undefined)
    link.send(ask, decision, { ...draft, grantNext: offersGrant && draft.grantNext }).then(
      (noteId) => drafts.answered(details.askId, noteId),
      (error: unknown) => {
        setFailure(causeOf(error))
        setSending(false)
      },
    )
  }

  return (
    <section className="hla-root" data-hashline-approval="" aria-label={t('waiting')}>
      <Card tool={tool}>
        <ScrollArea label={t('details')}>
          <div className="hla-reason">
            <VisibleText
              text={(details.displayReason ?? ask.displayReason)?.[t('language')] ?? reason ?? t('noReason', { tool })}
            />
          </div>
          <PreviewView preview={details.preview} />
        </ScrollArea>
        <div className="hla-form">
          <LeftoverNotice
            drafts={drafts}
            sessionId={sessionId}
            composer={composer}
            onTake={(text) => update({ comment: joinTexts(draft.comment, text) })}
          />
          <textarea
            rows={2}
            aria-label={t('comment')}
            placeholder={t('comment')}
            aria-invalid={isTooLong}
            aria-describedby={isTooLong ? problemId : undefined}
            readOnly={isSending}
            value={draft.comment}
            onChange={(event) => update({ comment: event.target.value })}
          />
          {offersGrant && (
            <label className="hla-grant">
              <input
                type="checkbox"
                disabled={isSending}
                checked={draft.grantNext}
                onChange={(event) => update({ grantNext: event.target.checked })}
              />
              <span>
                <VisibleText text={t(isShell(tool) ? 'grantNextCommand' : 'grantNext', { tool })} isOneLine />
              </span>
            </label>
          )}
          {isTooLong && (
            <div className="hla-problem" role="alert" id={problemId}>
              {t('tooLong', { length: length.toLocaleString('en'), limit: MAX_COMMENT_LENGTH.toLocaleString('en') })}
            </div>
          )}
          {failure !== undefined && (
            <div className="hla-problem" role="alert">
              {t('sendFailed', { cause: failure })}{' '}
              <button type="button" className="hla-link" onClick={onHandBack}>
                {t('useBuiltin')}
              </button>
            </div>
          )}
          <div className="hla-answers">
            <AnswerButton
              variant="outline"
              label={t('reject')}
              consequence={t(isCommented ? 'rejectWithComment' : 'rejectAlone')}
              isDisabled={isSending || isTooLong}
              onPress={() => answer('rejected')}
            />
            <AnswerButton
              variant="primary"
              label={t('allow')}
              consequence={t(isCommented ? 'allowWithComment' : 'allowAlone')}
              isDisabled={isSending || isTooLong}
              onPress={() => answer('allowed-once')}
            />
          </div>
        </div>
      </Card>
    </section>
  )
}

/** Has no buttons: nothing can be allowed before it has been shown. */
export function Placeholder({ failure }: { failure?: string }) {
  const t = useTranslate()
  return (
    <div className="hla-root">
      <Card>
        <div className="hla-form">{failure === undefined ? t('loading') : t('unreachable', { cause: failure })}</div>
      </Card>
    </div>
  )
}

function Card({ tool = '', children }: { tool?: string; children: ReactNode }) {
  const t = useTranslate()
  return (
    <div className="hla-card">
      <div className="hla-strip" role="status">
        {t('waiting')}
        <code>
          <VisibleText text={tool} isOneLine />
        </code>
      </div>
      {children}
    </div>
  )
}
