import { type Context, type Execution, namedArguments, workingFolder } from '@hashline/dsh-shared/host'
import { type FileTool, fileToolOf } from './builtin/file-tools.ts'
import { Refusal } from './builtin/refusal.ts'
import { Rehearsal } from './builtin/rehearsal.ts'
import type { FileChange } from './file-change.ts'

export interface CallChanges {
  /** Empty if a refusal leaves no change to work out. */
  files: FileChange[]
  /** Why the tool would turn the call down. */
  refusal?: string
  /** The arguments that `files` shows in full. */
  covers: string[]
  /** False once any of the files is no longer as it was found. */
  isCurrent(): Promise<boolean>
}

/** Whether a call is to one of DSH's own tools that write files. */
export const isFileEdit = (exec: Execution): boolean => fileToolOf(exec) !== undefined

/**
 * What a call would do to files, worked out without writing. Undefined for a tool that is no file editor.
 * Rejects if it cannot be told, as for an edit of a file that is too large to read.
 */
export async function changesOf(ctx: Context, exec: Execution): Promise<CallChanges | undefined> {
  const tool = fileToolOf(exec)
  return tool && rehearse(ctx, exec, tool)
}

async function rehearse(ctx: Context, exec: Execution, tool: FileTool): Promise<CallChanges | undefined> {
  const fs = ctx.get('fs')
  if (!fs) return undefined
  const rehearsal = new Rehearsal(ctx, fs, exec, await workingFolder(ctx, exec))
  const isCurrent = () => rehearsal.isCurrent()
  try {
    await tool.play(rehearsal, namedArguments(exec.arguments))
    return { files: rehearsal.changes, refusal: rehearsal.objection, covers: tool.covers, isCurrent }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { files: [], refusal: error.message, covers: [], isCurrent }
  }
}
