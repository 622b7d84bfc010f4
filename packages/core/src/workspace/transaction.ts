import { composeFiles, type FileChange, invertFile, pathOf, sidesOf } from '../change/change-set.ts'
import type { Content } from '../change/content.ts'
import { rebase } from '../change/merge.ts'
import { entriesOf, foldersAbove, isFolder, wavesOf } from '../change/steps.ts'
import { abridge, HashlineError, messageOf } from '../errors.ts'
import type { ChangeRecord } from '../ports.ts'
import type { ChangeLog } from '../state/change-log.ts'
import type { Disk, StepStanding } from './disk.ts'

// All of a change or none of it. It is in the log before its first file is written, so that a later call can mend
// what a kill leaves.

/** For each file, when another program keeps changing it. */
const MAX_ATTEMPTS = 5
/** Enough to wait for the disk together. More would widen the gap between a host's check and its write. */
const WRITES_AT_ONCE = 8
const MAX_NAMED_FILES = 20

/** Some files of a change, with the bytes of their sides. */
export interface Draft {
  files: FileChange[]
  contents: Content[]
}

interface CommitOptions {
  signal?: AbortSignal
  /** Plans one file again, on what another program has just made of it. */
  redo?: (file: FileChange) => Promise<Draft | undefined>
}

const isFileStep = (step: FileChange): boolean => !isFolder(step.before ?? step.after)

const nameAll = (files: readonly FileChange[]): string =>
  files
    .slice(0, MAX_NAMED_FILES)
    .map((file) => abridge(file.name ?? pathOf(file)))
    .join(', ') + (files.length > MAX_NAMED_FILES ? ` and ${files.length - MAX_NAMED_FILES} more` : '')

/** Takes up no further step once one has failed. It never rejects, and says whether all succeeded. */
async function performAll(steps: readonly FileChange[], perform: (step: FileChange) => Promise<boolean>, stops = true) {
  const queue = steps.values()
  let isWhole = true
  async function work() {
    for (const step of queue) {
      if (!(await perform(step).catch(() => false))) isWhole = false
      if (!isWhole && stops) return
    }
  }
  await Promise.all(Array.from({ length: Math.min(WRITES_AT_ONCE, steps.length) }, work))
  return isWhole
}

/** A path that the change itself must free cannot be asked about beforehand. */
async function assertWritable(disk: Disk, files: readonly FileChange[]): Promise<void> {
  const old = new Set(files.filter(isFileStep).map(({ before }) => before?.path))
  const asked = entriesOf(files).filter((path) => !foldersAbove(path).some((folder) => old.has(folder)))
  const answers = await Promise.allSettled(asked.map(async (path) => (await disk.handle(path)).checkWritable?.()))
  for (const answer of answers) if (answer.status === 'rejected') throw answer.reason
}

