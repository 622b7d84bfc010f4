import type { Context, Execution } from '@hashline/dsh-shared/host'
import { anchoredChanges } from './anchored.ts'
import { fileToolOf } from './builtin/file-tools.ts'
import { builtinChanges } from './builtin/index.ts'
import type { CallChanges } from './previewed-file.ts'

export type { CallChanges, PreviewedFile } from './previewed-file.ts'

/** Whether a call is to one of DSH's own tools that write files. */
export const isFileEdit = (exec: Execution): boolean => fileToolOf(exec) !== undefined

/**
 * What a call would do to files, worked out without writing. Undefined for a tool that is no file editor.
 * Rejects if it cannot be told, as for an edit of a file that is too large to read.
 */
export async function changesOf(ctx: Context, exec: Execution): Promise<CallChanges | undefined> {
  return (await builtinChanges(ctx, exec)) ?? anchoredChanges(ctx, exec)
}
