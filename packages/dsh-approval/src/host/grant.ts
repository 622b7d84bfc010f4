import { type Execution, isWiderMode } from '@hashline/dsh-shared/host'
import type { Asker } from './asks.ts'

/** What the person says to these is new input. */
const QUESTION_TOOLS = ['ask_user_question', 'exit_plan_mode']

/** One agent's leave to run the next step's first call of one tool without a panel. */
export class Grant {
  readonly #toolName: string
  readonly #mode: string
  #stepsEnded = 0
  #call: Execution | undefined
  #isVoid = false

  constructor(toolName: string, mode: string) {
    this.#toolName = toolName
    this.#mode = mode
  }

  stepEnded(): void {
    this.#stepsEnded++
  }

  /** The first call is the one that the person let through, whether or not it turns out to need approval. */
  callStarted(exec: Execution): void {
    if (QUESTION_TOOLS.includes(exec.name)) this.#isVoid = true
    if (this.#isDue && exec.name === this.#toolName) this.#call ??= exec
  }

  covers({ exec, mode }: Asker): boolean {
    if (!this.#isDue || !exec || !mode) return false
    return exec === this.#call && !isWiderMode(mode, this.#mode)
  }

  get #isDue(): boolean {
    return this.#stepsEnded === 1 && !this.#isVoid
  }
}
