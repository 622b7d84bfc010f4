import { VisibleText } from '@hashline/dsh-shared/client'
import type { Freshness, Preview } from '../protocol.ts'
import { useTranslate } from './translate.ts'

/** What a person must know before they answer, however far they have scrolled. */
export function Notices({ preview: { effect, refusal }, freshness }: { preview: Preview; freshness: Freshness }) {
  const t = useTranslate()
  const warnings = effect?.kind === 'changes' ? effect.warnings : []
  const { state, changed } = freshness
  const names = changed.length ? ` ${t('changedFiles', { paths: changed.join(', ') })}` : ''
  return (
    <>
      {state !== 'fresh' && <Notice title={t('fileChanged')} text={t(state) + names} />}
      {refusal !== undefined && <Notice title={t('refused')} text={refusal} />}
      {warnings.length > 0 && <Notice title={t('syntaxError')} text={warnings.join('\n')} />}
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
