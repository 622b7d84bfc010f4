// What a person is asked about a call, and which calls they have been asked about. DSH's request for approval holds
// only a call's id and a reason in prose, so the plugins keep what it means beside the call, as values.

import type { ChangedFile } from '@hashline/core'
import { declaredParameters } from './adapter.ts'
import { namedArguments } from './arguments.ts'
import type { Context } from './context.ts'
import { isWiderMode, SANDBOX_MODES, standingPolicy } from './sandbox.ts'
import type { ApprovalRequest } from './session.ts'
import type { Execution } from './tools.ts'

/** A call's request for a wider sandbox. */
export interface Escalation {
  mode: string
  justification: string
}

export interface Wording {
  reason: string
  /** The reason in each language of DSH's web UI. */
  displayReason: Record<string, string>
}

/** Something that a person must agree to. */
export interface Question extends Wording {
  /** The wider sandbox mode that an Allow grants. */
  mode?: string
  /** It asks more than one thing. */
  isJoined?: boolean
}

export interface CallInFlight {
  exec: Execution
  /** Picks the hooks that apply to the call's agent. */
  scope: unknown
  /** The hooks have let it start, and it has no result yet. */
  isRunning: boolean
  /** What our plugins have worded for it. A hook ahead of them may drop any of these. */
  questions: Question[]
  /** The requests for approval that it has had. It goes on only if they were allowed. */
  requests: Set<ApprovalRequest>
}

export const ESCALATION_ARGUMENTS: readonly string[] = ['sandbox_permissions', 'justification']

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim())

const modeNamedBy = (exec: Execution): string | undefined =>
  SANDBOX_MODES.find((known) => known === namedArguments(exec.arguments).sandbox_permissions)

/** Some models fill every field, so a blank one, or a mode that the session already has, asks for nothing. */
function readEscalation(ctx: Context, exec: Execution): Escalation | 'malformed' | undefined {
  const { sandbox_permissions: requested = null, justification } = namedArguments(exec.arguments)
  if (isBlank(requested) || isBlank(justification)) return undefined
  const mode = modeNamedBy(exec)
  const standing = standingPolicy(ctx, exec.agent)
  if (mode && !(standing && isWiderMode(mode, standing.mode))) return undefined
  return mode && typeof justification === 'string' ? { mode, justification } : 'malformed'
}

/** The wider sandbox that the call's tool is going to ask for, be it ours or DSH's. */
export function escalationOf(ctx: Context, exec: Execution): Escalation | undefined {
  const read = readEscalation(ctx, exec)
  const isTaken = () => declaredParameters(ctx, exec)?.includes('sandbox_permissions') ?? true
  return typeof read === 'object' && isTaken() ? read : undefined
}

export const isEscalationMalformed = (ctx: Context, exec: Execution): boolean =>
  readEscalation(ctx, exec) === 'malformed'

/** How DSH's own tools begin the reason. */
const escalationPrefix = (mode: string): string => `escalate sandbox to ${mode}:`

const MAX_NAMED_FILES = 200
const FILE_WORDS = { en: { lines: 'lines', deleted: 'deleted' }, zh: { lines: '行', deleted: '删除' } }

function listFiles(files: readonly ChangedFile[], words: (typeof FILE_WORDS)['en']): string {
  const named = files.slice(0, MAX_NAMED_FILES).map(({ path, oldPath, status, added, removed }) => {
    if (oldPath !== undefined) return `${oldPath} → ${path}`
    return `${path}: ${status === 'deleted' ? words.deleted : `+${added} -${removed} ${words.lines}`}`
  })
  return named.join(', ') + (files.length > named.length ? `, +${files.length - named.length}` : '')
}

/** It names the files, since DSH's own panel shows nothing else of the call. */
export function escalationQuestion({ mode, justification }: Escalation, files: readonly ChangedFile[] = []): Question {
  const en = justification + (files.length ? ` (${listFiles(files, FILE_WORDS.en)})` : '')
  const zh = justification + (files.length ? `（${listFiles(files, FILE_WORDS.zh)}）` : '')
  return {
    mode,
    reason: `${escalationPrefix(mode)} ${en}`,
    displayReason: {
      en: `Allow this edit with ${mode} permissions: ${en}`,
      zh: `允许此次编辑使用 ${mode} 权限：${zh}`,
    },
  }
}

