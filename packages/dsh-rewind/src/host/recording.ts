// Records each call that can write, under the turn that the person sees. Nothing here may fail a call.

import { type ChangeNote, MAX_FILE_BYTES } from '@hashline/core'
import {
  type Agent,
  type Context,
  type Execution,
  type Session,
  trackCalls,
  workingFolder,
  logOf,
} from '@hashline/dsh-shared/host'
import type { Recorded, RecordedCall } from '@hashline/history'
import type { Activity } from './activity.ts'
import { type Effect, effectOf, goesOn, labelOf } from './effects.ts'
import { causeOf, inTime, type State } from './state.ts'
import { locate, turnsIn } from './turns.ts'

const BACKGROUND: ChangeNote = {
  code: 'background',
  message: 'A command went on in the background, and what it changed after its call is not counted.',
}

/** Ends a call's record. */
type Finish = (notes: ChangeNote[]) => Promise<Recorded>

interface OpenCall {
  call: RecordedCall
  /** How many waits it is paused for. */
  waits: number
}

export class Recording {
  readonly #ctx: Context
  readonly #state: State
  readonly #activity: Activity
  readonly #turnIds = new WeakMap<Session, string | undefined>()
  /** The conversations whose turn has yet to take its first step. */
  readonly #starting = new WeakSet<Session>()
  /** Every call under way, by the token that the calls inside it know it by. */
  readonly #executions = new Map<symbol, Execution>()
  readonly #open = new Map<symbol, OpenCall>()
  readonly #settled = new Map<string, Promise<unknown>>()
  /** By turn. They are kept here too, since the store may be what failed. */
  readonly #failures = new Map<string | undefined, ChangeNote>()

