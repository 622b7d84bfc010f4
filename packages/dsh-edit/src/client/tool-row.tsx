import {
  Chevron,
  Counts,
  DiffView,
  FoundView,
  formatCount,
  type Translate,
  VisibleText,
} from '@hashline/dsh-shared/client'
import { type ReactNode, useMemo, useState } from 'react'
import { type CallBlock, type CallModel, toCallModel } from './call-model.ts'
import { type Action, failureOf, titleOf } from './headline.ts'
import { useWords, type Word } from './locales.ts'

const ICONS: Record<Action, string> = {
  read: 'M4 1.5h6a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM4.75 5h4.5M4.75 7.75h3',
  search: 'M6.25 1.5a4.75 4.75 0 1 1 0 9.5 4.75 4.75 0 0 1 0-9.5zM9.75 9.75l3 3',
  edit: 'M9 2a1.8 1.8 0 0 1 2.6 2.6L5 11.2l-3.3.9.8-3.5zM8 12.4h4.6',
  undo: 'M4.75 1.75l-3 3 3 3M2 4.75h6.5a3.75 3.75 0 0 1 0 7.5H5',
}

const MAX_SUBJECT = 300

export interface RowProps {
  toolName: string
  /** Later hosts have none while the model writes the call. */
  block?: CallBlock
  cwd?: string
  openFile?: (path: string) => void
  /** Shows the call's arguments and result in DSH's own view. */
  inspect?: () => void
}

