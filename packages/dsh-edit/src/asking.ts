import {
  type Context,
  type Execution,
  type Outcome,
  pose,
  type PreDecision,
  type Question,
} from '@hashline/dsh-shared/host'

const WHY_NOT: Partial<Record<Outcome, (subject: string) => string>> = {
  rejected: (subject) => `the user rejected ${subject}. It stays denied: stop and explain, and do not work around it`,
  cancelled: (subject) => `approval for ${subject} was cancelled`,
}

export type HookAsk = Extract<PreDecision, { kind: 'ask' }>

/** A hook's own words, and what it asks about. */
export function hookQuestion({ reason, displayReason }: HookAsk, subject: string): Question {
  const { en = reason, zh = en ?? '有钩子要求审批' } = displayReason ?? {}
  const unexplained = 'A hook asks for approval'
  return {
    reason: `${reason ?? unexplained} (${subject})`,
    displayReason: { en: `${en ?? unexplained} (${subject})`, zh: `${zh}（${subject}）` },
  }
}

/** Rejects unless the person allows the call. */
export async function askPerson(ctx: Context, exec: Execution, question: Question): Promise<void> {
  const { agent, name: toolName, callId, signal } = exec
  const request = agent && { agent, toolName, callId, ...pose(exec, question), signal }
  const outcome = request && (await ctx.get('approval')?.request(request))
  if (outcome === 'allowed-once') return
  const subject = question.mode ? `escalating this operation to "${question.mode}"` : `tool "${toolName}"`
  const unavailable = `${subject} requires approval, but no approval channel is available`
  throw new Error(WHY_NOT[outcome ?? 'unavailable']?.(subject) ?? unavailable)
}
