import { memo, useMemo } from 'react'
import { usePaging } from '../paging.tsx'
import { useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import { GapView } from './gap-view.tsx'
import { type Block, changesOnlyWhiteSpace, lineCost, type Row, rowsOf } from './layout.ts'
import { isSameLine, type LineComment, type ReviewActions } from './model.ts'
import { RowView } from './row-view.tsx'

const ROW_HEIGHT = 20

interface Props {
  block: Block
  path: string
  actions?: ReviewActions
  hasBox: boolean
  isTicked: boolean
  isLinked: boolean
  /** Whether it needs a bar even with nothing to say, to set it apart from the hunk above. */
  isApart: boolean
  /** The file's. */
  comments: readonly LineComment[]
}

const rowCost = ({ text }: Row) => lineCost(text)

export const HunkView = memo(({ block, path, actions, hasBox, isTicked, isLinked, isApart, comments }: Props) => {
  const t = useTranslate()
  const { hunk, gap, above } = block
  const rows = useMemo(() => rowsOf(block), [block])
  const isWhiteSpace = useMemo(() => changesOnlyWhiteSpace(hunk), [hunk])
  const { shown, more } = usePaging(rows, rowCost, 'moreLines')
  const commentOn = ({ side, oldLine, newLine }: Row) =>
    comments.find((comment) => isSameLine(comment, { path, side, line: oldLine ?? newLine! }))?.comment

  const heading = (hasBox || !isTicked || isLinked || isWhiteSpace || isApart || hunk.definition) && (
    <>
      {hasBox && (
        <input
          type="checkbox"
          aria-label={t('includeHunk', { line: hunk.line, path })}
          checked={isTicked}
          onChange={(event) => actions?.setTicked([hunk], event.target.checked)}
        />
      )}
      <span className="hl-definition">
        <VisibleText text={hunk.definition ?? (actions ? '' : '⋯')} kind="code" />
      </span>
      {!isTicked && <span className="hl-tag">{t('leftOut')}</span>}
      {isWhiteSpace && <span className="hl-tag">{t('onlyWhiteSpace')}</span>}
      {isLinked && (
        <span className="hl-tag" title={t('linkedHint')}>
          {t('linked')}
        </span>
      )}
    </>
  )
  return (
    <div
      className={isTicked ? 'hl-hunk' : 'hl-hunk hl-left-out'}
      style={{ containIntrinsicHeight: `auto ${(shown + 1) * ROW_HEIGHT}px` }}
    >
      <GapView gap={gap} path={path} loadLines={actions?.loadLines}>
        {heading}
      </GapView>
      {rows.slice(0, shown).map((row, index) => (
        <RowView
          key={index}
          row={row}
          path={path}
          setComment={actions?.setComment}
          comment={commentOn(row)}
          isTabStop={index === above.length}
        />
      ))}
      {more}
    </div>
  )
})
