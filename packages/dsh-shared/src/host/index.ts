export {
  callTool,
  consultHooks,
  declaredParameters,
  editSectionOrder,
  findTool,
  hasInbox,
  hideTools,
  inTurnWithHost,
  isFinalReply,
  logOf,
  readToolResult,
  workingFolder,
} from './adapter.ts'
export { type Arguments, namedArguments, omit } from './arguments.ts'
export {
  type CallInFlight,
  callOf,
  type Escalation,
  ESCALATION_ARGUMENTS,
  escalationOf,
  escalationQuestion,
  isEscalationMalformed,
  joinQuestions,
  pose,
  type Question,
  questionIn,
  trackCalls,
  wasAskedFor,
} from './consent.ts'
export type * from './context.ts'
export { type Endpoints, mountEndpoints, type Reply, validated } from './endpoints.ts'
export { parentOf, rootOf } from './family.ts'
export type * from './file-system.ts'
export { isLocal, isLocalPath } from './local-disk.ts'
export { pluginNotice, pluginSource, userMessage } from './messages.ts'
export { doWithout, optional } from './optional.ts'
export type * from './preview-service.ts'
export { isWiderMode, SANDBOX_MODES, type SandboxPolicy, standingPolicy } from './sandbox.ts'
export type * from './session.ts'
export { resolveStatePath } from './state-path.ts'
export type * from './tools.ts'
