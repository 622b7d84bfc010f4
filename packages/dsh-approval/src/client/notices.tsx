import { VisibleText } from '@hashline/dsh-shared/client'
import type { HostLink } from './host-link.ts'
import { useFreshness } from './review.ts'
import { useTranslate } from './translate.ts'

/** What a person must know before they answer, however far they have scrolled. */
export function Notices({ link }: { link: HostLink }) {
  const t = useTranslate()
  const freshness = useFreshness(link)
  const { effect, refusal } = link.details.preview
  const warnings = effect?.kind === 'changes' ? effect.warnings : []
  return (
    <>
      {freshness !== 'fresh' && <Notice title={t('fileChanged')} text={t(freshness)} />}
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
