import { type ChangedFile, HashlineError } from '@hashline/core'
import type { Context, Execution, PreDecision } from '@hashline/dsh-shared/host'
import { type Ask, askPerson, hookQuestion, joinQuestions, type Question } from './asking.ts'
import type { Hooks } from './hooks.ts'

export class HookDenial extends HashlineError {}

const MAX_REASON_LENGTH = 2000
const MAX_NAMED_PATHS = 200
const EVERY_FILE = { pattern: '**/*' }

/** The calls of DSH's own tools that would make this change to a file, but for their path. */
function builtinCallsFor({ status, hunks }: ChangedFile): [tool: string, args: object][] {
  const join = (...parts: string[][]) => parts.flat().join('\n')
  if (status !== 'modified') {
    return [['write', { content: hunks.flatMap(({ added }) => added.map((line) => `${line}\n`)).join('') }]]
  }
  return hunks.map(({ removed, added, above, below }) => {
    // `edit` can insert only beside a line that it is given.
    const before = removed.length ? [] : above.slice(-1)
    const after = removed.length || before.length ? [] : below.slice(0, 1)
    return ['edit', { old_string: join(before, removed, after), new_string: join(before, added, after) }]
  })
}

/**
 * Puts the files of one call before the user's hooks, each under the name and arguments of the built-in tool that
 * would do the same. A denial holds at once. Asks are gathered, so that the person gets one panel.
 */
export class Gate {
  readonly #ctx: Context
  readonly #exec: Execution
  readonly #hooks: Hooks
  readonly #spellingsOf: (path: string) => Promise<string[]>
  readonly #decisions = new Map<string, Promise<PreDecision>>()
  readonly #asks = new Map<string, { ask: Ask; tool: string; paths: Set<string> }>()
  #queue: Promise<PreDecision> = Promise.resolve({ kind: 'allow' })
  #pattern: string | undefined
  #answer: Promise<void> | undefined

  constructor(ctx: Context, exec: Execution, hooks: Hooks, spellingsOf: (path: string) => Promise<string[]>) {
    this.#ctx = ctx
    this.#exec = exec
    this.#hooks = hooks
    this.#spellingsOf = spellingsOf
  }

  checkRead(path: string): Promise<void> {
    return this.#check('read', path, {})
  }

  checkSearch(pattern: string, path: string): Promise<void> {
    this.#pattern ??= pattern
    return this.#check('grep', path, { pattern })
  }

  checkList(path: string): Promise<void> {
    return this.#check('glob', path, EVERY_FILE)
  }

  async checkWrites(files: readonly ChangedFile[]): Promise<void> {
    for (const file of files) for (const [tool, args] of builtinCallsFor(file)) await this.#check(tool, file.path, args)
  }

  /** The reason for each of these paths that may not be read, or else searched or listed, as this call would. */
  async deniedReads(paths: readonly string[], folders: ReadonlySet<string>): Promise<Map<string, string>> {
    const denied = new Map<string, string>()
    for (const path of paths) {
      let reason = await this.#denialOf('read', path, {})
      if (this.#pattern !== undefined) reason ??= await this.#denialOf('grep', path, { pattern: this.#pattern })
      if (folders.has(path)) reason ??= await this.#denialOf('glob', path, EVERY_FILE)
      if (reason !== undefined) denied.set(path, `a hook denies it: ${reason}`)
    }
    return denied
  }

  /** What the hooks want asked. There is nothing once the person has been asked about this call. */
  get questions(): Question[] {
    if (this.#answer || this.#hooks.reasonsPutToPerson(this.#exec).length) return []
    return Array.from(this.#asks.values(), ({ ask, tool, paths }) => {
      const more = paths.size > MAX_NAMED_PATHS ? `, +${paths.size - MAX_NAMED_PATHS}` : ''
      return hookQuestion(ask, `${tool}: ${[...paths].slice(0, MAX_NAMED_PATHS).join(', ')}${more}`)
    })
  }

  /** Whether a file was looked at that the person has yet to be asked about. */
  get isReadingOpen(): boolean {
    return this.questions.length > 0 && this.#asks.values().some(({ tool }) => tool === 'read' || tool === 'grep')
  }

  /** Asks the person all that is open, with `also` if they have not had it. Rejects unless they allow the call. */
  async settle(also?: { question: Question; subject: string }): Promise<void> {
    const wasAsked = ({ reason }: Question) =>
      this.#hooks.reasonsPutToPerson(this.#exec).some((asked) => asked.includes(reason))
    // The hooks' come first: a reason that starts as an escalation can be granted without a panel.
    const questions = [...this.questions, ...(also && !wasAsked(also.question) ? [also.question] : [])]
    const subject = also?.subject ?? `tool "${this.#exec.name}"`
    if (questions.length) this.#answer = askPerson(this.#ctx, this.#exec, joinQuestions(questions), subject)
    await this.#answer
  }

  async #check(tool: string, path: string, args: object): Promise<void> {
    const reason = await this.#denialOf(tool, path, args)
    if (reason === undefined) return
    throw new HookDenial('E_ACCESS', `A hook denies ${tool} for ${path}, so nothing was shown or written: ${reason}`)
  }

  async #denialOf(tool: string, path: string, args: object): Promise<string | undefined> {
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
    const consult = () => {
      this.#exec.signal?.throwIfAborted()
      return this.#hooks.consult(this.#exec, tool, args)
    }
    const key = JSON.stringify([tool, args])
    const decision = this.#decisions.get(key) ?? (this.#queue = this.#queue.then(consult, consult))
    this.#decisions.set(key, decision)
    return decision
  }

  #noteAsk(ask: Ask, tool: string, path: string): void {
    const key = JSON.stringify([tool, ask.reason])
    const paths = this.#asks.get(key)?.paths ?? new Set()
    this.#asks.set(key, { ask, tool, paths: paths.add(path) })
  }
}
