import { formatCount } from '@hashline/dsh-shared/client'
import { type ReactNode, useCallback, useState } from 'react'
import type { Replies, Subject, Wish } from '../protocol.ts'
import { Problem } from './frame.tsx'
import { useTranslate } from './locales.ts'
import { PlanDialog } from './plan-dialog.tsx'
import { explain, type Services, useJob } from './services.ts'

export type Done = Exclude<Replies['revert'], { needsPlan: true }>

/** What a button asks for. A restore is the revert of a revert. */
export type Step = Pick<Wish, 'parts' | 'revertId'> & { isRestore?: boolean }

interface Reverting {
  /** It keeps its identity while the subject does. */
  revert: (step: Step) => void
  isRunning: boolean
  /** The last that was written. It is a new object each time. */
  done?: Done
  /** What came of it, with its undo. */
  status: ReactNode
  problem: ReactNode
  /** Asks the person what to do where later work is in the way. */
  dialog: ReactNode
}

export function useReverting(services: Services, subject: Subject): Reverting {
  const t = useTranslate()
  const { run, isRunning, error } = useJob()
  const [done, setDone] = useState<Done & Step>()
  const [clashing, setClashing] = useState<Step>()

  const finish = useCallback(
    (result: Done, { isRestore }: Step) => {
      setDone({ ...result, isRestore })
      services.summaries.refresh(subject.sessionId)
    },
    [services, subject],
  )
  const revert = useCallback(
    (step: Step) =>
      run(async () => {
        const reply = await services.host.call('revert', { ...subject, parts: step.parts, revertId: step.revertId })
        if (reply.needsPlan) setClashing(step)
        else finish(reply, step)
      }),
    [services, subject, run, finish],
  )

  const problem = error !== undefined && <Problem text={explain(t, error)} />
  const files = done && t(done.fileCount === 1 ? 'oneFile' : 'fileCount', { count: formatCount(done.fileCount) })
  const status = (
    <span className="hlr-status" role="status">
      {problem ||
        (done &&
          t(!done.revertId ? 'nothingToWrite' : done.isRestore ? 'restoredIn' : 'revertedIn', { files: files! }))}{' '}
      {done?.revertId && (
        <button
          type="button"
          className="hl-link"
          onClick={() => revert({ revertId: done.revertId, isRestore: !done.isRestore })}
        >
          {t('undo')}
        </button>
      )}
    </span>
  )
  const dialog = clashing && (
    <PlanDialog
      services={services}
      wish={{ ...subject, parts: clashing.parts, revertId: clashing.revertId }}
      title={t('clashTitle')}
      confirm={t(clashing.isRestore ? 'restore' : 'revert')}
      onAgreed={async (result) => result && finish(result, clashing)}
      onClose={() => setClashing(undefined)}
    />
  )
  return { revert, isRunning, done, status, problem, dialog }
}
