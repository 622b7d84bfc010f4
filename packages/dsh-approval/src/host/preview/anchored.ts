import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import type { Freshness } from '../../protocol.ts'
import { locate } from '../files.ts'
import type { CallChanges, FileChange } from './file-change.ts'

/** Undefined unless the call is to one of the edit plugin's tools that write. */
export async function anchoredChanges(ctx: Context, exec: Execution): Promise<CallChanges | undefined> {
  const service = ctx.get('hashlinePreview')
  const answer = await service?.propose(exec)
  if (!service || !answer) return undefined
  if ('refusal' in answer) {
    // The edit plugin holds the call to its refusal.
    return { files: [], refusal: answer.refusal, covers: [], freshness: async () => 'fresh', allow: async () => true }
  }

  const { change, files, warnings } = answer.proposal
  const cwd = await workingFolder(ctx, exec)
  const changes = await Promise.all(
    files.map(async ({ path, status, base, result, hunks }) => ({
      ...(await locate(ctx, path, cwd)),
      before: status === 'created' ? null : base,
      after: status === 'deleted' ? null : result,
      hunks,
    })),
  )
  return {
    files: changes,
    isUndo: change.kind === 'undo',
    warnings: warnings.filter(({ code }) => code === 'W_SYNTAX').map(({ message }) => message),
    // The edit plugin writes this or nothing, so the anchors add nothing to it.
    covers: Object.keys(omit(namedArguments(exec.arguments), ESCALATION_ARGUMENTS)),
    freshness: await watch(ctx, changes, () => service.isCurrent(exec)),
    async allow(unticked) {
      if (!unticked.length) return true
      const ids = files.flatMap(({ hunks }) =>
        hunks.filter(({ group }) => !unticked.includes(group)).map(({ id }) => id),
      )
      return ids.length > 0 && service.accept(exec, ids)
    },
  }
}

/** `fits` plans the whole call again, so it is asked only once for each state of the files. */
async function watch(
  ctx: Context,
  files: FileChange[],
  fits: () => Promise<boolean>,
): Promise<() => Promise<Freshness>> {
  const fs = ctx.get('fs')
  const versionOf = async ({ path }: FileChange) => (await fs?.stat(await fs.resolve(path, {})))?.version
  const versions = async () => (await Promise.all(files.map(versionOf))).join()
  const shown = await versions()
  let checked: { versions: string; fits: Promise<boolean> } | undefined
  return async () => {
    const now = await versions()
    if (checked?.versions !== now) checked = { versions: now, fits: fits() }
    if (!(await checked.fits)) return 'outdated'
    return now === shown ? 'fresh' : 'stillFits'
  }
}
