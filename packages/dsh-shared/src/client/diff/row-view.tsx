import { memo, useRef } from 'react'
import { useTranslate } from '../translate.ts'
import { type Colour, VisibleText } from '../visible-text.tsx'
import type { DiffRow } from './layout.ts'
import type { ReviewActions } from './model.ts'
import { LostLines, MoveNote } from './move-note.tsx'

const LOOKS = {
  kept: { sign: ' ', Text: 'span', label: 'commentOnKept' },
  removed: { sign: '-', Text: 'del', label: 'commentOnRemoved' },
  added: { sign: '+', Text: 'ins', label: 'commentOnAdded' },
} as const

interface Props {
  row: DiffRow
  path: string
  colours?: readonly Colour[]
  /** Without it, the row takes no comment. */
  setComment?: ReviewActions['setComment']
  comment?: string
  /** Tab stops at one row of a hunk, and the arrow keys go on from there. */
  isTabStop?: boolean
}

export const RowView = memo(({ row, path, colours, setComment, comment, isTabStop }: Props) => {
  const t = useTranslate()
  const gutter = useRef<HTMLButtonElement>(null)
  const field = useRef<HTMLTextAreaElement>(null)
  const wasClicked = useRef(false)
  const { side, oldLine, newLine, text, marks, isMoved, move, lostAbove, lostBelow } = row
  const { sign, Text, label } = LOOKS[side]
  const line = oldLine ?? newLine!
  const write = (value: string | undefined) => setComment?.({ path, side, line, text }, value)

  function open(): void {
    wasClicked.current = true
    if (field.current) field.current.focus()
    else write('')
  }

  function remove(): void {
    write(undefined)
    gutter.current?.focus()
  }

  const numbers = (
    <>
      <span>{oldLine}</span> <span>{newLine}</span> <span>{sign}</span>
    </>
  )
  return (
    <>
      {move && <MoveNote move={move} path={path} />}
      {lostAbove && <LostLines lines={lostAbove} />}
      <div className={`hl-row hl-${side}${isMoved ? ' hl-moved' : ''}`}>
        {setComment ? (
          <button
            ref={gutter}
            type="button"
            className="hl-gutter"
            // A name must hold what is on show, for those who speak to their computer.
            aria-label={t(label, { line: side === 'kept' ? `${oldLine} → ${newLine}` : line })}
            tabIndex={isTabStop ? 0 : -1}
            onClick={open}
          >
            {numbers}
          </button>
        ) : (
          <span className="hl-gutter" tabIndex={-1}>
            {numbers}
          </span>
        )}
        <Text className="hl-text">
          <VisibleText text={text} kind="code" marks={marks} colours={colours} />
        </Text>
      </div>
      {comment !== undefined && (
        <div className="hl-comment">
          <textarea
            ref={field}
            rows={1}
            // One that comes back with a draft must not take the focus.
            autoFocus={wasClicked.current}
            aria-label={t(label, { line })}
            placeholder={t(label, { line })}
            value={comment}
            onChange={(event) => write(event.target.value)}
          />
          <button type="button" className="hl-link" onClick={remove}>
            {t('removeComment')}
          </button>
        </div>
      )}
      {lostBelow && <LostLines lines={lostBelow} />}
    </>
  )
})
