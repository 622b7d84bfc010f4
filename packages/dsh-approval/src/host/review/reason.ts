import {
  type ApprovalRequest,
  type Context,
  declaredParameters,
  escalationPrefix,
  type Execution,
  isWiderMode,
  namedArguments,
  standingPolicy,
} from '@hashline/dsh-shared/host'

export type Reason = Required<Pick<ApprovalRequest, 'reason' | 'displayReason'>>

export interface Escalation {
  mode: string
  justification: string
}

const REVIEW: Reason = {
  reason: 'Review this edit before it is written.',
  displayReason: { zh: '请在写入之前审阅这处修改。' },
}

const SUB_AGENT_REVIEW: Reason = {
  reason: "Review a sub-agent's edit before it is written.",
  displayReason: { zh: '请在写入之前审阅子智能体的这处修改。' },
}

/** What the call's one panel says, and the wider sandbox mode that an Allow there grants. */
export async function reviewQuestion(
  ctx: Context,
  exec: Execution,
  { isSubAgent }: { isSubAgent: boolean },
): Promise<{ reasons: Reason; mode?: string }> {
  const escalation = escalationOf(ctx, exec)
  // Review mode widens nothing for a sub-agent: DSH still decides on its escalation.
  if (isSubAgent && escalation) return { reasons: joinReasons(SUB_AGENT_REVIEW) }
  const own = (await ctx.get('hashlinePreview')?.questionOf?.(exec)) ?? (escalation && escalationReason(escalation))
  return { reasons: joinReasons(isSubAgent ? SUB_AGENT_REVIEW : REVIEW, own), mode: escalation?.mode }
}

/** The wider sandbox that the call's tool is going to ask for, if any. */
export function escalationOf(ctx: Context, exec: Execution): Escalation | undefined {
  const { sandbox_permissions: mode, justification } = namedArguments(exec.arguments)
  const standing = standingPolicy(ctx, exec.agent)
  if (!standing || typeof mode !== 'string' || typeof justification !== 'string') return undefined
  const isTaken = declaredParameters(ctx, exec)?.includes('sandbox_permissions') ?? true
  return isTaken && isWiderMode(mode, standing.mode) ? { mode, justification } : undefined
}

export const escalationReason = ({ mode, justification }: Escalation): Reason => ({
  reason: `${escalationPrefix(mode)} ${justification}`,
  displayReason: { zh: `将沙箱权限提升至 ${mode}：${justification}` },
})

/** One reason to a line. */
export function joinReasons(...parts: (Partial<Reason> | undefined)[]): Reason {
  const inLanguage = (language: string) =>
    parts.flatMap((part) => part?.displayReason?.[language] ?? part?.reason ?? []).join('\n')
  const reason = parts.flatMap((part) => part?.reason ?? []).join('\n')
  return { reason, displayReason: { en: inLanguage('en'), zh: inLanguage('zh') } }
}
