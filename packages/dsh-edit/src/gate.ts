import { type ChangedFile, HashlineError } from '@hashline/core'
import {
  type CallInFlight,
  consultHooks,
  type Context,
  joinQuestions,
  type PreDecision,
  type Question,
  wasAskedFor,
} from '@hashline/dsh-shared/host'
import { askPerson, type HookAsk, hookQuestion } from './asking.ts'

export class HookDenial extends HashlineError {}

const MAX_REASON_LENGTH = 2000
const MAX_NAMED_PATHS = 200
const EVERY_FILE = { pattern: '**/*' }

export interface NamedPath {
  path: string
  /** It names a link itself, and not where that leads. */
  isExact?: boolean
}

/** The paths that a change to a file writes. Only a file that is moved, deleted or restored whole has `sides`. */
export function pathsOf({ path, oldPath, sides }: ChangedFile): NamedPath[] {
  return [oldPath ?? [], path].flat().map((one) => ({ path: one, isExact: Boolean(oldPath ?? sides) }))
}

type BuiltinCall = [tool: string, path: NamedPath, args: object]

/** The calls of DSH's own tools that come closest to this change to a file. */
function builtinCallsFor(file: ChangedFile): BuiltinCall[] {
  const { status, hunks } = file
  const [path, newPath] = pathsOf(file) as [NamedPath, NamedPath?]
  if (status === 'created' || status === 'deleted') {
    return [['write', path, { content: hunks.flatMap(({ added }) => added.map((line) => `${line}\n`)).join('') }]]
  }
  const join = (...parts: string[][]) => parts.flat().join('\n')
  const withLines = hunks.filter(({ removed, added }) => !newPath || removed.length || added.length)
  const edits = withLines.map(({ removed, added, above, below }): BuiltinCall => {
    // `edit` can insert only beside a line that it is given.
    const before = removed.length ? [] : above.slice(-1)
    const after = removed.length || before.length ? [] : below.slice(0, 1)
    return ['edit', path, { old_string: join(before, removed, after), new_string: join(before, added, after) }]
  })
  if (!newPath) return edits
  // A move is a read too: under a new name, the file would be out of reach of a hook that denies reading it.
  return [['read', path, {}], ...edits, ['write', path, { content: '' }], ['write', newPath, { content: '' }]]
}

/**
 * Puts the files of one call before the user's hooks, each under the name and arguments of the built-in tool that
 * would do the same. A denial holds at once. Asks are gathered, so that the person gets one panel.
 */
export class Gate {
  readonly #ctx: Context
  readonly #call: CallInFlight
  readonly #spellingsOf: (path: NamedPath) => Promise<string[]>
  readonly #decisions = new Map<string, Promise<PreDecision>>()
  readonly #asks = new Map<string, { ask: HookAsk; tool: string; paths: Set<string> }>()
  #queue: Promise<PreDecision> = Promise.resolve({ kind: 'allow' })
  #pattern: string | undefined
  #answer: Promise<void> | undefined

  constructor(ctx: Context, call: CallInFlight, spellingsOf: (path: NamedPath) => Promise<string[]>) {
    this.#ctx = ctx
    this.#call = call
    this.#spellingsOf = spellingsOf
  }

  checkRead(path: string): Promise<void> {
    return this.#check('read', { path }, {})
  }

  checkSearch(pattern: string, path: string): Promise<void> {
    this.#pattern ??= pattern
    return this.#check('grep', { path }, { pattern })
  }

  checkList(path: string): Promise<void> {
    return this.#check('glob', { path }, EVERY_FILE)
  }

  async checkWrites(files: readonly ChangedFile[]): Promise<void> {
    for (const call of files.flatMap(builtinCallsFor)) await this.#check(...call)
  }

  /** The reason for each of these paths that may not be read, or else searched or listed, as this call would. */
  async deniedReads(paths: readonly string[], folders: ReadonlySet<string>): Promise<Map<string, string>> {
    const denied = new Map<string, string>()
    for (const path of paths) {
      let reason = await this.#denialOf('read', { path }, {})
      if (this.#pattern !== undefined) reason ??= await this.#denialOf('grep', { path }, { pattern: this.#pattern })
      if (folders.has(path)) reason ??= await this.#denialOf('glob', { path }, EVERY_FILE)
      if (reason !== undefined) denied.set(path, `a hook denies it: ${reason}`)
    }
    return denied
  }

  /** What the hooks want asked. There is nothing once the person has been asked about this call. */
  get questions(): Question[] {
    if (this.#answer || this.#call.requests.size) return []
    return Array.from(this.#asks.values(), ({ ask, tool, paths }) => {
      const more = paths.size > MAX_NAMED_PATHS ? `, +${paths.size - MAX_NAMED_PATHS}` : ''
      return hookQuestion(ask, `${tool}: ${[...paths].slice(0, MAX_NAMED_PATHS).join(', ')}${more}`)
    })
  }

  /** Whether a file was looked at that the person has yet to be asked about. */
  get isReadingOpen(): boolean {
    return this.questions.length > 0 && this.#asks.values().some(({ tool }) => tool === 'read' || tool === 'grep')
  }

  /** Asks the person all that is open, with the escalation if they have not had it. Rejects unless they allow the call. */
  async settle(escalation?: Question): Promise<void> {
    const questions = this.questions
    if (escalation?.mode && !wasAskedFor(this.#call, escalation.mode)) questions.push(escalation)
    if (questions.length) this.#answer = askPerson(this.#ctx, this.#call.exec, joinQuestions(questions))
    await this.#answer
  }

  async #check(tool: string, path: NamedPath, args: object): Promise<void> {
    const reason = await this.#denialOf(tool, path, args)
    if (reason === undefined) return
    throw new HookDenial(
      'E_ACCESS',
      `A hook denies ${tool} for ${path.path}, so nothing was shown or written: ${reason}`,
    )
  }

  async #denialOf(tool: string, path: NamedPath, args: object): Promise<string | undefined> {
    for (const spelling of await this.#spellingsOf(path)) {
      const named = tool === 'grep' || tool === 'glob' ? { ...args, path: spelling } : { file_path: spelling, ...args }
      const decision = await this.#decisionOn(tool, named)
      if (decision.kind === 'ask') this.#noteAsk(decision, tool, spelling)
      else if (decision.kind === 'deny') return decision.reason.slice(0, MAX_REASON_LENGTH)
      else if (decision.kind !== 'allow') return 'it cancelled the call'
    }
    return undefined
  }

  /** Each call is put once, and one at a time, as DSH runs its hooks. */
  #decisionOn(tool: string, args: object): Promise<PreDecision> {
    const { exec, scope } = this.#call
    const callId = `${exec.callId}:${tool}:${this.#decisions.size + 1}`
    const consult = () => {
      exec.signal?.throwIfAborted()
      const standIn = { name: tool, arguments: Object.freeze(args), callId, token: Symbol(tool), standsFor: exec }
      return consultHooks(this.#ctx, scope, { ...exec, ...standIn })
    }
    const key = JSON.stringify([tool, args])
    const decision = this.#decisions.get(key) ?? (this.#queue = this.#queue.then(consult, consult))
    this.#decisions.set(key, decision)
    return decision
  }

  #noteAsk(ask: HookAsk, tool: string, path: string): void {
    const key = JSON.stringify([tool, ask.reason])
    const paths = this.#asks.get(key)?.paths ?? new Set()
    this.#asks.set(key, { ask, tool, paths: paths.add(path) })
  }
}
