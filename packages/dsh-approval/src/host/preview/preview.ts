import { reviewFile } from '@hashline/core/diff'
import type { DiffFile } from '@hashline/dsh-shared/client'
import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import type { Effect, Preview } from '../../protocol.ts'
import { shownPath } from '../files.ts'
import { type CallChanges, changesOf, type PreviewedFile } from './changes.ts'
import { COMMAND_ARGUMENTS, commandOf } from './command.ts'

/** Shorter than the panel's own patience, after which DSH's panel would show no arguments at all. */
const TIMEOUT_MS = 5000

export interface CallPreview extends Preview {
  /** What the effect was made from, with its files in the same order. It stays on the host. */
  changes?: CallChanges
}

interface Explanation {
  effect?: Effect
  changes?: CallChanges
  /** The arguments that the effect shows in full. */
  covers: string[]
}

/** Says what a call would do. Where that cannot be worked out, the person still gets every argument. */
export async function previewCall(ctx: Context, exec: Execution, mode: string | undefined): Promise<CallPreview> {
  const timeUp = new Promise<void>((resolve) => setTimeout(resolve, TIMEOUT_MS).unref())
  const explanation = await Promise.race([explain(ctx, exec), timeUp]).catch((error: unknown) =>
    ctx.logger.warn(`@hashline/dsh-approval: no preview for ${exec.name}: ${String(error)}`),
  )
  const { effect, changes, covers = [] } = explanation ?? {}
  // The reason for an escalation already gives its mode and justification.
  const others = omit(namedArguments(exec.arguments), [...covers, ...(mode ? ESCALATION_ARGUMENTS : [])])
  const otherArguments = Object.entries(others).map(([name, value]): [string, string] => [name, tidy(value)])
  return { effect, refusal: changes?.refusal, otherArguments, changes }
}

async function explain(ctx: Context, exec: Execution): Promise<Explanation | undefined> {
  const cwd = await workingFolder(ctx, exec)
  const command = commandOf(ctx, exec, cwd)
  if (command) return { effect: command, covers: COMMAND_ARGUMENTS }
  const changes = await changesOf(ctx, exec)
  if (!changes) return undefined
  const { files, refusal, isUndo = false, covers } = changes
  if (refusal !== undefined && !files.length) return { changes, covers }
  return { effect: { kind: 'changes', files: files.map((file) => draw(file, cwd)), isUndo }, changes, covers }
}

function draw(file: PreviewedFile, cwd: string | undefined): DiffFile {
  const { linksTo, sides, before, after, hunks } = file
  const names = { path: shownPath(file.path, cwd), oldPath: file.oldPath && shownPath(file.oldPath, cwd) }
  const isOldTextUnknown = before === undefined
  return {
    ...reviewFile({ ...names, sides, before: isOldTextUnknown ? '' : before, after, hunks }),
    linksTo,
    isOldTextUnknown,
  }
}

const tidy = (value: unknown) => (typeof value === 'string' && value ? value : JSON.stringify(value, null, 2))
