import type { ByteChange, EndingCounts, ReviewSide } from '@hashline/core/diff'
import { formatCount, type Translate, useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import { Counts } from './counts.tsx'
import type { DiffFile } from './model.ts'

const EXECUTABLE = 0o111
const SIZE_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB']

const typeOf = (side: ReviewSide | undefined) => side?.type ?? 'file'

/** A file's path, and in brief what happens to it. */
export function FileTitle({ file }: { file: DiffFile }) {
  const t = useTranslate()
  const { path, status, sides, added, removed } = file
  const type = typeOf(sides?.after ?? sides?.before)
  const isNewOther = status === 'created' && type !== 'file'
  return (
    <>
      <code>
        <VisibleText text={path} kind="name" />
      </code>
      {status !== 'modified' && (
        <span className={`hl-tag hl-${status}`}>{t(isNewOther ? `${type}Created` : status)}</span>
      )}
      {type !== 'file' && !isNewOther && <span className="hl-tag">{t(type)}</span>}
      {(added + removed > 0 || !sides) && <Counts files={[file]} />}
    </>
  )
}

/** What happens to a file that its rows do not show. */
export function FileNotes({ file }: { file: DiffFile }) {
  const t = useTranslate()
  const { status, oldPath, linksTo, isOldTextUnknown, isPending, byteChanges = [] } = file
  const { before, after } = file.sides ?? {}
  const notes = [...describeSides(before, after, t), ...byteChanges.map((change) => describe(change, t))]
  if (isOldTextUnknown) notes.unshift(t(status === 'deleted' ? 'oldTextUnknownDeleted' : 'oldTextUnknown'))
  const unshown = after?.unshown ?? before?.unshown
  const isFile = typeOf(after ?? before) === 'file'
  const isBlank = isFile && !unshown && !isPending && !notes.length && !file.added && !file.removed
  return (
    <>
      <PathNote label={t('renamedFrom')} path={oldPath} />
      <PathNote label={t('linksTo')} path={linksTo} className="hl-note" />
      {before?.target !== after?.target && <PathNote label={t('linkLed')} path={before?.target} />}
      <PathNote label={t('linkLeads')} path={after?.target} />
      {notes.length > 0 && <p className="hl-note">{notes.join(' ')}</p>}
      {unshown && (
        <p className={unshown === 'tooLarge' ? 'hl-note' : 'hl-remark'}>
          {t(unshown)}{' '}
          {[before, after].flatMap((side) => (side?.size === undefined ? [] : formatSize(side.size))).join(' → ')}
        </p>
      )}
      {isBlank && (
        <p className="hl-remark">{t(status === 'created' || status === 'deleted' ? 'emptyFile' : 'sameBytes')}</p>
      )}
    </>
  )
}

function PathNote({ label, path, className = 'hl-remark' }: { label: string; path?: string; className?: string }) {
  if (path === undefined) return null
  return (
    <p className={className}>
      {label}{' '}
      <code>
        <VisibleText text={path} kind="name" />
      </code>
    </p>
  )
}

function describeSides(before: ReviewSide | undefined, after: ReviewSide | undefined, t: Translate): string[] {
  const type = typeOf(after)
  if (before && after && typeOf(before) !== type) {
    return [t('typeChanges', { before: t(typeOf(before)), after: t(type) })]
  }
  const runs = (mode = 0) => type === 'file' && (mode & EXECUTABLE) > 0
  const octal = (mode: number) => (mode & 0o7777).toString(8).padStart(3, '0')
  if (after?.mode === undefined || type === 'link') return []
  if (!before) return runs(after.mode) ? [t('isExecutable', { after: octal(after.mode) })] : []
  if (before.mode === undefined || before.mode === after.mode) return []
  const change = t('modeChanges', { before: octal(before.mode), after: octal(after.mode) })
  if (runs(before.mode) === runs(after.mode)) return [change]
  return [change, t(runs(after.mode) ? 'becomesExecutable' : 'stopsExecutable')]
}

function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), SIZE_UNITS.length - 1)
  return `${formatCount(Math.round((bytes / 1024 ** power) * 10) / 10)} ${SIZE_UNITS[power]}`
}

function describe(change: ByteChange, t: Translate): string {
  if (change.kind !== 'lineEndings') return t(`${change.kind}${change.isAdded ? 'Added' : 'Removed'}`)
  const name = ({ lf, crlf, cr }: EndingCounts) =>
    lf && crlf ? t('mixedEndings', { lf: formatCount(lf), crlf: formatCount(crlf) }) : lf ? 'LF' : cr ? 'CR' : 'CRLF'
  const { before, after } = change
  const hadEndings = Object.values(before).some(Boolean)
  return t(hadEndings ? 'endingsChange' : 'endingsAre', { before: name(before), after: name(after) })
}