  constructor(ctx: Context, state: State, activity: Activity) {
    this.#ctx = ctx
    this.#state = state
    this.#activity = activity
    trackCalls(ctx, (exec) => this.#executions.set(exec.token, exec))
    ctx.on('tools/result', ({ token }) => this.#executions.delete(token))
    ctx.on('tools/execute', (exec, next) => this.#run(exec, next))
    ctx.on(
      'approval/request',
      ({ agent, callId }, next) => {
        // In review mode a sub-agent's call is asked about in the name of the conversation's own agent.
        const isAsking = (exec: Execution) =>
          exec.callId === callId && exec.agent && activity.conversationOf(exec.agent) === activity.conversationOf(agent)
        return this.#waiting(this.#executions.values().find(isAsking), next)
      },
      { prepend: true },
    )
    ctx.on('session/event', (session, { type }) => {
      if (type === 'user/message') this.#turnIds.delete(session)
      if (type === 'step/start' && this.#starting.delete(session)) void this.#snapshot(session)
      if (type === 'turn/start' && session.header.origin !== 'subagent') this.#starting.add(session)
    })
  }

  failureOf(turnId: string): ChangeNote | undefined {
    return this.#failures.get(turnId)
  }

  /** Gives up the calls that were under way when DSH last ended, so that their turn says so. */
  async settle(conversation: string, folder: string): Promise<void> {
    if (!this.#settled.has(conversation))
      this.#settled.set(conversation, this.#state.history.endTurn({ folder, conversation }))
    await this.#settled.get(conversation)
  }

  /** While the model thinks, so that its first command need not wait for the folder to be read. */
  async #snapshot({ header: { id, cwd } }: Session): Promise<void> {
    try {
      const { folder, isRemote } = await locate(this.#ctx, cwd ?? process.cwd())
      if (isRemote) return
      await this.settle(id, folder)
      await this.#state.history.snapshot(folder)
    } catch (error) {
      this.#state.warn(causeOf(error))
    }
  }

  async #run(exec: Execution, next: () => Promise<object>): Promise<object> {
    const effect = effectOf(exec)
    const { agent } = exec
    if (!agent || effect.kind === 'none') return next()
    if (effect.kind === 'waits') return this.#waiting(exec, next)

    const session = this.#activity.conversationOf(agent)
    if (!this.#turnIds.has(session)) this.#turnIds.set(session, turnsIn(logOf(session)).at(-1)?.id)
    const turn = this.#turnIds.get(session)
    const begun = this.#begin(exec, agent, effect, { turn, conversation: session.header.id })
    const notes: ChangeNote[] = []
    await inTime(begun, exec.signal).catch(
      (error: unknown) => exec.signal?.aborted || notes.push(this.#fail(turn, error)),
    )
    let result: object | undefined
    try {
      return (result = await next())
    } finally {
      if (goesOn(result)) notes.push(BACKGROUND)
      const ended = begun.then(async (finish) => this.#check(turn, await finish(notes)))
      // A call that was stopped while it waited here has not run, and Stop is not to wait for a first snapshot.
      const hasRun = this.#open.has(exec.token) || !exec.signal?.aborted
      const settled = inTime(ended).catch((error: unknown) => this.#fail(turn, error))
      if (hasRun) await settled
    }
  }

  async #begin(
    exec: Execution,
    agent: Agent,
    effect: Effect,
    ids: { turn?: string; conversation: string },
  ): Promise<Finish> {
    const { fs } = this.#ctx
    const { history } = this.#state
    const cwd = (await workingFolder(this.#ctx, exec)) ?? process.cwd()
    const { folder, isRemote } = await locate(this.#ctx, cwd)
    this.#activity.worksIn(agent, folder)
    await this.#activity.quiet
    if (!isRemote) await this.settle(ids.conversation, folder)

    const author = agent.session.header.id
    const call: RecordedCall = {
      id: `${author}:${exec.callId}`,
      folder,
      author,
      label: labelOf(exec),
      ...ids,
      pid: process.pid,
    }
    if (effect.kind === 'anchored' && this.#state.holdsEdits) Object.assign(call, { paths: [], adopts: [author] })
    else if (effect.kind === 'file') {
      // The tool refuses a path that cannot be resolved.
      const target = await fs.resolve(effect.path, { cwd }).catch(() => undefined)
      call.paths = target ? [fs.processPath(target)] : []
      if (isRemote && target) {
        const read = async () =>
          (await fs.stat(target))?.type === 'file' ? fs.readBytes(target, undefined, MAX_FILE_BYTES) : undefined
        const [path, before] = [fs.processPath(target), await read()]
        return async () => history.record(call, [{ path, before, after: await read() }], { isRemote })
      }
    } else if (isRemote) return () => history.record(call, [], { isRemote })
    else call.adopts = ['cli:']

    this.#check(call.turn, await history.begin(call))
    this.#open.set(exec.token, { call, waits: 0 })
    return (notes) => history.end({ ...call, notes }).finally(() => this.#open.delete(exec.token))
  }

  /** What changes while a call waits is not its own, nor that of the program that made the call. */
  async #waiting<Value>(exec: Execution | undefined, wait: () => Promise<Value>): Promise<Value> {
    const paused: OpenCall[] = []
    for (let at = exec; at; at = at.parent && this.#executions.get(at.parent)) {
      const open = this.#open.get(at.token)
      if (open) paused.push(open)
    }
    const tell = (step: 'pause' | 'resume', { call }: OpenCall) =>
      inTime(this.#state.history[step](call)).then(
        (recorded) => this.#check(call.turn, recorded),
        (error: unknown) => this.#fail(call.turn, error),
      )
    for (const open of paused) if (!open.waits++) await tell('pause', open)
    try {
      return await wait()
    } finally {
      for (const open of paused)
        if (!--open.waits && this.#open.values().some((other) => other === open)) await tell('resume', open)
    }
  }

  #check(turn: string | undefined, { notes }: Recorded): void {
    for (const note of notes) {
      if (note.code === 'not-recorded') this.#failures.set(turn, note)
      if (note.code === 'not-recorded' || note.code === 'too-many-files') this.#state.warn(note.message)
    }
  }

  #fail(turn: string | undefined, error: unknown): ChangeNote {
    const note: ChangeNote = { code: 'not-recorded', message: `Changes could not be recorded: ${causeOf(error)}` }
    this.#check(turn, { changes: [], notes: [note] })
    return note
  }
}
