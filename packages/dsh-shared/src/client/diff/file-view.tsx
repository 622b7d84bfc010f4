import type { ReviewHunk } from '@hashline/core/diff'
import { type CSSProperties, type FocusEvent, memo, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { Chevron } from '../chevron.tsx'
import { useHasComeIntoView } from '../in-view.ts'
import { usePaging } from '../paging.tsx'
import { formatCount, useTranslate } from '../translate.ts'
import { FileListButton } from './file-list.tsx'
import { FileNotes, FileTitle } from './file-notes.tsx'
import { GapView } from './gap-view.tsx'
import { HunkView } from './hunk-view.tsx'
import { type HunkLayout, hunkCost, layOut, ROW_HEIGHT } from './layout.ts'
import type { DiffFile, Extras, LineComment, ReviewActions } from './model.ts'
import type { MovedLines } from './moves.ts'

/** For guessing the height of a file that is not drawn yet. */
const HEADING_ROWS = 2
const CONTEXT_ROWS = 8
const MAX_GUESSED_ROWS = 200

export interface Ticks {
  unticked: ReadonlySet<string | undefined>
  /** The groups that have several hunks. */
  linked: ReadonlySet<string | undefined>
}

/** Each new one takes the focus to the file's heading, or to what `selector` finds in it. */
export interface Jump {
  selector?: string
}

interface Props {
  file: DiffFile
  /** The file as it was handed in, if that was without its hunks. */
  pending?: DiffFile
  fetchFile: (file: DiffFile) => Promise<void>
  isOpen: boolean
  isViewed: boolean
  /** Otherwise its hunks wait until it comes into view. */
  isDrawnAtOnce: boolean
  jump?: Jump
  /** Undefined leaves it to the mark as viewed. */
  onFold: (file: DiffFile, isFolded: boolean | undefined) => void
  onOpenList?: (opener: HTMLElement) => void
  actions?: ReviewActions
  extras?: Extras
  /** Undefined if nothing can be left out. */
  ticks?: Ticks
  moves?: ReadonlyMap<ReviewHunk, MovedLines[]>
  comments: readonly LineComment[]
}

export const FileView = memo((props: Props) => {
  const t = useTranslate()
  const { file, pending, fetchFile, isOpen, isDrawnAtOnce, jump } = props
  const element = useRef<HTMLDivElement>(null)
  const isDrawn = useHasComeIntoView(element, isDrawnAtOnce || jump !== undefined)
  const foldButton = () => element.current!.querySelector<HTMLElement>('.hl-fold')!

  const [hasFailed, setFailed] = useState(false)
  const [isWanted, setWanted] = useState(false)
  if (isDrawn && isOpen && !isWanted) setWanted(true)
  useEffect(() => {
    if (pending && isWanted && !hasFailed) fetchFile(pending).catch(() => setFailed(true))
  }, [pending, isWanted, hasFailed, fetchFile])

  useLayoutEffect(() => {
    if (!jump) return
    const target = jump.selector ? element.current!.querySelector<HTMLElement>(jump.selector) : null
    ;(target ?? element.current!).scrollIntoView({ block: target ? 'center' : 'start' })
    ;(target ?? foldButton()).focus({ preventScroll: true })
  }, [jump])

  function retry(): void {
    foldButton().focus({ preventScroll: true })
    setFailed(false)
  }

  const changed = file.added + file.removed
  const guessedRows = changed && Math.min(changed + CONTEXT_ROWS, MAX_GUESSED_ROWS)
  const body = hasFailed ? (
    <p className="hl-note" role="alert">
      {t('loadFailed')}{' '}
      <button type="button" className="hl-link" onClick={retry}>
        {t('retry')}
      </button>
    </p>
  ) : isDrawn && !file.isPending ? (
    <Hunks {...props} />
  ) : (
    guessedRows > 0 && (
      <p className="hl-remark" style={{ height: guessedRows * ROW_HEIGHT }}>
        {isDrawn && t('loadingFile')}
      </p>
    )
  )
  return (
    <div
      ref={element}
      className={isDrawn ? 'hl-file' : 'hl-file hl-waiting'}
      style={{ containIntrinsicHeight: `auto ${((isOpen ? guessedRows : 0) + HEADING_ROWS) * ROW_HEIGHT}px` }}
      onFocus={keepClearOfHeading}
    >
      <FileHeading {...props} />
      <FileNotes file={file} />
      {isOpen && body}
    </div>
  )
})

/** The heading sticks to the top, over whatever is scrolled there, and is as high as its path needs. */
function keepClearOfHeading({ target, currentTarget }: FocusEvent<HTMLElement>): void {
  const heading = currentTarget.firstElementChild!
  if (heading.contains(target) || !target.matches(':focus-visible:not(.hl-text)')) return
  const { height } = heading.getBoundingClientRect()
  target.style.scrollMarginTop = `${height + ROW_HEIGHT / 2}px`
  if (target.getBoundingClientRect().top < heading.getBoundingClientRect().bottom) target.scrollIntoView()
}

function FileHeading({ file, isOpen, isViewed, onFold, onOpenList, actions, extras, ticks }: Props) {
  const t = useTranslate()
  const element = useRef<HTMLDivElement>(null)
  const { path, hunks } = file
  const ticked = hunks.filter(({ group }) => !ticks?.unticked.has(group)).length
  const isPartly = ticked > 0 && ticked < hunks.length
  const extra = extras?.inFileHeading?.(file)

  /** A file that is folded from far down in it would take its heading out of view. */
  function fold(isFolded: boolean | undefined): void {
    const [heading, box] = [element.current!, element.current!.parentElement!]
    if (heading.getBoundingClientRect().top > box.getBoundingClientRect().top + box.clientTop + 1) box.scrollIntoView()
    onFold(file, isFolded)
  }

  return (
    <div ref={element} className="hl-file-head">
      {ticks && hunks.length > 0 && (
        <input
          type="checkbox"
          ref={(box) => {
            if (box) box.indeterminate = isPartly
          }}
          aria-label={t('includeFile', { path })}
          checked={ticked === hunks.length}
          onChange={(event) => actions?.setTicked?.(hunks, event.target.checked)}
        />
      )}
      <button type="button" className="hl-fold" aria-expanded={isOpen} onClick={() => fold(isOpen)}>
        <Chevron />
        <span className="hl-title">
          <FileTitle file={file} />
        </span>
      </button>
      {onOpenList && <FileListButton onOpen={onOpenList} />}
      {(extra || actions?.setViewed) && (
        <span className="hl-extra">
          {extra}
          {actions?.setViewed && (
            <label className="hl-viewed">
              <input
                type="checkbox"
                aria-label={t('viewedFile', { path })}
                checked={isViewed}
                onChange={(event) => {
                  fold(undefined)
                  actions.setViewed?.(path, event.target.checked)
                }}
              />
              {t('viewed')}
            </label>
          )}
        </span>
      )}
    </div>
  )
}

const blockCost = ({ hunk }: HunkLayout) => hunkCost(hunk)

function Hunks({ file, actions, extras, ticks, moves, comments }: Props) {
  const t = useTranslate()
  const { path, hunks, isUnnumbered } = file
  const { blocks, lastGap } = useMemo(() => layOut(file), [file])
  const { shown, more } = usePaging(blocks, blockCost, 'moreHunks')
  const cut = hunks.reduce((left, hunk) => left - hunk.added.length - hunk.removed.length, file.added + file.removed)
  const digits = String(Math.max(lastGap.start, lastGap.end) + Math.max(lastGap.shift, 0)).length
  // A file's only hunk goes by the file's own box.
  const hasBoxes = ticks && hunks.length > 1
  return (
    <div
      className={isUnnumbered ? 'hl-hunks hl-unnumbered' : 'hl-hunks'}
      style={{ '--hl-digits': digits } as CSSProperties}
    >
      {blocks.slice(0, shown).map((block, index) => (
        <HunkView
          key={index}
          block={block}
          path={path}
          actions={actions}
          hasBox={Boolean(hasBoxes)}
          isTicked={!ticks?.unticked.has(block.hunk.group)}
          isLinked={ticks?.linked.has(block.hunk.group) ?? false}
          isApart={index > 0 && (isUnnumbered || block.gap.start < block.gap.end)}
          comments={comments}
          moves={moves?.get(block.hunk)}
          extra={extras?.inHunkHeading?.(block.hunk, file)}
        />
      ))}
      {more || <GapView gap={lastGap} path={path} loadLines={actions?.loadLines} isLast />}
      {cut > 0 && <p className="hl-remark">{t('linesCut', { count: formatCount(cut) })}</p>}
    </div>
  )
}
