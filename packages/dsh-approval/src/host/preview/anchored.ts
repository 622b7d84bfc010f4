import { basename, dirname, join } from 'node:path'
import type { EditResult } from '@hashline/core'
import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import { type FileLocation, FRESH } from '../../protocol.ts'
import { locate, shownPath } from '../files.ts'
import type { CallChanges, PreviewedFile } from './previewed-file.ts'

/** Undefined unless the call is to one of the edit plugin's tools that write. */
export async function anchoredChanges(ctx: Context, exec: Execution): Promise<CallChanges | undefined> {
  const service = ctx.get('hashlinePreview')
  const answer = await service?.propose(exec)
  if (!service || !answer) return undefined
  if ('refusal' in answer) {
    // The edit plugin holds the call to its refusal.
    return { files: [], refusal: answer.refusal, covers: [], freshness: async () => FRESH, allow: async () => true }
  }

  const { change, files } = answer.proposal
  const cwd = await workingFolder(ctx, exec)
  const entryAt = entryLocator(ctx, cwd)
  const changes = await Promise.all(
    files.map(async ({ path, oldPath, status, sides, base, result, hunks }) => ({
      ...(await (sides ? entryAt(path) : locate(ctx, path, cwd))),
      oldPath: oldPath && (await entryAt(oldPath)).path,
      sides,
      before: status === 'created' ? null : base,
      after: status === 'deleted' ? null : result,
      hunks,
    })),
  )
  const idsWithout = (unticked: readonly string[]) =>
    files.flatMap(({ hunks }) => hunks.filter(({ group }) => !unticked.includes(group)).map(({ id }) => id))
  return {
    files: changes,
    isUndo: change.kind === 'undo',
    // The edit plugin writes this or nothing, so the anchors add nothing to it.
    covers: Object.keys(omit(namedArguments(exec.arguments), ESCALATION_ARGUMENTS)),
    ...(await watch(ctx, changes, cwd, (unticked) => service.dryRun(exec, idsWithout(unticked)))),
    async allow(unticked) {
      const ids = idsWithout(unticked)
      return !unticked.length || (ids.length > 0 && service.accept(exec, ids))
    },
  }
}

/** What is moved or deleted is the link itself, so only the links among its folders are followed. */
function entryLocator(ctx: Context, cwd: string | undefined): (path: string) => Promise<FileLocation> {
  const folders = new Map<string, Promise<FileLocation>>()
  return async (path) => {
    const [folder, name] = [dirname(path), basename(path)]
    if (!folders.has(folder)) folders.set(folder, locate(ctx, folder, cwd))
    const found = await folders.get(folder)!
    return { path: join(found.path, name), linksTo: found.linksTo && join(found.linksTo, name) }
  }
}

/** `dryRun` plans the whole call again, so it is asked only once for each state of the files and the ticks. */
async function watch(
  ctx: Context,
  files: PreviewedFile[],
  cwd: string | undefined,
  dryRun: (unticked: readonly string[]) => Promise<EditResult | undefined>,
): Promise<Pick<CallChanges, 'freshness' | 'syntaxErrors'>> {
  const fs = ctx.get('fs')
  const versionOf = async (path: string) => (await fs?.stat(await fs.resolve(path, {})))?.version
  const versionsOf = (paths: string[]) => Promise.all(paths.map((path) => versionOf(path).catch(() => undefined)))
  // A file is moved with whatever it holds, so only its folders matter: one may gain a file, or the new name be taken.
  const shown = files.filter(({ oldPath }) => !oldPath)
  const wholePaths = files.flatMap(({ path, oldPath, sides }) => (sides ? [path, oldPath ?? path] : []))
  const folders = [...new Set(wholePaths.map((path) => dirname(path)))]
  const paths = shown.map(({ path }) => path)
  const first = await versionsOf(paths)
  let last: { state: string; result: Promise<EditResult | undefined> } | undefined
  async function look(unticked: readonly string[]) {
    const now = await versionsOf([...paths, ...folders])
    const state = JSON.stringify([now, unticked])
    if (last?.state !== state) last = { state, result: dryRun(unticked) }
    return { now, result: await last.result }
  }
  return {
    async freshness(unticked = []) {
      const { now, result } = await look(unticked)
      const isTicked = ({ hunks = [] }: PreviewedFile) => hunks.some(({ group }) => !unticked.includes(group!))
      const changed = shown.filter((file, index) => now[index] !== first[index] && isTicked(file))
      const names = changed.map(({ path }) => shownPath(path, cwd))
      return { state: !result ? 'outdated' : names.length ? 'stillFits' : 'fresh', changed: names }
    },
    async syntaxErrors(unticked) {
      const { warnings = [] } = (await look(unticked)).result ?? {}
      return warnings.filter(({ code }) => code === 'W_SYNTAX').map(({ message }) => message)
    },
  }
}
