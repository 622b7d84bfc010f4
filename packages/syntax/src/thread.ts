import type { Worker } from 'node:worker_threads'
import type { LanguageName } from './file-names.ts'
import type { Hunk, SyntaxReport } from './types.ts'

const IDLE_MS = 10 * 60_000
/** Left to itself, V8 lets the space for new objects grow by over 100 MB in a long session. */
const HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 }

export interface Job {
  language: LanguageName
  path: string
  before: Uint8Array | undefined
  after: Uint8Array
  hunks: Hunk[]
}

/** Runs one check at a time in a worker thread, since only a thread can be stopped in the middle of a parse. */
export class ParserThread {
  readonly #timeoutMs: number
  #worker: Worker | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #answer: ((report?: SyntaxReport) => void) | undefined
  #idle: NodeJS.Timeout | undefined

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs
  }

  run(job: Job): Promise<SyntaxReport | undefined> {
    const deadline = performance.now() + this.#timeoutMs
    const report = this.#queue.then(() => this.#runNow(job, deadline - performance.now())).catch(() => undefined)
    this.#queue = report
    return report
  }

  async stop(): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    clearTimeout(this.#idle)
    this.#answer?.()
    await worker?.terminate()
  }

  async #runNow(job: Job, remainingMs: number): Promise<SyntaxReport | undefined> {
    if (remainingMs <= 0) return undefined
    clearTimeout(this.#idle)
    const { promise, resolve } = Promise.withResolvers<SyntaxReport | undefined>()
    this.#answer = resolve
    // The worker does not keep the process alive. While a check runs, this timer does.
    const timer = setTimeout(() => void this.stop(), remainingMs)
    try {
      this.#worker ??= this.#start()
      this.#worker.postMessage(job)
      return await promise
    } finally {
      clearTimeout(timer)
      this.#idle = setTimeout(() => void this.stop(), IDLE_MS).unref()
    }
  }

  #start(): Worker {
    const { Worker } = process.getBuiltinModule('node:worker_threads')
    const worker = new Worker(new URL('./parsers/worker.js', import.meta.url), {
      // The host's loaders and flags are not for this thread, and its output may be a protocol.
      execArgv: [],
      env: {},
      stdout: true,
      stderr: true,
      resourceLimits: HEAP,
    })
    const isCurrent = (): boolean => worker === this.#worker
    worker.on('message', (report?: SyntaxReport) => isCurrent() && this.#answer?.(report))
    worker.on('error', () => isCurrent() && void this.stop())
    worker.on('exit', () => isCurrent() && void this.stop())
    worker.unref()
    return worker
  }
}
