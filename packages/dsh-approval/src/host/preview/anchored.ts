import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import { locate } from '../files.ts'
import type { CallChanges } from './file-change.ts'

/** Undefined unless the call is to one of the edit plugin's tools that write. */
export async function anchoredChanges(ctx: Context, exec: Execution): Promise<CallChanges | undefined> {
  const diff = await ctx.get('hashlinePreview')?.preview(exec)
  const fs = ctx.get('fs')
  if (!diff || !fs) return undefined
  const file = await locate(ctx, diff.path, await workingFolder(ctx, exec))
  const before = await fs.readText(await fs.resolve(file.path, {}))
  const after = diff.hunks
    .reduceRight(
      (lines, { line, removed, added }) => lines.toSpliced(line - 1, removed.length, ...added),
      before.split('\n'),
    )
    .join('\n')
  return {
    files: [{ ...file, before, after }],
    isUndo: exec.name === 'undo_last_replace',
    // The edit plugin writes this or nothing, so the anchors add nothing to it.
    covers: Object.keys(omit(namedArguments(exec.arguments), ESCALATION_ARGUMENTS)),
    isCurrent: async () => true,
    allow: async (unticked) => !unticked.length,
  }
}