/** One reason to a line. */
export function joinQuestions(given: readonly (Partial<Question> | undefined)[]): Question {
  const parts = given.filter((part) => part !== undefined)
  const inLanguage = (language: string) =>
    parts.flatMap((part) => part.displayReason?.[language] ?? part.reason ?? []).join('\n')
  return {
    reason: parts.flatMap((part) => part.reason ?? []).join('\n'),
    displayReason: { en: inLanguage('en'), zh: inLanguage('zh') },
    mode: parts.find((part) => part.mode)?.mode,
    isJoined: parts.length > 1 || parts[0]?.isJoined,
  }
}

/** Each plugin bundles its own copy of this module, so what they share is kept on the call itself. */
const CALL = Symbol.for('hashline.call')

export function callOf(exec: Execution, scope: unknown = {}): CallInFlight {
  const known = (exec as { [CALL]?: CallInFlight })[CALL]
  const call = known ?? { exec, scope, isRunning: false, questions: [], requests: new Set() }
  if (!known) Reflect.defineProperty(exec, CALL, { value: call })
  return call
}

/** The fields for a request that puts this question, by which the request is then known. */
export function pose(exec: Execution, question: Question): Wording {
  callOf(exec).questions.push(question)
  return { reason: question.reason, displayReason: question.displayReason }
}

/** What a request about this call asks, if one of our plugins worded it or it is another tool's own escalation. */
export function questionIn(
  { exec, questions, isRunning }: CallInFlight,
  request: ApprovalRequest,
): Question | undefined {
  const { reason = '', toolName } = request
  const posed = questions.find((question) => question.reason === reason)
  if (posed || !isRunning || toolName !== exec.name) return posed
  const mode = modeNamedBy(exec)
  return mode && reason.startsWith(escalationPrefix(mode)) ? { reason, displayReason: {}, mode } : undefined
}

/** Whether a request has already put this sandbox mode to the person. */
export const wasAskedFor = ({ questions, requests }: CallInFlight, mode: string): boolean =>
  questions.some(
    (question) => question.mode === mode && requests.values().some(({ reason }) => reason === question.reason),
  )

/** Keeps each call's `CallInFlight` up to date. Returns the way to find the call behind a request. */
export function trackCalls(ctx: Context, onStart?: (exec: Execution) => void) {
  const calls = new Map<Execution, CallInFlight>()

  function find({ agent, callId }: Pick<ApprovalRequest, 'agent' | 'callId'>): CallInFlight | undefined {
    const [call, namesake] = calls.values().filter(({ exec }) => exec.agent === agent && exec.callId === callId)
    // Some models reuse ids, and one call must not be shown, or count as approved, in place of another.
    return namesake ? undefined : call
  }

  function noteRequest(request: ApprovalRequest): void {
    const { agent, callId = '', toolName } = request
    const call = find(request)
    if (call?.exec.name === toolName) call.requests.add(request)
    // A search of another machine's files runs DSH's `grep` as a part of itself, and that may be asked about.
    const suffix = `:${toolName}`
    if (callId.endsWith(suffix)) find({ agent, callId: callId.slice(0, -suffix.length) })?.requests.add(request)
  }

  // A listener on the events themselves would miss those that an earlier one answers.
  ctx.on(
    'internal/dispatch',
    (_mode, event, [subject], scope) => {
      const exec = subject as Execution
      const call = calls.get(exec)
      if (event === 'approval/request') noteRequest(subject as ApprovalRequest)
      else if (event === 'tools/result') calls.delete(exec)
      else if (event === 'tools/pre-execute' && !exec.standsFor) {
        calls.set(exec, callOf(exec, scope))
        onStart?.(exec)
      } else if (call && event.startsWith('tools/')) call.isRunning = event === 'tools/execute'
    },
    { global: true },
  )
  return find
}
