import type { LanguageName } from './file-names.ts'
import type { Hunk, SyntaxReport } from './types.ts'

const IDLE_MS = 10 * 60_000

export interface Job {
  language: LanguageName
  path: string
  before: Uint8Array | undefined
  after: Uint8Array
  hunks: Hunk[]
}

/** Runs one check at a time in a worker, which can be stopped in the middle of a parse, and is replaced if it fails. */
export class ParserRunner {
  readonly #timeoutMs: number
  #worker: ParserWorker | undefined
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
    await worker?.stop()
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
      this.#worker.send(job)
      return await promise
    } finally {
      clearTimeout(timer)
      this.#idle = setTimeout(() => void this.stop(), IDLE_MS).unref()
    }
  }

  #start(): ParserWorker {
    const worker = startWorker({
      onReport: ({ report }) => worker === this.#worker && this.#answer?.(report),
      onEnd: () => worker === this.#worker && void this.stop(),
    })
    return worker
  }
}

const HEAP_MB = 512
/** Left to itself, V8 lets the space for new objects grow by over 100 MB in a long session. */
const SEMI_SPACE_MB = 8

/** Where the parsers run. It never keeps the host's process alive. */
interface ParserWorker {
  send(job: Job): void
  stop(): Promise<unknown>
}

interface WorkerEvents {
  onReport(this: void, answer: { report?: SyntaxReport }): void
  /** It failed or ended. */
  onEnd(this: void): void
}

/**
 * When V8 runs out of memory in a thread, it may abort the whole process, so the parsers get a process of their own.
 * A host that is packed as one executable has no Node to start, and gets a thread.
 */
function startWorker(events: WorkerEvents): ParserWorker {
  const script = new URL('./parsers/worker.js', import.meta.url)
  const isPlainNode = /(^|[\\/])node(js)?[\d.-]*(\.exe)?$/i.test(process.execPath)
  return isPlainNode ? startProcess(script, events) : startThread(script, events)
}

function startProcess(script: URL, { onReport, onEnd }: WorkerEvents): ParserWorker {
  const child = process.getBuiltinModule('node:child_process').fork(script, {
    // With its trap handler, WebAssembly reserves 8 GB of addresses, which a limit may forbid.
    execArgv: [
      `--max-old-space-size=${HEAP_MB}`,
      `--max-semi-space-size=${SEMI_SPACE_MB}`,
      '--disable-wasm-trap-handler',
    ],
    // The host's loaders and flags are not for the parsers, and its output may be a protocol.
    env: { ...process.env, NODE_OPTIONS: '' },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // So that it holds no project folder open.
    cwd: new URL('.', script),
    serialization: 'advanced',
  })
  child.on('message', onReport).on('error', onEnd).on('exit', onEnd).unref()
  child.channel?.unref()
  return { send: (job) => child.send(job), stop: async () => child.kill('SIGKILL') }
}

function startThread(script: URL, { onReport, onEnd }: WorkerEvents): ParserWorker {
  if (isMemoryCapped()) throw new Error('A thread could take the process over its memory limit')
  const { Worker } = process.getBuiltinModule('node:worker_threads')
  const thread = new Worker(script, {
    // A warning that nobody reads would keep the host alive.
    execArgv: ['--no-warnings'],
    env: {},
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: 3 * SEMI_SPACE_MB },
  })
  thread.on('message', onReport).on('error', onEnd).on('exit', onEnd).unref()
  return { send: (job) => thread.postMessage(job), stop: () => thread.terminate() }
}

/** As by `ulimit -v` or `-d`, which only Linux enforces. */
function isMemoryCapped(): boolean {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs')
  const limits = '/proc/self/limits'
  return existsSync(limits) && /^Max (address space|data size) +\d/m.test(readFileSync(limits, 'utf8'))
}
