import type { Call } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import { assertWithinCallLimit, MAX_FILE_BYTES, MAX_FILES } from '../limits.ts'
import { planEdits } from '../plan/batch.ts'
import { destinationOf, type Edit } from '../plan/edit.ts'
import type { Finder } from '../plan/forms/occurrences.ts'
import type { regexFinder } from '../plan/forms/regex.ts'
import type { LinesPlan } from '../plan/plan.ts'
import { isAbsent, type Template, type View } from '../plan/view.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { OpenFiles } from '../workspace/workspace.ts'
import type { Operation } from '../writing/operation.ts'
import { withWhole } from '../writing/whole-files.ts'
import { findSources, lockedBy, type WholeSource } from '../writing/whole-sources.ts'
import type { EditArgs } from './edit-arguments.ts'
import { filesHolding, type Holders } from './files-holding.ts'
import { toPattern } from './search/pattern.ts'
import { isGlob } from './search/scope.ts'

/** What is found out about a call's edits before any file is locked. */
interface Survey {
  finders: ReadonlyMap<Edit, Finder>
  /** For each edit with `all` that names a folder or a glob. */
  covered?: ReadonlyMap<Edit, Holders>
  deleted?: ReadonlyMap<Edit, string[]>
}

const READABLE_BY_ALL = 0o044

const isWhole = (one: Edit) => one.delete || one.rename_to !== undefined

export async function edit(sent: EditArgs, call: Call): Promise<Operation> {
  const args = withPaths(sent)
  const { edits } = args
  const pathOf = (one: Edit) => (one.path ?? args.path)!
  // Loaded late, so that commands with no pattern start sooner.
  const finders = edits.some(({ regex }) => regex)
    ? findersOf(edits, (await import('../plan/forms/regex.ts')).regexFinder)
    : new Map()
  const covered = await findCovered(edits, pathOf, call)
  const sources = await findSources(
    edits.flatMap((one, index) => (isWhole(one) ? [{ index, path: pathOf(one), to: one.rename_to }] : [])),
    call,
  )
  const deleted = new Map(sources.map((source) => [edits[source.edit.index]!, filesDeletedBy(source)]))

  const named = edits.filter((one) => !isWhole(one)).flatMap((one) => [pathOf(one), destinationOf(one) ?? []].flat())
  const found = [...covered.values().map(({ files }) => files), ...deleted.values()].flat()
  const paths = [...new Set([...named, ...found])]
  await assertWithinLimits(paths, new Set(covered.keys().map(pathOf)).size, call)
  const planLines = (files: OpenFiles) => planOn(files, args, { finders, covered, deleted })
  return {
    kind: 'edit',
    paths,
    entries: lockedBy(sources),
    planLines,
    async plan(files, { disk }) {
      await giveTemplates(files, edits, pathOf)
      return withWhole(planLines(files), sources, disk, call)
    },
  }
}

const filesDeletedBy = ({ target, entries }: WholeSource): string[] =>
  target ? [] : entries.filter(({ info }) => info.type === 'file').map(({ name }) => name)

async function findCovered(edits: readonly Edit[], pathOf: (one: Edit) => string, call: Call) {
  const covered = new Map<Edit, Holders>()
  for (const one of edits.filter(({ all, from }) => all && from === undefined)) {
    const [path, { old, regex, word }] = [pathOf(one), one]
    const info = await (await call.fs.resolve(path)).stat()
    if (info ? info.type !== 'directory' : !isGlob(path)) continue
    covered.set(one, await filesHolding(call, path, (old ?? regex)!, { word, regex: !old }))
  }
  return covered
}

/** Settles the line ending, encoding and mode of each file that the call may create. */
async function giveTemplates(files: OpenFiles, edits: readonly Edit[], pathOf: (one: Edit) => string): Promise<void> {
  for (const file of new Set(files.values())) {
    if (file.version !== undefined) continue
    const transfers = edits.filter((one) => files.get(destinationOf(one) ?? '') === file)
    const givers = transfers.map((one) => files.get(pathOf(one))!)
    await file.follow({ ...templateFrom(givers), ending: await file.handle.lineEnding?.() })
  }
}

/** In a call with no path, an edit with none is in the file of the edit before it. */
function withPaths({ path, edits }: EditArgs): EditArgs {
  let last: string | undefined
  return { path, edits: path === undefined ? edits.map((one) => ({ ...one, path: (last = one.path ?? last) })) : edits }
}

export const findersOf = (edits: readonly Edit[], compile: typeof regexFinder): Map<Edit, Finder> =>
  new Map(
    edits.flatMap((one) => (one.regex ? [[one, compile(one.regex, one.text!, toPattern(one.regex).multiline)]] : [])),
  )

async function assertWithinLimits(paths: readonly string[], folders: number, { fs }: Call): Promise<void> {
  if (paths.length - folders > MAX_FILES) {
    const cause = `This would touch more than ${MAX_FILES} files, the most that one call changes.`
    throw new HashlineError(
      'E_BAD_OP',
      `Nothing was written. ${cause} Send a call for each part, such as each subfolder.`,
    )
  }
  // No two files are past the limit for a call, and one that is past its own is never loaded.
  if (paths.length <= 2) return
  const infos = await Promise.all(paths.map(async (path) => (await fs.resolve(path)).stat()))
  assertWithinCallLimit(
    infos.flatMap((info) => (info && info.size <= MAX_FILE_BYTES ? [info.size] : [])),
    'Its files hold',
  )
}

/** A file made of others' lines is in their encoding if they agree on one, and is as private as the most private. */
function templateFrom(givers: readonly OpenFile[]): Template {
  const [encoding, other] = new Set(givers.map(({ record }) => record.encoding?.name))
  const mode = givers.reduce((bits, giver) => bits & (giver.mode ?? bits), 0o666)
  const isEncoded = givers.every(({ record }) => record.encoding) && other === undefined
  return {
    ...(isEncoded && encoding && { encoding, hasBom: givers[0]!.text.start(0) > 0 && encoding.startsWith('utf-16') }),
    ...((mode & READABLE_BY_ALL) !== READABLE_BY_ALL && { mode: mode | 0o600 }),
  }
}

export function planOn(files: OpenFiles, { path, edits }: EditArgs, { finders, covered, deleted }: Survey): LinesPlan {
  const views = new Map<OpenFile, View>(Array.from(files.values(), (file) => [file, file.view]))
  const at = (name: string) => views.get(files.get(name)!)!
  function coveredBy(one: Edit) {
    const found = covered?.get(one)
    if (!found) return undefined
    const present = [...new Set(found.files.map(at))].filter((view) => !isAbsent(view))
    const isText = ({ problem }: View) => problem?.code !== 'E_NOT_TEXT'
    const others = present.filter((view) => !isText(view)).map(({ name }) => name)
    const note = `Not changed, though they match, as they are not text: ${abridge(others.join(', '), 400)}.`
    return { views: present.filter(isText), notes: others.length ? [...found.notes, note] : found.notes }
  }
  const deletedBy = (one: Edit) => deleted?.get(one)?.map(at) ?? []
  return planEdits({ path, at, coveredBy, deletedBy, finderOf: (one) => finders.get(one) }, edits)
}
