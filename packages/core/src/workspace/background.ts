import { CLOCK_TICK_MS } from '../ports.ts'

/** Work that a long-running host does after it has answered a call. Any other host does it at once, or not at all. */
export class Background {
  readonly #defer: ((task: () => void) => unknown) | undefined
  readonly #running = new Set<Promise<unknown>>()
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>()

  constructor(defer?: (task: () => void) => unknown) {
    this.#defer = defer
  }

  async finish(task: () => Promise<void>): Promise<void> {
    if (!this.#defer) return task()
    this.#watch(new Promise<void>((start) => this.#defer?.(start)).then(task))
  }

  /** Runs an optional task once the file system's clock has ticked, unless its key is cancelled first. */
  afterTick(key: string, task: () => Promise<unknown>): void {
    if (!this.#defer) return
    const run = () => {
      this.#timers.delete(key)
      this.#watch(task().catch(() => {}))
    }
    this.cancel(key)
    this.#timers.set(key, setTimeout(run, CLOCK_TICK_MS + 2))
  }

  cancel(key: string): void {
    if (this.#timers.has(key)) clearTimeout(this.#timers.get(key))
    this.#timers.delete(key)
  }

  async idle(): Promise<void> {
    for (const key of this.#timers.keys()) this.cancel(key)
    while (this.#running.size) await Promise.all(this.#running)
  }

  #watch(work: Promise<unknown>): void {
    const watched = work.finally(() => this.#running.delete(watched))
    this.#running.add(watched)
  }
}
