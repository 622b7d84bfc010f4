import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { handFocusTo, isFocusLost } from '../focus.ts'
import { formatCount, useTranslate } from '../translate.ts'
import { type HiddenLines, keptRows, type DiffRow } from './layout.ts'
import type { ReviewActions } from './model.ts'
import { Rows } from './rows.tsx'

const STEP = 20
const MAX_AT_ONCE = 1000
const CLOSED: Record<'top' | 'bottom', DiffRow[]> = { top: [], bottom: [] }

interface Props {
  gap: HiddenLines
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
  // Lines that were opened belong to one gap, and the file may be handed in again with other hunks.
  const place = `${gap.start} ${gap.end} ${gap.shift}`
  const [rows, setRows] = useState({ place, ...CLOSED })
  const { top, bottom } = rows.place === place ? rows : CLOSED
  const [hasFailed, setFailed] = useState(false)
  const opened = { top: useRef<HTMLDivElement>(null), bottom: useRef<HTMLDivElement>(null) }
  const firstOpened = useRef<() => Element | undefined>()
  const start = gap.start + top.length
  const end = gap.end - bottom.length
  const count = Math.min(end - start, MAX_AT_ONCE)

  // The button that was pressed may have gone with the lines that it stood for.
  useLayoutEffect(() => {
    if (firstOpened.current && isFocusLost()) handFocusTo(firstOpened.current())
  }, [rows])

  function expand(side: 'top' | 'bottom', lineCount: number): void {
    const from = side === 'top' ? start : end - lineCount
    setFailed(false)
    loadLines?.(path, from, from + lineCount).then(
      (lines) => {
        const more = keptRows(lines, from, gap.shift)
        firstOpened.current = () =>
          opened[side].current?.querySelectorAll('.hl-gutter')[side === 'top' ? top.length : 0]
        setRows({ place, top, bottom, [side]: side === 'top' ? [...top, ...more] : [...more, ...bottom] })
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
  const draw = (side: 'top' | 'bottom', own: DiffRow[]) =>
    own.length > 0 && (
      <div ref={opened[side]}>
        <Rows rows={own} path={path} />
      </div>
    )
  return (
    <>
      {draw('top', top)}
      {(controls || children) && (
        <div className="hl-bar">
          {children}
          {hasFailed && <span role="alert">{t('expandFailed')}</span>}
          {controls}
        </div>
      )}
      {draw('bottom', bottom)}
    </>
  )
}
