import { useCallback, useState } from 'react'
import type { Subject } from '../protocol.ts'
import { branchAt, showConversation } from './adapter.ts'
import { Choice } from './frame.tsx'
import { useTranslate } from './locales.ts'
import { PlanDialog } from './plan-dialog.tsx'
import type { Done } from './reverting.tsx'
import { type Services, useAnswer } from './services.ts'

type Reach = 'both' | 'files' | 'conversation'

/** Goes back to before a turn, which takes the later turns back too. */
export function RewindDialog({
  services,
  subject,
  onClose,
}: {
  services: Services
  subject: Subject
  onClose: () => void
}) {
  const t = useTranslate()
  const { ctx, host, summaries, arrivals } = services
  const [reach, setReach] = useState<Reach>('both')
  const askStart = useCallback(() => host.call('turnStart', subject), [host, subject])
  const { value: start } = useAnswer(askStart)

  async function goBack(done: Done | undefined): Promise<void> {
    summaries.refresh(subject.sessionId)
    if (reach === 'files') return
    const turnStart = start ?? (await askStart())
    const branch = await branchAt(ctx, subject.sessionId, turnStart)
    arrivals.set(branch, { from: subject, revertId: done?.revertId, message: turnStart.message })
    showConversation(ctx, branch)
  }

  const later = start?.laterTurns ?? 0
  return (
    <PlanDialog
      services={services}
      wish={{ ...subject, scope: 'onward' }}
      title={t('rewindTitle')}
      confirm={t('rewind')}
      keepsFiles={reach === 'conversation'}
      onAgreed={goBack}
      onClose={onClose}
    >
      {start?.message && <blockquote dir="auto">{start.message}</blockquote>}
      <Choice
        label={t('reach')}
        value={reach}
        options={[
          ['both', t('reachBoth')],
          ['files', t('reachFiles')],
          ['conversation', t('reachConversation')],
        ]}
        onChange={setReach}
      />
      <p className="hlr-faint">
        {later > 0 && `${t(later === 1 ? 'oneLaterTurn' : 'laterTurns', { count: later })} `}
        {t(`${reach}Hint`)}
      </p>
    </PlanDialog>
  )
}
