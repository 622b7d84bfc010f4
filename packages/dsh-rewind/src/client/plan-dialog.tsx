import { DiffView, formatCount, VisibleText } from '@hashline/dsh-shared/client'
import { type ReactNode, useCallback, useMemo, useState } from 'react'
import type { OnClash, Plan, Wish } from '../protocol.ts'
import { useDiffSource } from './diff-source.ts'
import { Action, Choice, Dialog, Notes, Problem } from './frame.tsx'
import { useTranslate } from './locales.ts'
import type { Done } from './reverting.tsx'
import { explain, type Services, useAnswer, useJob } from './services.ts'

const MAX_LISTED_CLASHES = 50

interface Props {
  services: Services
  wish: Wish
  title: string
  /** The button's word. */
  confirm: string
  /** Whether the person has chosen to leave the files alone. */
  keepsFiles?: boolean
  /** Once the files are written. The dialog closes after it. */
  onAgreed: (done: Done | undefined) => Promise<unknown>
  onClose: () => void
  /** Above the plan. */
  children?: ReactNode
}

/** Shows what a revert will write and what is in its way, and then writes exactly that. */
export function PlanDialog({
  services: { host },
  wish: given,
  title,
  confirm,
  keepsFiles,
  onAgreed,
  onClose,
  children,
}: Props) {
  const t = useTranslate()
  const [wish] = useState(given)
  const [onClash, setOnClash] = useState<OnClash>('skip')
  const [outdated, setOutdated] = useState(0)
  // A plan that went out of date is asked for again.
  const request = useMemo(() => ({ ...wish, onClash }), [wish, onClash, outdated])
  const { value: plan, error, isCurrent } = useAnswer(useCallback(() => host.call('plan', request), [host, request]))
  const source = useDiffSource(host, request, plan?.files)
  const job = useJob()

  async function agree(): Promise<void> {
    const agreed = keepsFiles ? undefined : { onClash, fingerprint: plan!.fingerprint }
    const reply = agreed && (await host.call('revert', { ...wish, agreed }))
    if (reply?.needsPlan) return setOutdated((count) => count + 1)
    await onAgreed(reply)
    onClose()
  }

  const footer = (
    <>
      <span className="hlr-status">
        {job.error === undefined ? (
          outdated > 0 && <Problem text={t('outdated')} />
        ) : (
          <Problem text={explain(t, job.error)} />
        )}
      </span>
      <Action onClick={onClose}>{t('cancel')}</Action>
      <Action isPrimary isOff={job.isRunning || (!keepsFiles && !(plan && isCurrent))} onClick={() => job.run(agree)}>
        {confirm}
      </Action>
    </>
  )
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      {children}
      {keepsFiles ? null : !plan ? (
        <p className="hlr-faint">{error === undefined ? t('loadingFile') : <Problem text={explain(t, error)} />}</p>
      ) : (
        <>
          <Notes notes={plan.notes} />
          {plan.clashes.length > 0 && <Clashes clashes={plan.clashes} onClash={onClash} onChange={setOnClash} />}
          <h3>{t(plan.files.length ? 'willWrite' : 'nothingToWrite')}</h3>
          {isCurrent && (
            <DiffView key={plan.fingerprint} files={plan.files} actions={source} loadFile={source.loadFile} />
          )}
        </>
      )}
    </Dialog>
  )
}

function Clashes({
  clashes,
  onClash,
  onChange,
}: Pick<Plan, 'clashes'> & { onClash: OnClash; onChange: (choice: OnClash) => void }) {
  const t = useTranslate()
  const rest = clashes.length - MAX_LISTED_CLASHES
  const canChoose = clashes.every(({ canOverwrite }) => canOverwrite)
  return (
    <div className="hlr-clashes">
      <h3>{t(canChoose ? 'clashes' : 'skipped')}</h3>
      <ul>
        {clashes.slice(0, MAX_LISTED_CLASHES).map(({ path, lines, message, canOverwrite }, index) => (
          <li key={index}>
            <code>
              <VisibleText text={path} kind="name" />
            </code>{' '}
            {lines ? (
              t(lines[0] < lines[1] ? 'clashLines' : 'clashLine', { first: lines[0], last: lines[1] })
            ) : (
              <VisibleText
                text={t(canOverwrite ? 'clashFile' : 'clashForGood', {
                  message: message.startsWith(path) ? message.slice(path.length) : message,
                })}
                kind="prose"
              />
            )}
          </li>
        ))}
        {rest > 0 && <li>{t('moreClashes', { count: formatCount(rest) })}</li>}
      </ul>
      {canChoose && (
        <Choice
          label={t('clashes')}
          value={onClash}
          options={[
            ['skip', t('skip')],
            ['overwrite', t('overwrite')],
          ]}
          onChange={onChange}
        />
      )}
    </div>
  )
}
