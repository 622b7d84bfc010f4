import { type ReactNode, useState } from 'react'
import { formatCount, useTranslate } from '../translate.ts'
import { type Gap, keptRows, type Row } from './layout.ts'
import type { ReviewActions } from './model.ts'
import { RowView } from './row-view.tsx'

const STEP = 20
const MAX_AT_ONCE = 1000

interface Props {
  gap: Gap
  path: string
  /** Without it, the gap stays closed. */
  loadLines?: ReviewActions['loadLines']
  /** No hunk follows. */
  isLast?: boolean
  /** What the bar says of the hunk below. */
  children?: ReactNode
}

/** The bar between two hunks, from which the lines that they leave out can be opened. */
export function GapView({ gap, path, loadLines, isLast, children }: Props) {
  const t = useTranslate()
  const [{ top, bottom }, setRows] = useState({ top: [] as Row[], bottom: [] as Row[] })
  const [hasFailed, setFailed] = useState(false)
  const start = gap.start + top.length
  const end = gap.end - bottom.length
  const count = Math.min(end - start, MAX_AT_ONCE)

  function expand(side: 'top' | 'bottom', lineCount: number): void {
    const from = side === 'top' ? start : end - lineCount
    setFailed(false)
    loadLines?.(path, from, from + lineCount).then(
      (lines) => {
        const rows = keptRows(lines, from, gap.shift)
        setRows(side === 'top' ? { top: [...top, ...rows], bottom } : { top, bottom: [...rows, ...bottom] })
      },
      () => setFailed(true),
    )
  }

  const arrow = (side: 'top' | 'bottom', symbol: string, label: string) => (
    <button type="button" aria-label={label} title={label} onClick={() => expand(side, STEP)}>
      {symbol}
    </button>
  )
  const controls = loadLines && count > 0 && (
    <span className="hl-expand">
      {count > STEP && gap.start > 1 && arrow('top', '↓', t('expandDown', { count: STEP, line: start - 1 }))}
      {count > STEP && !isLast && arrow('bottom', '↑', t('expandUp', { count: STEP, line: end }))}
      <button type="button" onClick={() => expand(gap.start > 1 ? 'top' : 'bottom', count)}>
        {t(count === 1 ? 'expandOne' : 'expandAll', { count: formatCount(count) })}
      </button>
    </span>
  )
  const draw = (rows: Row[]) => rows.map((row) => <RowView key={row.oldLine} row={row} path={path} />)
  return (
    <>
      {draw(top)}
      {(controls || children) && (
        <div className="hl-bar">
          {children}
          {hasFailed && <span role="alert">{t('expandFailed')}</span>}
          {controls}
        </div>
      )}
      {draw(bottom)}
    </>
  )
}
