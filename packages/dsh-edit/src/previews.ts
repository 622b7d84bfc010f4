import { checkTexts, joinDiffs, type SyntaxChecker } from '@hashline/core'
import { type Context, escalationOf, joinQuestions, pose, type PreviewService } from '@hashline/dsh-shared/host'
import { hookQuestion } from './asking.ts'
import type { Runner } from './runner.ts'

export function createPreviewService(runner: Runner, syntax: SyntaxChecker | undefined): PreviewService {
  return {
    async preview(exec) {
      const offer = await runner.propose(exec)
      return offer && 'proposal' in offer ? joinDiffs(offer.proposal.files, '') : undefined
    },
    propose: (exec) => runner.propose(exec),
    dryRun: (exec, hunkIds) => runner.dryRun(exec, hunkIds),
    isCurrent: async (exec) => (await runner.dryRun(exec)) !== undefined,
    checkSyntax: async (path, before, after) => (syntax ? checkTexts(syntax, path, before, after) : []),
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
      const ours = decision.kind === 'ask' && escalationOf(ctx, exec) && (await runner.questionOf(exec))
      if (!ours) return decision
      return { ...decision, ...pose(exec, joinQuestions([hookQuestion(decision, exec.name), ours])) }
    },
    { prepend: true },
  )
}