/** Resolves to the change as it was made or, if another program got in the way and nothing is written, to undefined. */
export async function commit(
  disk: Disk,
  log: ChangeLog,
  change: ChangeRecord,
  contents: readonly Content[],
  { signal, redo }: CommitOptions,
): Promise<ChangeRecord | undefined> {
  const files = [...change.files]
  // A lone write is its own check.
  if (new Set(files.flatMap(sidesOf).map(({ path }) => path)).size > 1) await assertWritable(disk, files)
  signal?.throwIfAborted()
  function begin(added: readonly Content[], direction: 'forward' | 'back' = 'forward') {
    const versions = Object.fromEntries(disk.versions.entries().filter(([, version]) => version)) as Record<
      string,
      string
    >
    disk.offer(added)
    return log.put({ ...change, files, unfinished: { direction, versions } }, added)
  }
  await begin(contents)
  // An edit shows what it removes, and an undo brings back what was there. Other text would have no copy left.
  if (log.failure && change.kind !== 'undo' && (change.kind !== 'edit' || files.some(({ after }) => !after))) {
    const cause = `The state store cannot be written (${abridge(log.failure)}), so this could not be taken back.`
    await log.remove(change.id)
    throw new HashlineError('E_ACCESS', `Nothing was written. ${cause}`)
  }

  const begun: FileChange[][] = []
  /** Steps whose write failed half-way, or perhaps not at all. */
  const doubtful = new Set<FileChange>()
  const errors: unknown[] = []
  async function perform(step: FileChange, attempt = 1): Promise<boolean> {
    try {
      if (await disk.perform(step)) return begun.at(-1)!.push(step) > 0
    } catch (error) {
      errors.push(error)
      const { path } = (step.before ?? step.after)!
      const now = await (await disk.handle(path)).stat().catch(() => ({ version: '' }))
      if (now?.version !== disk.versions.get(path)) doubtful.add(step)
      if (doubtful.has(step)) begun.at(-1)!.push(step)
      return false
    }
    const again = attempt < MAX_ATTEMPTS && (await redo?.(step))
    if (!again) return false
    files[files.indexOf(step)] = again.files[0]!
    await begin(again.contents)
    return perform(again.files[0]!, attempt + 1)
  }

  for (const wave of wavesOf(files)) {
    begun.push([])
    if (await performAll(wave, perform)) continue
    await begin([], 'back')
    // A lone file that is whole and new needs no taking back, and the call still fails.
    const [lone] = files.length === 1 ? doubtful : []
    const isMade = lone && (await disk.standingOf(lone)) === 'new'
    await (isMade ? log.put(change) : rollBack(disk, log, change, begun, (step) => !doubtful.has(step), errors[0]))
    if (errors.length) throw errors[0]
    return undefined
  }
  const done = { ...change, files }
  await log.put(done)
  return done
}

/** It rejects if a part of the change stays, which is then what the log holds of it. */
async function rollBack(
  disk: Disk,
  log: ChangeLog,
  change: ChangeRecord,
  begun: readonly FileChange[][],
  wasMade: (step: FileChange) => boolean,
  cause?: unknown,
): Promise<void> {
  const left = new Set(begun.flat())
  async function takeBack(step: FileChange): Promise<boolean> {
    if (!isFileStep(step)) return disk.perform(invertFile(step))
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const standing = await disk.standingOf(step)
      if (standing === 'old' || (standing === 'foreign' && !wasMade(step))) return true
      if (await (standing === 'foreign' ? takeOut(disk, step) : disk.perform(invertFile(step)))) return true
    }
    return false
  }
  for (const wave of begun.toReversed()) {
    // An earlier wave may hold the only copy of lines that this one gave up.
    if (!(await performAll(wave, async (step) => (await takeBack(step)) && left.delete(step), false))) break
  }
  if (![...left].some(isFileStep)) return log.remove(change.id)
  return keepPart(log, change, begun, left, cause)
}

/** Takes a step out of a file that someone has changed since, such as a formatter, and keeps their work. */
async function takeOut(disk: Disk, step: FileChange): Promise<boolean> {
  const { before, after, hunks } = invertFile(step)
  if (!before || !after || !hunks.length) return false
  const { bytes: current } = await disk.look(before.path)
  if (!current) return false
  const { bytes, clashes } = rebase(
    { before: await disk.bytesOf(before), after: await disk.bytesOf(after), hunks },
    current,
  )
  return !clashes.length && disk.write(before.path, bytes)
}

async function keepPart(
  log: ChangeLog,
  change: ChangeRecord,
  waves: readonly FileChange[][],
  made: ReadonlySet<FileChange>,
  cause?: unknown,
): Promise<never> {
  const parts = waves.map((wave) => wave.filter((step) => made.has(step)))
  const files = parts.reduce((earlier, later) => composeFiles(earlier, later) ?? [...earlier, ...later])
  await log.put({ ...change, files, isPartial: true, unfinished: undefined })
  const why = cause ? ` (${abridge(messageOf(cause), 300)})` : ''
  throw new HashlineError(
    'E_ACCESS',
    `A change was interrupted${why}, and could be neither finished nor rolled back. ` +
      `It was written to ${nameAll([...made].filter(isFileStep))}. Check those files, and do not send their edits again.`,
    { cause },
  )
}

