// The part of DSH's host that the plugins use. The types are structural because a plugin that
// depends on DSH's packages gets second copies of them, which breaks the agent's turn.

import type { HostFileSystem, Target } from './file-system.ts'
import type { PreviewService } from './preview-service.ts'
import type { SandboxPolicy } from './sandbox.ts'
import type {
  Agent,
  ApprovalRequest,
  Outcome,
  PreStep,
  Session,
  SessionEvent,
  StepDecision,
  TextBlock,
  UserMessage,
} from './session.ts'
import type { Execution, HostTools, PostDecision, PreDecision } from './tools.ts'

export interface Connection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown) => Promise<unknown>,
      options: { authority: 'trusted-host' },
    ): unknown
  }
  fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch: (request: Request) => Promise<Response>
    }): unknown
  }
}

/** Records that DSH keeps for a plugin. */
export interface StorageDomain {
  table(name: string): { get(key: string): unknown; put(key: string, value: unknown): Promise<void> }
  close(): Promise<void>
}

/** The services that a plugin may name in `inject`. Touching one that it did not name throws. */
interface Injected {
  fs: HostFileSystem
  tools: HostTools
  systemPrompt: {
    section(section: { name: string; order: number; text: string }): void
    getSectionOrder?(name: string): number | undefined
  }
  connection: Connection
}

interface Services extends Injected {
  dshHomePath: (...segments: string[]) => string
  workingDirectory: { ensure(agent: Agent, signal?: AbortSignal): Promise<string> }
  sandboxPolicy: { resolve(request: { session?: Session }): SandboxPolicy }
  approval: {
    request(request: ApprovalRequest): Promise<Outcome>
    /** The policy that a session has switched to, if it has. */
    overrideOf?(session: Session): string | undefined
    config?: { policy?: string }
  }
  agents: { get(sessionId: string): Agent | undefined }
  storageDomain: { open(spec: object): Promise<StorageDomain> }
  hashlinePreview: PreviewService
  /** Where the edit plugin keeps its store. */
  hashlineState: { path: string }
  sessionQuery: { readSession(id: string): Promise<{ session: Session['header']; events: SessionEvent[] }> }
}

/** What a tool announces before it writes a file. */
type Intent = (target: Target, actor: Execution, next: () => unknown) => unknown

interface Events {
  'fs/write-intent': Intent
  'fs/edit-intent': Intent
  'fs/delete-intent': Intent
  'internal/dispatch': (mode: string, name: string, args: unknown[], scope: unknown) => void
  'approval/request': (request: ApprovalRequest, next: () => Promise<Outcome>) => Promise<Outcome>
  'tools/pre-execute': (exec: Execution, next: () => Promise<PreDecision>) => Promise<PreDecision>
  'tools/execute': (exec: Execution, next: () => Promise<object>) => Promise<object>
  'tools/post-execute': (
    exec: Execution,
    result: { content: TextBlock[] },
    next: () => Promise<PostDecision>,
  ) => Promise<PostDecision>
  /** On early hosts: what the log keeps of a call inside `run_code`, whose own call is `exec`. */
  'tools/code-dispatch-log': (
    dispatch: { exec: Execution; subCallId: string; isError: boolean },
    next: () => Promise<TextBlock[]>,
  ) => Promise<TextBlock[]>
  'tools/result': (this: object, exec: Execution, result: object) => void
  'session/event': (session: Session, event: SessionEvent) => void
  'agent/created': (event: { agent: Agent }) => void
  'agent/pre-step': (step: PreStep, next: () => Promise<StepDecision>) => Promise<StepDecision>
  'agent/turn-stopping': (event: { agent: Agent; signal: AbortSignal }) => Promise<void>
  'agent/status': (event: { agent: Agent; status: string }) => void
  'agent/inbox/inserted': (event: { agent: Agent; message: UserMessage }) => void
  'agent/inbox/claimed': (event: { agent: Agent; message: UserMessage }) => void
  'agent/inbox/discarded': (event: { agent: Agent; message: UserMessage }) => void
}

export interface Context extends Injected {
  logger: { warn(message: string): void }
  events: {
    /** The listeners that the event would reach, in order. */
    dispatch(mode: 'waterfall', args: [unknown, 'tools/pre-execute', Execution]): Events['tools/pre-execute'][]
  }
  inject(services: string[], start: (scope: Context) => void): unknown
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  provide<Name extends keyof Services>(name: Name, service: Services[Name]): void
  effect(start: () => () => Promise<void>): void
  on<Name extends keyof Events>(
    name: Name,
    listener: Events[Name],
    options?: { prepend?: true; global?: true },
  ): () => void
  emit(name: 'fs/observed', target: Target, observation: object, exec: Execution): void
  emit(scope: object, name: 'tools/result', exec: Execution, result: object): void
  waterfall(
    name: 'fs/write-intent' | 'fs/edit-intent',
    target: Target,
    exec: Execution,
    fallback: () => undefined,
  ): Promise<{ version?: string } | undefined> | undefined
}
