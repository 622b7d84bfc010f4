import { type Context, resolveStatePath } from '@hashline/dsh-shared/host'
import { type History, type HistoryThread, openHistoryThread } from '@hashline/history'

/** The store, and the thread that works on it. It opens on first use, when the edit plugin has said where its own is. */
export class State {
  readonly #ctx: Context
  readonly #configured: string | undefined
  readonly #warned = new Set<string>()
  #open: { path: string; history: HistoryThread } | undefined

  constructor(ctx: Context, statePath: string | undefined) {
    this.#ctx = ctx
    this.#configured = statePath && resolveStatePath(ctx, statePath)
    ctx.effect(() => async () => this.#open?.history.close())
  }

  get history(): History {
    return this.#opened().history
  }

  /** Whether Hashline's tools log their own edits here. */
  get holdsEdits(): boolean {
    return this.#opened().path === this.#ctx.get('hashlineState')?.path
  }

  /** Says a thing once, in DSH's log. */
  warn(message: string): void {
    if (!this.#warned.has(message)) this.#ctx.logger.warn(`Hashline: ${message}`)
    this.#warned.add(message)
  }

  #opened() {
    if (this.#open) return this.#open
    const path = this.#configured ?? this.#ctx.get('hashlineState')?.path ?? resolveStatePath(this.#ctx)
    const onError = ({ message }: Error) => this.warn(message)
    const history = openHistoryThread(new URL('history-worker.js', import.meta.url), { statePath: path, onError })
    return (this.#open = { path, history })
  }
}

/** Past this, an agent goes on without its record, as when a network drive has stopped answering. */
const MAX_WAIT_MS = 60_000

/** Rejects if the work keeps an agent waiting for too long, or its turn is stopped. */
export async function inTime<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  const { promise, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(new Error(`no answer in ${MAX_WAIT_MS / 1000} seconds`)), MAX_WAIT_MS)
  const stop = () => reject(signal?.reason)
  signal?.addEventListener('abort', stop)
  try {
    return await Promise.race([work, promise])
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
  }
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message.replace(/^\[E_\w+\] /, '') : String(error)
