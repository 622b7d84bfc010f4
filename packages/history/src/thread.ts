// Runs history in a worker thread, so that a scan never holds up a host's other work.
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { type ErrorCode, HashlineError } from '@hashline/core'
import { openSqliteStore } from '@hashline/store'
import { type History, openHistory } from './history.ts'
import { unrecorded } from './recorded.ts'
import type { ScanLimits } from './scan.ts'

export interface HistoryThreadOptions {
  statePath: string
  limits?: Partial<ScanLimits>
  /** Told of the store's failures. */
  onError?: (error: Error) => void
}

export interface HistoryThread extends History {
  /** Waits for the work under way. */
  close(): Promise<void>
}

const RECORDING = ['snapshot', 'begin', 'pause', 'resume', 'end', 'endTurn', 'record'] as const
const OTHERS = ['running', 'log', 'total', 'reverts', 'patch', 'revert'] as const

/** A scan makes an object for each file, for which V8 would let its space for new objects grow by over 100 MB. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 24 }

interface Request {
  id: number
  method: keyof History
  values: unknown[]
}

/** One with no request's id tells of a failure of the store. */
interface ThreadReply {
  id: number
  value?: unknown
  error?: { message: string; code?: ErrorCode }
}

/** All that a worker's entry file has to call. */
export function serveHistory(): void {
  const port = parentPort!
  const { statePath, limits } = workerData as HistoryThreadOptions
  const store = openSqliteStore(statePath, {
    onError: ({ message }) => port.postMessage({ id: 0, error: { message } } satisfies ThreadReply),
  })
  const history = openHistory({ store, limits })
  async function answer({ id, method, values }: Request): Promise<void> {
    try {
      port.postMessage({ id, value: await Reflect.apply(history[method], history, values) } satisfies ThreadReply)
    } catch (error) {
      const code = error instanceof HashlineError ? error.code : undefined
      port.postMessage({
        id,
        error: { code, message: (error as Error).message.replace(`[${code}] `, '') },
      } satisfies ThreadReply)
    }
  }
  port.on('message', (request: Request | 'close') => {
    if (request !== 'close') return void answer(request)
    store.close()
    port.close()
  })
}

/** `entry` is a module that calls `serveHistory`. Its worker starts on first use, and again if it dies. */
export function openHistoryThread(entry: URL | string, { onError, ...options }: HistoryThreadOptions): HistoryThread {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>()
  let worker: Worker | undefined
  let lastId = 0

  function start(): Worker {
    const started = new Worker(entry, { workerData: options, resourceLimits: RESOURCE_LIMITS })
    let cause = new Error('its thread stopped')
    started.on('message', ({ id, value, error }: ThreadReply) => {
      if (!id) return onError?.(new Error(error?.message))
      if (!error) waiting.get(id)?.resolve(value)
      else waiting.get(id)?.reject(error.code ? new HashlineError(error.code, error.message) : new Error(error.message))
      waiting.delete(id)
      if (!waiting.size) started.unref()
    })
    started.on('error', (error: Error) => (cause = error))
    started.on('exit', () => {
      if (worker !== started) return
      worker = undefined
      for (const { reject } of waiting.values()) reject(cause)
      waiting.clear()
    })
    return started
  }

  async function ask(method: keyof History, values: unknown[]): Promise<unknown> {
    const reply = Promise.withResolvers()
    worker ??= start()
    worker.postMessage({ id: ++lastId, method, values } satisfies Request)
    worker.ref()
    waiting.set(lastId, reply)
    return reply.promise
  }

  const methods = Object.fromEntries([
    ...RECORDING.map((method) => [method, (...values: unknown[]) => ask(method, values).catch(unrecorded)]),
    ...OTHERS.map((method) => [method, (...values: unknown[]) => ask(method, values)]),
  ]) as History
  return {
    ...methods,
    async close() {
      while (waiting.size) await Promise.allSettled(waiting.values().map(({ promise }) => promise))
      const closing = worker
      worker = undefined
      if (!closing) return
      closing.ref()
      closing.postMessage('close')
      await new Promise((resolve) => closing.once('exit', resolve))
    },
  }
}