/** It has the measures of DSH's own rows, whose parts are renamed between releases and so cannot be used. */
export function ToolRow({ action, toolName, block, cwd, openFile, inspect }: RowProps & { action: Action }) {
  const t = useWords()
  const [isOpen, setOpen] = useState(false)
  const call = useMemo(() => withRelativePaths(toCallModel(block), cwd), [block, cwd])
  const { state, pattern, paths, files, opened, leftOut, warnings, output } = call
  const changed = files?.length ? files : undefined
  const names = changed?.map(({ path, oldPath }) => (oldPath ? `${oldPath} → ${path}` : path)) ?? paths
  const openable = opened ?? changed?.flatMap(({ path, status }) => (status === 'deleted' ? [] : path)) ?? names
  const subject =
    action === 'search'
      ? [pattern ?? '', ...names].join(' · ').slice(0, MAX_SUBJECT)
      : names.join(', ').slice(-MAX_SUBJECT)
  const title = titleOf(action, call)
  return (
    <div className="hl-root hle-call" data-hashline-row="" data-tool={toolName} data-state={state}>
      <button
        type="button"
        className="hle-head"
        disabled={state === 'running'}
        aria-expanded={state === 'running' ? undefined : isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span className="hle-lead">
          <span className="hle-icon">
            <svg viewBox="0 0 14 14" aria-hidden>
              {state === 'error' ? <circle cx="7" cy="7" r="3" /> : <path d={ICONS[action]} />}
            </svg>
            <Chevron />
          </span>
          <span className="hle-title">{t(title)}</span>{' '}
          {/* A path that does not fit loses its start, so that the file's name stays. */}
          <span className="hle-subject" dir={action === 'search' ? 'ltr' : 'rtl'}>
            <bdi dir="ltr">
              <VisibleText text={subject} kind="name" />
            </bdi>
          </span>
        </span>{' '}
        {state === 'error' ? (
          <span className="hle-failure">
            <VisibleText text={failureOf(output, t)} kind="prose" />
          </span>
        ) : (
          <span className="hle-outcome">{outcomeOf(action, call, t)}</span>
        )}{' '}
        {leftOut && <span className="hl-tag">{t('leftOutCount', { count: formatCount(leftOut.count) })}</span>}{' '}
        {warnings.length > 0 && <span className="hl-tag hle-warning">{t('warning')}</span>}
      </button>
      {isOpen && (
        <div className="hle-body" role="group" aria-label={t('result')} tabIndex={0}>
          <Body call={call} />
        </div>
      )}
      {isOpen && (
        <div className="hle-actions">
          {inspect && (
            <button type="button" onClick={() => inspect()}>
              {t('inspect')}
            </button>
          )}
          {openFile && action !== 'search' && state === 'ok' && openable.length === 1 && (
            <button type="button" onClick={() => openFile(openable[0]!)}>
              {t('openFile')}
            </button>
          )}
        </div>
      )}
    </div>
  )
}

function outcomeOf(
  action: Action,
  { state, files, moreFiles = 0, found, opened = [] }: CallModel,
  t: Translate<Word>,
): ReactNode {
  if (state === 'running') return t('running')
  if (files) {
    if (!files.length) return t('nothingWritten')
    const count = files.length + moreFiles
    const hasLines = files.some(({ added, removed, sides }) => added + removed > 0 || !sides)
    const [status, otherStatus] = new Set(files.map((file) => file.status))
    // An edit's title says this.
    const isWhole = action === 'undo' && !otherStatus && (status === 'deleted' || (status === 'renamed' && !hasLines))
    return (
      <>
        {isWhole && t(status)} {count > 1 && t('fileCount', { count })} {hasLines && <Counts files={files} />}
      </>
    )
  }
  if (!found) return opened.length > 1 && t('fileCount', { count: opened.length })
  const counts = found.counts ?? found.files.map(({ rows }) => rows.filter(({ isMatch }) => isMatch).length)
  const total = counts.reduce((sum, count) => sum + count, 0)
  const count = formatCount(total) + (found.hasMore ? '+' : '')
  if (counts.length > 1) return t('matchesInFiles', { count, files: counts.length })
  return t(count === '0' ? 'noMatches' : count === '1' ? 'oneMatch' : 'matches', { count })
}

function Body({ call: { files, moreFiles, leftOut, found, warnings, output } }: { call: CallModel }) {
  const t = useWords()
  const parts = files?.length ? (
    <DiffView files={files} />
  ) : found?.files.length ? (
    <FoundView files={found.files} />
  ) : null
  if (!parts) {
    return (
      <pre className="hle-output">
        <VisibleText text={output} kind="code" />
      </pre>
    )
  }
  return (
    <>
      {warnings.map((warning, index) => (
        <p key={index} className="hl-note">
          <VisibleText text={warning} kind="prose" />
        </p>
      ))}
      {leftOut && <LeftOutNote {...leftOut} />}
      {parts}
      {moreFiles && <p className="hl-remark">{t('moreFiles', { count: formatCount(moreFiles) })}</p>}
      {found?.hasMore && <p className="hl-remark">{t('moreMatches')}</p>}
    </>
  )
}

function LeftOutNote({ count, hunks }: NonNullable<CallModel['leftOut']>) {
  const t = useWords()
  const places = hunks.map(({ path, line }) => (line ? t('placeInFile', { path, line }) : path))
  return (
    <p className="hl-note">
      {t('leftOutList')}{' '}
      <VisibleText text={[...places, ...(count > hunks.length ? ['…'] : [])].join(', ')} kind="name" />
    </p>
  )
}

function withRelativePaths(call: CallModel, cwd: string | undefined): CallModel {
  const shorten = (path: string) =>
    cwd && path.startsWith(cwd) && /[/\\]/.test(path.charAt(cwd.length)) ? path.slice(cwd.length + 1) : path
  const shortened = <File extends { path: string }>(files: File[]) =>
    files.map((file) => ({ ...file, path: shorten(file.path) }))
  const { paths, files, leftOut, found, opened } = call
  return {
    ...call,
    paths: paths.map(shorten),
    opened: opened?.map(shorten),
    files: files && shortened(files).map((file) => ({ ...file, oldPath: file.oldPath && shorten(file.oldPath) })),
    leftOut: leftOut && { ...leftOut, hunks: shortened(leftOut.hunks) },
    found: found && { ...found, files: shortened(found.files) },
  }
}
