import type { ByteChange, EndingCounts } from '@hashline/core/diff'
import { formatCount, type Translate, useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import type { DiffFile } from './model.ts'

/** What happens to a file that its rows do not show. */
export function FileNotes({ file }: { file: DiffFile }) {
  const t = useTranslate()
  const { status, linksTo, isOldTextUnknown, byteChanges = [] } = file
  const notes = byteChanges.map((change) => describe(change, t))
  if (isOldTextUnknown) notes.unshift(t(status === 'deleted' ? 'oldTextUnknownDeleted' : 'oldTextUnknown'))
  const isBlank = !notes.length && !file.added && !file.removed
  return (
    <>
      {linksTo && (
        <p className="hl-note">
          {t('linksTo')}{' '}
          <code>
            <VisibleText text={linksTo} kind="name" />
          </code>
        </p>
      )}
      {notes.length > 0 && <p className="hl-note">{notes.join(' ')}</p>}
      {isBlank && <p className="hl-remark">{t(status === 'modified' ? 'sameBytes' : 'emptyFile')}</p>}
    </>
  )
}

function describe(change: ByteChange, t: Translate): string {
  if (change.kind !== 'lineEndings') return t(`${change.kind}${change.isAdded ? 'Added' : 'Removed'}`)
  const name = ({ lf, crlf }: EndingCounts) =>
    lf && crlf ? t('mixedEndings', { lf: formatCount(lf), crlf: formatCount(crlf) }) : lf ? 'LF' : 'CRLF'
  const { before, after } = change
  return t(before.lf || before.crlf ? 'endingsChange' : 'endingsAre', { before: name(before), after: name(after) })
}