/**
 * Deals with a change whose process was killed, and resolves to what the caller must be told.
 * It writes only if the change is provably half made: a file is torn, or is still at the very version that it had.
 */
export async function mend(
  disk: Disk,
  log: ChangeLog,
  change: ChangeRecord,
  mayWrite: boolean,
): Promise<string | undefined> {
  const { direction, versions } = change.unfinished!
  const waves = wavesOf(change.files)
  const steps = waves.flat().filter(isFileStep)
  const standings = new Map<FileChange, StepStanding>()
  for (const step of steps) standings.set(step, await disk.standingOf(step))
  const those = (...wanted: StepStanding[]) => steps.filter((step) => wanted.includes(standings.get(step)!))
  // A file that is changed and then renamed has the version that its first step gave it.
  const lastWrites = new Map(steps.map((step, index) => [standings.get(step) === 'new' && step.after?.path, index]))
  const isUntouched = (step: FileChange) =>
    sidesOf(step).every(
      ({ path }) =>
        disk.versions.get(path) === versions[path] || (lastWrites.get(path) ?? Infinity) < steps.indexOf(step),
    )
  const isHalfMade = direction === 'back' || those('torn').length > 0 || those('old').some(isUntouched)
  const written = those('new', 'torn')
  const subject = `An interrupted change of ${change.files.filter(isFileStep).length} file(s)`

  if (
    !mayWrite ||
    !(await assertWritable(disk, change.files).then(
      () => true,
      () => false,
    ))
  ) {
    return isHalfMade && written.length
      ? `${subject} is half made: it is in ${nameAll(written)}. The next call that may write its files will mend it.`
      : undefined
  }
  for (const step of steps) await (await disk.handle(pathOf(step))).cleanUp?.()

  if (!isHalfMade && those('old').length < steps.length) {
    // Only its folders may be left to see to.
    await finish(
      disk,
      log,
      change,
      those('old').length ? [] : waves.filter((wave) => !wave.some(isFileStep) && wave[0]!.before),
    )
    return those('old').length ? `${subject} is not in ${nameAll(those('old'))}. All were left as they are.` : undefined
  }
  // A file that someone has changed since may have given up moved lines, which must then stay where they went.
  const fileWaves = waves.filter((wave) => wave.some(isFileStep))
  const unwritten = new Set(those('old', 'torn'))
  const stopped = fileWaves.findIndex((wave) => wave.some((step) => unwritten.has(step)))
  const mayHaveMoved = fileWaves
    .slice(1, stopped + 1)
    .some((wave) => wave.some((step) => standings.get(step) === 'foreign'))
  if (mayHaveMoved && direction === 'forward') {
    await finish(disk, log, change, waves)
    return `${subject} was finished, by writing ${nameAll([...unwritten])}.`
  }
  await log.put({ ...change, unfinished: { direction: 'back', versions } })
  const begun = waves.map((wave) => wave.filter((step) => standings.get(step) !== 'old'))
  await rollBack(disk, log, change, begun, () => false)
  return written.length ? `${subject} was rolled back, by restoring ${nameAll(written)}.` : undefined
}

async function finish(disk: Disk, log: ChangeLog, change: ChangeRecord, waves: readonly FileChange[][]): Promise<void> {
  const made = new Set<FileChange>()
  async function perform(step: FileChange): Promise<boolean> {
    const standing = isFileStep(step) ? await disk.standingOf(step) : 'old'
    if (standing !== 'new' && standing !== 'foreign' && !(await disk.perform(step))) return false
    return made.add(step).size > 0
  }
  for (const wave of waves) if (!(await performAll(wave, perform, false))) return keepPart(log, change, waves, made)
  await log.put({ ...change, unfinished: undefined })
}
