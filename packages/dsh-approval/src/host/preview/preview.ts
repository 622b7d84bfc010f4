import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import type { Preview } from '../../protocol.ts'
import { locate } from '../files.ts'
import { type Explanation, explainBuiltin } from './effects.ts'

/** Shorter than the panel's own patience, after which DSH's panel would show no arguments at all. */
const TIMEOUT_MS = 5000

/** Says what a call would do. Where that cannot be worked out, the person still gets every argument. */
export async function previewCall(ctx: Context, exec: Execution, mode: string | undefined): Promise<Preview> {
  let explanation: Explanation | undefined
  try {
    const explaining = explainAnchoredEdit(ctx, exec).then((found) => found ?? explainBuiltin(ctx, exec))
    explanation = await Promise.race([explaining, sleep(TIMEOUT_MS, undefined, { ref: false })])
  } catch (error) {
    ctx.logger.warn(`@hashline/dsh-approval: no preview for ${exec.name}: ${String(error)}`)
  }
  // The reason for an escalation already gives its mode and justification.
  const shown = [...(explanation?.covers ?? []), ...(mode ? ESCALATION_ARGUMENTS : [])]
  const others = Object.entries(omit(namedArguments(exec.arguments), shown))
  return {
    effect: explanation?.effect,
    otherArguments: others.map(([name, value]) => [name, tidy(value)]),
  }
}

async function explainAnchoredEdit(ctx: Context, exec: Execution): Promise<Explanation | undefined> {
  const diff = await ctx.get('hashlinePreview')?.preview(exec)
  if (!diff) return undefined
  const file = await locate(ctx, diff.path, await workingFolder(ctx, exec))
  // The edit plugin writes this diff or nothing, so the anchors add nothing to it.
  const covers = Object.keys(omit(namedArguments(exec.arguments), ESCALATION_ARGUMENTS))
  return { effect: { kind: 'edit', file, diff, isPlaced: true }, covers }
}

const tidy = (value: unknown) => (typeof value === 'string' && value ? value : JSON.stringify(value, null, 2))
