import { type KeyboardEvent, useCallback, useMemo, useState } from 'react'
import { PAGE_BUDGET } from '../cost.ts'
import { stepFocus } from '../focus.ts'
import { formatCount, useTranslate } from '../translate.ts'
import { Counts } from './counts.tsx'
import { useFetchedFiles } from './fetched-files.ts'
import { FileList, FileListButton } from './file-list.tsx'
import { FileView, type Jump, type Ticks } from './file-view.tsx'
import { hunkCost } from './layout.ts'
import { type DiffFile, type Extras, keyOf, type LineComment, type ReviewActions, type ReviewState } from './model.ts'
import { JumpContext } from './move-note.tsx'
import { findMoves } from './moves.ts'

/** A change within both is drawn whole at once, so that the browser's search finds all of it. */
const WHOLE_BUDGET = 2 * PAGE_BUDGET
const MAX_WHOLE_FILES = 100
/** With more files than this, each one's heading has the list of them. */
const FEW_FILES = 3
const NO_COMMENTS: LineComment[] = []

interface Props<File extends DiffFile> {
  files: readonly File[]
  /** Both are absent for a change that is only looked at. */
  actions?: ReviewActions
  state?: ReviewState
  /** A new object draws the headings again. */
  extras?: Extras<File>
  /** Fetches a pending file when it comes into view. It must keep its identity. */
  loadFile?: (file: File) => Promise<File>
  /** False if more has changed than the files show, so that their sum would be short. */
  hasCounts?: boolean
}

export function DiffView<File extends DiffFile>(props: Props<File>) {
  const { files: given, actions, state, extras, loadFile, hasCounts = true } = props
  const t = useTranslate()
  const { wholeFiles: files, fetchFile } = useFetchedFiles(given, loadFile)
  const { unticked, viewed, lineComments } = state ?? {}
  // What the person chose for a file goes before its mark as viewed.
  const [folds, setFolds] = useState<ReadonlyMap<string, boolean | undefined>>(new Map())
  const [jump, setJump] = useState<Jump & { key: string }>()
  const [listOpener, setListOpener] = useState<HTMLElement>()
  const closeList = useCallback(() => setListOpener(undefined), [])
  const onFold = useCallback(
    (file: DiffFile, isFolded: boolean | undefined) => setFolds((others) => new Map(others).set(keyOf(file), isFolded)),
    [],
  )
  const jumpTo = useCallback(
    (file: DiffFile, selector?: string) => {
      onFold(file, false)
      setJump({ key: keyOf(file), selector })
    },
    [onFold],
  )
  const ticks = useMemo(() => unticked && ticksOf(files, unticked), [files, unticked])
  const moves = useMemo(() => findMoves(files), [files])
  const isDrawnWhole = useMemo(() => isSmall(given), [given])
  const isViewed = ({ path }: DiffFile) => viewed?.includes(path) ?? false
  const isFolded = (file: DiffFile) => folds.get(keyOf(file)) ?? isViewed(file)
  const isAllFolded = files.every(isFolded)
  const viewedCount = files.filter(isViewed).length

  function commentsOn({ path }: DiffFile): readonly LineComment[] {
    const own = lineComments?.filter((comment) => comment.path === path)
    return own?.length ? own : NO_COMMENTS
  }

  return (
    <JumpContext.Provider value={jumpTo}>
      <div className="hl-diff" onKeyDown={moveBetweenRows}>
        {/* A row in the conversation has the totals in its own heading. */}
        {files.length > (actions ? 1 : FEW_FILES) && (
          <div className="hl-summary">
            <FileListButton onOpen={setListOpener}>
              {t('fileCount', { count: formatCount(files.length) })}
            </FileListButton>
            {hasCounts && <Counts files={files} />}
            {viewedCount > 0 && <span>{t('viewedCount', { count: formatCount(viewedCount) })}</span>}
            <button
              type="button"
              className="hl-link"
              onClick={() => setFolds(new Map(files.map((file) => [keyOf(file), !isAllFolded])))}
            >
              {t(isAllFolded ? 'unfoldAll' : 'foldAll')}
            </button>
          </div>
        )}
        {listOpener && <FileList files={files} viewed={viewed} opener={listOpener} onClose={closeList} />}
        {files.map((file, index) => (
          <FileView
            key={keyOf(file)}
            file={file}
            pending={given[index]!.isPending ? given[index] : undefined}
            fetchFile={fetchFile}
            isOpen={!isFolded(file)}
            isViewed={isViewed(file)}
            isDrawnAtOnce={isDrawnWhole || index === 0}
            jump={jump?.key === keyOf(file) ? jump : undefined}
            onFold={onFold}
            onOpenList={files.length > FEW_FILES ? setListOpener : undefined}
            actions={actions}
            extras={extras}
            ticks={ticks}
            moves={file.hunks.some((hunk) => moves.has(hunk)) ? moves : undefined}
            comments={commentsOn(file)}
          />
        ))}
      </div>
    </JumpContext.Provider>
  )
}

function isSmall(files: readonly DiffFile[]): boolean {
  let left = WHOLE_BUDGET
  return (
    files.length <= MAX_WHOLE_FILES &&
    files.every(({ hunks, isPending }) => !isPending && hunks.every((hunk) => (left -= hunkCost(hunk)) > 0))
  )
}

/** Undefined unless the change has parts that can go without each other. */
function ticksOf(files: readonly DiffFile[], unticked: readonly string[]): Ticks | undefined {
  const [groups, linked] = [new Set<string | undefined>(), new Set<string | undefined>()]
  for (const { group } of files.flatMap(({ hunks }) => hunks)) (groups.has(group) ? linked : groups).add(group)
  return groups.size > 1 ? { unticked: new Set(unticked), linked } : undefined
}

function moveBetweenRows(event: KeyboardEvent): void {
  const gutters = () => event.currentTarget.querySelectorAll<HTMLElement>('.hl-gutter')
  if (stepFocus(event.key, event.target as Element, gutters)) event.preventDefault()
}
