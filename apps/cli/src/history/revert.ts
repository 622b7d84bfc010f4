import { HashlineError } from '@hashline/core'
import { historyRoot, type Reverted, type TotalFile } from '@hashline/history'
import { print, visible, warn } from '../streams.ts'
import { selectionOf } from './log.ts'
import { withHistory } from './open.ts'
import { authorOfShell, countOf, fileLine, isGap, listedFile, listedFiles } from './words.ts'

export interface RevertFlags {
  path?: string[]
  dryRun?: boolean
  skipConflicts?: boolean
  overwrite?: boolean
}

/** Resolves to whether it went through, or would. */
export function revert(ids: string[], options: RevertFlags): Promise<boolean> {
  const { path: paths, dryRun, skipConflicts, overwrite } = options
  const onClash = overwrite ? 'overwrite' : skipConflicts ? 'skip' : 'refuse'
  return withHistory(async ({ history, store, scanning }) => {
    const root = historyRoot(process.cwd())
    // A command that was killed is in the log only after the next scan, and would be passed over for an older one.
    const isRecorded = async () => (await store.snapshots.heads()).some(({ folder }) => folder === root)
    if (!ids.length && (await isRecorded())) await scanning(history.snapshot(root))
    const selection = await selectionOf(store, ids)
    const attempt = (isTrial?: boolean) =>
      scanning(history.revert(selection, { paths, dryRun: isTrial, lines: dryRun, onClash, author: authorOfShell() }))

    const reverted = await attempt(dryRun).catch(async (error: unknown) => {
      if (!(error instanceof HashlineError) || error.code !== 'E_UNDO_STALE') throw error
      // A trial tells which ways out there are.
      const { clashes } = await attempt(true)
      if (clashes.length) error.message += `\n${adviceFor(clashes)}`
      throw error
    })
    return report(reverted, selection.ids.join(' '), root, options)
  })
}

function report(
  { change, files, clashes, notes }: Reverted,
  subject: string,
  root: string,
  options: RevertFlags,
): boolean {
  const { dryRun, skipConflicts, overwrite } = options
  const lines = change
    ? listedFiles(change, root).map(fileLine)
    : files.flatMap((file) => [fileLine(listedFile(file, root)), ...changedLines(file)])
  const isEmpty = !lines.length && !clashes.length
  if (lines.length) lines.unshift(dryRun ? `Reverting ${subject} would write:` : `Reverted ${subject}:`)
  if (isEmpty)
    lines.push(`Nothing was written: ${subject} has no recorded change left to take back. See 'hashline log'.`)

  const isRefused = !skipConflicts && clashes.some(({ canOverwrite }) => !overwrite || !canOverwrite)
  if (clashes.length) {
    const verb = dryRun ? 'would be' : clashes.length > 1 ? 'were' : 'was'
    const outcome = isRefused ? 'would stop it' : `${verb} ${overwrite ? 'overwritten' : 'left'}`
    lines.push(
      `${countOf(clashes.length, 'conflict')} ${outcome}:`,
      ...clashes.map(({ message }) => `  ${visible(message)}`),
    )
  }
  if (isRefused) lines.push(adviceFor(clashes))
  if (change) lines.push(`To take this back: hashline revert ${change.id}`)
  print(process.stdout, lines.join('\n'), true)
  for (const { message } of notes) warn(message)
  // A script must not take a turn that was never recorded for one that is gone.
  return !isRefused && !(isEmpty && notes.some(isGap))
}

const adviceFor = (clashes: readonly { canOverwrite: boolean }[]) =>
  `--skip-conflicts reverts the rest${clashes.every(({ canOverwrite }) => canOverwrite) ? ', and --overwrite reverts these too' : ''}.`

const changedLines = ({ hunks, lines }: TotalFile): string[] =>
  lines
    ? hunks.flatMap(({ start, end, newStart, newEnd }) => [
        `@@ line ${start + 1}`,
        ...lines.before.slice(start, end).map((line) => `-${visible(line)}`),
        ...lines.after.slice(newStart, newEnd).map((line) => `+${visible(line)}`),
      ])
    : []
