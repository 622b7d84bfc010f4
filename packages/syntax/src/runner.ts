import type { LanguageName } from './file-names.ts'
import type { Hunk, SyntaxReport } from './types.ts'

const IDLE_MS = 10 * 60_000
/** No further text is sent while the worker has this much. */
const AHEAD_BYTES = 1024 * 1024

export interface CheckJob {
  language: LanguageName
  path: string
  before: Uint8Array | undefined
  after: Uint8Array
  hunks: Hunk[]
}

interface Pending {
  job: CheckJob
  deadline: number
  answer: (report?: SyntaxReport) => void
}

/**
 * Runs checks in order in a worker, which can be stopped in the middle of a parse, and is replaced if it fails.
 * Some are sent ahead, so that it goes on while the host is busy.
 */
export class ParserRunner {
  readonly #timeoutMs: number
  #worker: ParserWorker | undefined
  #waiting: Pending[] = []
  /** The worker is at the first of these. */
  #sent: Pending[] = []
  #timer: NodeJS.Timeout | undefined

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs
  }

  run(job: CheckJob): Promise<SyntaxReport | undefined> {
    return new Promise((answer) => {
      this.#waiting.push({ job, deadline: performance.now() + this.#timeoutMs, answer })
      this.#advance()
    })
  }

  /** Gives up the check that is running. Any later ones go to a new worker. */
  async stop(): Promise<void> {
    const stopping = this.#worker?.stop()
    this.#worker = undefined
    this.#sent.shift()?.answer()
    this.#waiting = [...this.#sent, ...this.#waiting]
    this.#sent = []
    this.#advance()
    await stopping
  }

  #advance(): void {
    while (this.#waiting.length && this.#sent.reduce((sum, { job }) => sum + job.after.length, 0) < AHEAD_BYTES) {
      const pending = this.#waiting.shift()!
      if (performance.now() < pending.deadline && this.#trySend(pending.job)) this.#sent.push(pending)
      else pending.answer()
    }
    clearTimeout(this.#timer)
    const stop = () => void this.stop()
    // The worker does not keep the process alive. While a check runs, this timer does.
    if (this.#sent[0]) this.#timer = setTimeout(stop, Math.max(0, this.#sent[0].deadline - performance.now()))
    else if (this.#worker) this.#timer = setTimeout(stop, IDLE_MS).unref()
  }

  #trySend(job: CheckJob): boolean {
    try {
      this.#worker ??= this.#start()
      this.#worker.send(job)
      return true
    } catch {
      return false
    }
  }

  #start(): ParserWorker {
    const worker = startWorker({
      onReport: ({ report }) => {
        if (worker !== this.#worker) return
        this.#sent.shift()?.answer(report)
        this.#advance()
      },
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
  send(job: CheckJob): void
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
