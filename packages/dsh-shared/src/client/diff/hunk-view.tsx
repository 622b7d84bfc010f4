import { memo, type ReactNode, useMemo } from 'react'
import { usePaging } from '../paging.tsx'
import { useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import { GapView } from './gap-view.tsx'
import { type HunkLayout, lineCost, type DiffRow, ROW_HEIGHT, rowsOf } from './layout.ts'
import type { LineComment, ReviewActions } from './model.ts'
import type { MovedLines } from './moves.ts'
import { Rows } from './rows.tsx'

interface Props {
  block: HunkLayout
  path: string
  actions?: ReviewActions
  hasBox: boolean
  isTicked: boolean
  isLinked: boolean
  /** Whether it needs a bar even with nothing to say, to set it apart from the hunk above. */
  isApart: boolean
  /** The file's. */
  comments: readonly LineComment[]
  moves?: readonly MovedLines[]
  /** For its heading. */
  extra?: ReactNode
}

const rowCost = ({ text }: DiffRow) => lineCost(text)

export const HunkView = memo((props: Props) => {
  const { block, path, actions, hasBox, isTicked, isLinked, isApart, comments, moves, extra } = props
  const t = useTranslate()
  const { hunk, gap, above } = block
  const rows = useMemo(() => rowsOf(block, moves), [block, moves])
  const { shown, more } = usePaging(rows, rowCost, 'moreLines')
  const shownRows = useMemo(() => rows.slice(0, shown), [rows, shown])
  const lead = useMemo(
    () => [hunk.opening ?? [], hunk.above.slice(0, hunk.above.length - above.length)].flat(),
    [hunk, above],
  )

  const heading = (hasBox || !isTicked || isLinked || hunk.isOnlySpacing || isApart || hunk.definition || extra) && (
    <>
      {hasBox && (
        <input
          type="checkbox"
          aria-label={t('includeHunk', { line: hunk.line, path })}
          checked={isTicked}
          onChange={(event) => actions?.setTicked?.([hunk], event.target.checked)}
        />
      )}
      <span className="hl-definition">
        <VisibleText text={hunk.definition ?? (actions ? '' : '⋯')} kind="code" />
      </span>
      {!isTicked && <span className="hl-tag">{t('leftOut')}</span>}
      {hunk.isOnlySpacing && <span className="hl-tag">{t('onlyWhiteSpace')}</span>}
      {isLinked && (
        <span className="hl-tag" title={t('linkedHint')}>
          {t('linked')}
        </span>
      )}
      {extra && <span className="hl-extra">{extra}</span>}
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
      <Rows
        rows={shownRows}
        lead={lead}
        path={path}
        setComment={actions?.setComment}
        comments={comments}
        tabStop={rows[above.length]}
      />
      {more}
    </div>
  )
})
