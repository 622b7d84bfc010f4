import type { Context, Execution, Outcome, PreDecision } from '@hashline/dsh-shared/host'

/** Something that a person must agree to. */
export interface Question {
  reason: string
  /** The reason in each language of DSH's web UI. */
  displayReason: { en: string; zh: string }
}

const WHY_NOT: Partial<Record<Outcome, (subject: string) => string>> = {
  rejected: (subject) => `the user rejected ${subject}. It stays denied: stop and explain, and do not work around it`,
  cancelled: (subject) => `approval for ${subject} was cancelled`,
}

export type Ask = Extract<PreDecision, { kind: 'ask' }>

/** A hook's own words, and what it asks about. */
export function hookQuestion({ reason, displayReason }: Ask, subject: string): Question {
  const { en = reason, zh = en ?? '有钩子要求审批' } = displayReason ?? {}
  const unexplained = 'A hook asks for approval'
  return {
    reason: `${reason ?? unexplained} (${subject})`,
    displayReason: { en: `${en ?? unexplained} (${subject})`, zh: `${zh}（${subject}）` },
  }
}

export function joinQuestions(questions: readonly Question[]): Question {
  const join = (wordsOf: (question: Question) => string) => questions.map(wordsOf).join('\n')
  return {
    reason: join(({ reason }) => reason),
    displayReason: {
      en: join(({ displayReason }) => displayReason.en),
      zh: join(({ displayReason }) => displayReason.zh),
    },
  }
}

/** Rejects unless the person allows the call. `subject` is what the model is told they did not allow. */
export async function askPerson(ctx: Context, exec: Execution, question: Question, subject: string): Promise<void> {
  const { agent, name: toolName, callId, signal } = exec
  const outcome = agent && (await ctx.get('approval')?.request({ agent, toolName, callId, ...question, signal }))
  if (outcome === 'allowed-once') return
  const unavailable = `${subject} requires approval, but no approval channel is available`
  throw new Error(WHY_NOT[outcome ?? 'unavailable']?.(subject) ?? unavailable)
}
