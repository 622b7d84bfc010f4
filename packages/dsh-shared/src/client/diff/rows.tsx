import { startTransition, useEffect, useMemo, useRef, useState } from 'react'
import { useHasComeIntoView } from '../in-view.ts'
import type { Colour } from '../visible-text.tsx'
import type { DiffRow } from './layout.ts'
import { isSameLine, type LineComment, type ReviewActions } from './model.ts'
import { RowView } from './row-view.tsx'

/** Colours take many elements, so rows get them this many at a time, as they come into view. */
const BATCH = 100

type Colours = ReadonlyMap<DiffRow, Colour[]>

interface Props {
  /** Neighbours in the file. */
  rows: readonly DiffRow[]
  /** The lines above them that decide their colours. */
  lead?: readonly string[]
  path: string
  setComment?: ReviewActions['setComment']
  comments?: readonly LineComment[]
  tabStop?: DiffRow
}

/** They are drawn plain first. The code that colours them is not even run until some are in view. */
export function Rows({ rows, lead, ...props }: Props) {
  const { path } = props
  const loadColours = useMemo(() => {
    let colours: Promise<Colours> | undefined
    return () => (colours ??= import('./colours.ts').then(({ colourRows }) => colourRows(path, rows, lead)))
  }, [path, rows, lead])
  return Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, index) => (
    <Batch key={index} {...props} rows={rows.slice(index * BATCH, (index + 1) * BATCH)} loadColours={loadColours} />
  ))
}

function Batch({
  rows,
  path,
  setComment,
  comments,
  tabStop,
  loadColours,
}: Props & { loadColours: () => Promise<Colours> }) {
  const element = useRef<HTMLDivElement>(null)
  const isInView = useHasComeIntoView(element)
  const [colours, setColours] = useState<Colours>()
  useEffect(() => {
    if (!isInView) return
    loadColours().then(
      (loaded) => startTransition(() => setColours(loaded)),
      (error: unknown) => console.error('The diff stays without colours:', error),
    )
  }, [isInView, loadColours])
  const commentOn = ({ side, oldLine, newLine }: DiffRow) =>
    comments?.find((comment) => isSameLine(comment, { path, side, line: oldLine ?? newLine! }))?.comment
  return (
    <div ref={element}>
      {rows.map((row) => (
        <RowView
          key={`${row.oldLine} ${row.newLine}`}
          row={row}
          path={path}
          colours={colours?.get(row)}
          setComment={setComment}
          comment={commentOn(row)}
          isTabStop={row === tabStop}
        />
      ))}
    </div>
  )
}
