import { DiffView, type Extras, type ReviewActions, VisibleText, withComment } from '@hashline/dsh-shared/client'
import { commentWithPlace, quoteLine } from '@hashline/dsh-shared/line-comments'
import { useCallback, useMemo, useState } from 'react'
import type { ChangedFile, Part, Subject } from '../protocol.ts'
import { sendMessage } from './adapter.ts'
import { useDiffSource } from './diff-source.ts'
import { Action, Choice, Dialog, Notes, Problem } from './frame.tsx'
import { useTranslate } from './locales.ts'
import { useMarks } from './marks.ts'
import { type Step, useReverting } from './reverting.tsx'
import { explain, type Services, useAnswer, useJob } from './services.ts'

export function ReviewDialog({
  services,
  subject: turn,
  onClose,
}: {
  services: Services
  subject: Subject
  onClose: () => void
}) {
  const t = useTranslate()
  const { ctx, host } = services
  const [scope, setScope] = useState<Subject['scope']>('turn')
  const subject = useMemo(() => ({ ...turn, scope }), [turn, scope])
  const { revert, isRunning, done, status, dialog } = useReverting(services, subject)
  // Each revert changes what the review says.
  const ask = useCallback(async () => ({ ...(await host.call('review', subject)), subject }), [host, subject, done])
  const { value, error, isCurrent } = useAnswer(ask)
  const review = value?.subject === subject ? value : undefined
  const files = review?.files
  const source = useDiffSource(host, subject, files)
  const [marks, update] = useMarks(subject)
  const sending = useJob()

  const actions = useMemo(
    (): ReviewActions => ({
      loadLines: source.loadLines,
      setComment: (line, comment) =>
        update(({ comments }) => ({
          comments: withComment(comments, { ...line, text: quoteLine(line.text) }, comment),
        })),
      setViewed(path, isViewed) {
        const { partId } = source.fileAt(path)
        update(({ viewed }) => ({ viewed: isViewed ? [...viewed, partId] : viewed.filter((id) => id !== partId) }))
      },
    }),
    [source, update],
  )
  const extras = useMemo(
    (): Extras<ChangedFile> => ({
      inFileHeading: (file) => (
        <>
          {!file.hunks.length && !file.isPending && <Calls part={file} withTurn={scope !== 'turn'} />}
          <Toggle part={file} path={file.path} onStep={revert} />
        </>
      ),
      inHunkHeading: (hunk, file) => (
        <>
          <Calls part={hunk} withTurn={scope !== 'turn'} />
          {hasOwnButton(hunk, file) && <Toggle part={hunk} path={file.path} line={hunk.line} onStep={revert} />}
        </>
      ),
    }),
    [revert, scope],
  )

  const written = marks.comments.filter(({ comment }) => comment.trim())
  async function send(): Promise<void> {
    const named = written.map((comment) => ({ ...comment, path: source.fileAt(comment.path)?.name ?? comment.path }))
    await sendMessage(ctx, subject.sessionId, named.map(commentWithPlace).join('\n\n'))
    update(() => ({ comments: [] }))
    onClose()
  }

  const viewed = files?.filter(({ partId }) => marks.viewed.includes(partId)).map(({ path }) => path)
  const controls = (
    <Choice
      label={t('scope')}
      value={scope}
      options={[
        ['turn', t('thisTurn')],
        ['conversation', t('wholeConversation')],
      ]}
      onChange={setScope}
    />
  )
  const footer = (
    <>
      {sending.error === undefined ? status : <Problem text={explain(t, sending.error)} />}
      <Action
        isOff={isRunning || !isCurrent || !files?.some(({ isReverted }) => !isReverted)}
        onClick={() => revert({})}
      >
        {t('revertAll')}
      </Action>
      {written.length > 0 && (
        <Action isPrimary isOff={sending.isRunning || !files} onClick={() => sending.run(send)}>
          {t(written.length === 1 ? 'sendComment' : 'sendComments', { count: written.length })}
        </Action>
      )}
    </>
  )
  return (
    <>
      <Dialog title={t('reviewTitle')} controls={controls} footer={footer} isWide onClose={onClose}>
        {review ? (
          <>
            <Notes notes={review.notes} />
            {!review.files.length && <p className="hlr-faint">{t('noChanges')}</p>}
            <DiffView
              key={scope}
              files={review.files}
              actions={actions}
              state={{ lineComments: marks.comments, viewed }}
              extras={extras}
              loadFile={source.loadFile}
              hasCounts={review.counts !== undefined}
            />
          </>
        ) : (
          <p className="hlr-faint">{error === undefined ? t('loadingFile') : <Problem text={explain(t, error)} />}</p>
        )}
      </Dialog>
      {dialog}
    </>
  )
}

/** A hunk that is all of its file's change goes by the file's button. */
function hasOwnButton(hunk: Part, { hunks, status, sides, isReverted, ownRevert }: ChangedFile): boolean {
  if (isReverted && ownRevert) return false
  const changesMore = status === 'renamed' || (status === 'modified' && sides?.before?.mode !== sides?.after?.mode)
  return changesMore || hunks.some(({ partId }) => partId !== hunk.partId)
}

function Calls({ part: { calls }, withTurn }: { part: Part; withTurn: boolean }) {
  const t = useTranslate()
  const names = calls.map(({ label, turn, isSubagent }) =>
    [...(withTurn ? [t('turn', { turn })] : []), ...(isSubagent ? [t('subagent')] : []), label].join(' · '),
  )
  const all = [...new Set(names)]
  return (
    <span className="hlr-calls" title={all.join('\n')}>
      {t('madeBy')}{' '}
      <code>
        <VisibleText text={all.join(', ').replaceAll(/\s*\n\s*/g, ' ')} kind="command" />
      </code>
    </span>
  )
}

/** One button reverts and restores, so the focus stays on it. */
function Toggle({
  part,
  path,
  line,
  onStep,
}: {
  part: Part
  path: string
  line?: number
  onStep: (step: Step) => void
}) {
  const t = useTranslate()
  const { partId, isReverted, ownRevert } = part
  const verb = isReverted ? 'restore' : 'revert'
  return (
    <>
      {isReverted && <span className="hl-tag hlr-reverted">{t('reverted')}</span>}
      {(!isReverted || ownRevert) && (
        <button
          type="button"
          className="hlr-button"
          aria-label={line === undefined ? t(`${verb}File`, { path }) : t(`${verb}Hunk`, { path, line })}
          onClick={() => onStep(ownRevert ? { revertId: ownRevert, isRestore: true } : { parts: [partId] })}
        >
          {t(verb)}
        </button>
      )}
    </>
  )
}
