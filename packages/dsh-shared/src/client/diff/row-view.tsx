import { type KeyboardEvent, memo, useRef } from 'react'
import { useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import type { Row } from './layout.ts'
import type { ReviewActions } from './model.ts'

const LOOKS = {
  kept: { sign: ' ', Text: 'span', label: 'commentOnKept' },
  removed: { sign: '-', Text: 'del', label: 'commentOnRemoved' },
  added: { sign: '+', Text: 'ins', label: 'commentOnAdded' },
} as const

interface Props {
  row: Row
  path: string
  /** Without it, the row takes no comment. */
  setComment?: ReviewActions['setComment']
  comment?: string
  /** Tab stops at one row of a hunk, and the arrow keys go on from there. */
  isTabStop?: boolean
}

export const RowView = memo(({ row, path, setComment, comment, isTabStop }: Props) => {
  const t = useTranslate()
  const gutter = useRef<HTMLButtonElement>(null)
  const field = useRef<HTMLTextAreaElement>(null)
  const wasClicked = useRef(false)
  const { side, oldLine, newLine, text, marks } = row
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
      <div className={`hl-row hl-${side}`}>
        {setComment ? (
          <button
            ref={gutter}
            type="button"
            className="hl-gutter"
            aria-label={t(label, { line })}
            tabIndex={isTabStop ? 0 : -1}
            onClick={open}
            onKeyDown={moveBetweenRows}
          >
            {numbers}
          </button>
        ) : (
          <span className="hl-gutter">{numbers}</span>
        )}
        <Text className="hl-text">
          <VisibleText text={text} kind="code" marks={marks} />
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
    </>
  )
})

function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
  if (!step) return
  event.preventDefault()
  const gutters = [...event.currentTarget.closest('.hl-diff')!.querySelectorAll<HTMLElement>('button.hl-gutter')]
  gutters[gutters.indexOf(event.currentTarget) + step]?.focus()
}
