import { joinDiffs } from '@hashline/core'
import { type Context, namedArguments, type PreviewService } from '@hashline/dsh-shared/host'
import { hookQuestion, joinQuestions } from './asking.ts'
import type { Runner } from './runner.ts'

export function createPreviewService(runner: Runner): PreviewService {
  return {
    async preview(exec) {
      const offer = await runner.propose(exec)
      return offer && 'proposal' in offer ? joinDiffs(offer.proposal.files, '') : undefined
    },
    propose: (exec) => runner.propose(exec),
    isCurrent: (exec) => runner.isCurrent(exec),
    questionOf: (exec) => runner.questionOf(exec),
    accept: (exec, hunkIds) => runner.accept(exec, hunkIds),
  }
}

/** When a hook asks about one of our calls by its own name, that panel also holds the call's escalation. */
export function joinHookPanels(ctx: Context, runner: Runner): void {
  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const decision = await next()
      const escalates = Boolean(namedArguments(exec.arguments).sandbox_permissions)
      const ours = decision.kind === 'ask' && escalates && (await runner.questionOf(exec))
      if (!ours) return decision
      return { ...decision, ...joinQuestions([hookQuestion(decision, exec.name), ours]) }
    },
    { prepend: true },
  )
}
