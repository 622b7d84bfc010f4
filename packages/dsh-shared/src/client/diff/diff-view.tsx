import { useCallback, useMemo, useState } from 'react'
import { PAGE_BUDGET } from '../cost.ts'
import { formatCount, useTranslate } from '../translate.ts'
import { Counts } from './counts.tsx'
import { FileView, type Ticks } from './file-view.tsx'
import { hunkCost } from './layout.ts'
import type { DiffFile, LineComment, ReviewActions, ReviewState } from './model.ts'

/** What the files that start open may cost to draw. */
const OPEN_BUDGET = 2 * PAGE_BUDGET
const NO_COMMENTS: LineComment[] = []

interface Props {
  files: readonly DiffFile[]
  /** Both are absent for a change that is only looked at. */
  actions?: ReviewActions
  state?: ReviewState
}

export function DiffView({ files, actions, state }: Props) {
  const t = useTranslate()
  const [folded, setFolded] = useState(() => pastBudget(files))
  const onFold = useCallback(
    (path: string, isFolded: boolean) =>
      setFolded((paths) => (isFolded ? [...paths, path] : paths.filter((other) => other !== path))),
    [],
  )
  const unticked = state?.unticked
  const ticks = useMemo(() => unticked && ticksOf(files, unticked), [files, unticked])
  const isAllFolded = folded.length === files.length

  function commentsOn({ path }: DiffFile): readonly LineComment[] {
    const own = state?.lineComments.filter((comment) => comment.path === path)
    return own?.length ? own : NO_COMMENTS
  }

  return (
    <div className="hl-diff">
      {/* A row in the conversation has the totals in its own heading. */}
      {files.length > (actions ? 1 : 3) && (
        <div className="hl-summary">
          {t('fileCount', { count: formatCount(files.length) })}
          <Counts files={files} />
          <button
            type="button"
            className="hl-link"
            onClick={() => setFolded(isAllFolded ? pastBudget(files) : files.map(({ path }) => path))}
          >
            {t(isAllFolded ? 'unfoldAll' : 'foldAll')}
          </button>
        </div>
      )}
      {files.map((file) => (
        <FileView
          key={file.path}
          file={file}
          isOpen={!folded.includes(file.path)}
          onFold={onFold}
          actions={actions}
          ticks={ticks}
          comments={commentsOn(file)}
        />
      ))}
    </div>
  )
}

function pastBudget(files: readonly DiffFile[]): string[] {
  let spent = 0
  return files.flatMap(({ path, hunks }) => {
    if (spent >= OPEN_BUDGET) return [path]
    const cost = hunks.reduce((sum, hunk) => sum + hunkCost(hunk), 0)
    spent += Math.min(cost, PAGE_BUDGET)
    return []
  })
}

/** Undefined unless the change has parts that can go without each other. */
function ticksOf(files: readonly DiffFile[], unticked: readonly string[]): Ticks | undefined {
  const [groups, linked] = [new Set<string | undefined>(), new Set<string | undefined>()]
  for (const { group } of files.flatMap(({ hunks }) => hunks)) (groups.has(group) ? linked : groups).add(group)
  return groups.size > 1 ? { unticked: new Set(unticked), linked } : undefined
}
