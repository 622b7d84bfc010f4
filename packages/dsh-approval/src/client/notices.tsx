import { VisibleText } from '@hashline/dsh-shared/client'
import { explainRefusal } from '@hashline/dsh-shared/client/refusal'
import type { Outlook } from '../protocol.ts'
import { useTranslate } from './translate.ts'

/** What a person must know before they answer, however far they have scrolled. */
export function Notices({ refusal, outlook }: { refusal?: string; outlook: Outlook }) {
  const t = useTranslate()
  const { state, changed, syntaxErrors } = outlook
  const names = changed.length ? ` ${t('changedFiles', { paths: changed.join(', ') })}` : ''
  return (
    <>
      {state !== 'fresh' && <Notice title={t('fileChanged')} text={t(state) + names} />}
      {refusal !== undefined && <Notice title={t('refused')} text={explainRefusal(t, refusal)} />}
      {syntaxErrors.length > 0 && <Notice title={t('syntaxError')} text={syntaxErrors.join('\n')} />}
    </>
  )
}

function Notice({ title, text }: { title: string; text: string }) {
  return (
    <div className="hl-note hla-notice" role="alert" tabIndex={0}>
      <strong>{title}</strong> <VisibleText text={text} kind="prose" />
    </div>
  )
}
