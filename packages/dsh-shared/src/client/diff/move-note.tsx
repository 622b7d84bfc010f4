import { createContext, useContext } from 'react'
import { useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import { Counts } from './counts.tsx'
import type { MarkedLine } from './layout.ts'
import type { DiffFile } from './model.ts'
import type { MovedLines } from './moves.ts'

/** All of them are at the move's other end. */
const MAX_LOST_LINES = 8

/** Opens a file and takes the focus to it, or to the element in it that `selector` finds. */
export const JumpContext = createContext<(file: DiffFile, selector?: string) => void>(() => {})

/** Stands above moved lines, and leads to their other end. */
export function MoveNote({ move, path }: { move: MovedLines; path: string }) {
  const t = useTranslate()
  const jump = useContext(JumpContext)
  const { side, line, other, changes, isReindented } = move
  const [way, otherSide] = side === 'removed' ? (['movedTo', 'added'] as const) : (['movedFrom', 'removed'] as const)
  const isChanged = changes.added + changes.removed > 0
  return (
    <div className="hl-move">
      <button
        type="button"
        className="hl-link"
        data-move={`${side} ${line}`}
        onClick={() => jump(other.file, `[data-move="${otherSide} ${other.line}"]`)}
      >
        {other.file.path === path ? (
          t(way, { line: other.line })
        ) : (
          <>
            {t(`${way}File`)} <VisibleText text={other.file.path} kind="name" />:{other.line}
          </>
        )}
      </button>{' '}
      {isChanged && (
        <span className="hl-tag hl-changed">
          {t('movedChanged')} <Counts files={[changes]} />
        </span>
      )}
      {(isReindented || !isChanged) && (
        <span className="hl-tag">{t(isReindented ? 'movedReindented' : 'movedAsIs')}</span>
      )}
    </div>
  )
}

/** Where a move arrives, the lines as they were when they left. They are in neither version of the file there. */
export function LostLines({ lines }: { lines: readonly MarkedLine[] }) {
  const t = useTranslate()
  const shown = lines.length > MAX_LOST_LINES ? [...lines.slice(0, MAX_LOST_LINES - 1), { text: '⋯' }] : lines
  return shown.map(({ text, marks }: MarkedLine, index) => (
    <div key={index} className="hl-lost">
      <span className="hl-was">{t('was')}</span>
      <span className="hl-text">
        <VisibleText text={text} kind="code" marks={marks} />
      </span>
    </div>
  ))
}
