import { type CSSProperties, memo, useMemo } from 'react'
import { Chevron } from '../chevron.tsx'
import { usePaging } from '../paging.tsx'
import { formatCount, useTranslate } from '../translate.ts'
import { VisibleText } from '../visible-text.tsx'
import { Counts } from './counts.tsx'
import { FileNotes } from './file-notes.tsx'
import { GapView } from './gap-view.tsx'
import { HunkView } from './hunk-view.tsx'
import { type Block, hunkCost, layOut } from './layout.ts'
import type { DiffFile, LineComment, ReviewActions } from './model.ts'

export interface Ticks {
  unticked: ReadonlySet<string | undefined>
  /** The groups that have several hunks. */
  linked: ReadonlySet<string | undefined>
}

interface Props {
  file: DiffFile
  isOpen: boolean
  onFold: (path: string, isFolded: boolean) => void
  actions?: ReviewActions
  /** Undefined if nothing can be left out. */
  ticks?: Ticks
  comments: readonly LineComment[]
}

const blockCost = ({ hunk }: Block) => hunkCost(hunk)

export const FileView = memo((props: Props) => {
  const t = useTranslate()
  const { file, isOpen, onFold, actions, ticks } = props
  const { path, status, hunks } = file
  const ticked = hunks.filter(({ group }) => !ticks?.unticked.has(group)).length
  const isPartly = ticked > 0 && ticked < hunks.length
  return (
    <div className="hl-file">
      <div className="hl-file-head">
        {ticks && hunks.length > 0 && (
          <input
            type="checkbox"
            ref={(box) => {
              if (box) box.indeterminate = isPartly
            }}
            aria-label={t('includeFile', { path })}
            checked={ticked === hunks.length}
            onChange={(event) => actions?.setTicked(hunks, event.target.checked)}
          />
        )}
        <button type="button" aria-expanded={isOpen} onClick={() => onFold(path, isOpen)}>
          <Chevron />
          <code>
            <VisibleText text={path} kind="name" />
          </code>
          {status !== 'modified' && <span className={`hl-tag hl-${status}`}>{t(status)}</span>}
          <Counts files={[file]} />
        </button>
      </div>
      <FileNotes file={file} />
      {isOpen && <Hunks {...props} />}
    </div>
  )
})

function Hunks({ file, actions, ticks, comments }: Props) {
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
        />
      ))}
      {more || <GapView gap={lastGap} path={path} loadLines={actions?.loadLines} isLast />}
      {cut > 0 && <p className="hl-remark">{t('linesCut', { count: formatCount(cut) })}</p>}
    </div>
  )
}
