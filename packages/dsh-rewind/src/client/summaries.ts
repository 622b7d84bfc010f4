import { Refusal } from '@hashline/dsh-shared/client'
import type { Summary } from '../protocol.ts'
import { stayingAtTheEnd } from './adapter.ts'
import type { Host } from './services.ts'

const RETRY_MS = 3000

interface Watch {
  turns: Record<number, Summary>
  listeners: Set<() => void>
  timer?: ReturnType<typeof setTimeout>
  /** Counts the requests, so that a late answer cannot replace a newer one. */
  asked: number
}

/** What the lines of each conversation in view say. One request serves all of a conversation's lines. */
export class Summaries {
  readonly #host: Host
  readonly #watches = new Map<string, Watch>()

  constructor(host: Host) {
    this.#host = host
  }

  of(sessionId: string, turn: number): Summary | undefined {
    return this.#watches.get(sessionId)?.turns[turn]
  }

  watch(sessionId: string, listener: () => void): () => void {
    const watch = this.#watches.get(sessionId) ?? { turns: {}, listeners: new Set(), asked: 0 }
    this.#watches.set(sessionId, watch)
    watch.listeners.add(listener)
    // Another tab, or the command, may have reverted something.
    const refresh = () => this.refresh(sessionId)
    window.addEventListener('focus', refresh)
    refresh()
    return () => {
      window.removeEventListener('focus', refresh)
      watch.listeners.delete(listener)
    }
  }

  refresh(sessionId: string, afterMs = 0): void {
    const watch = this.#watches.get(sessionId)
    if (!watch) return
    clearTimeout(watch.timer)
    watch.timer = setTimeout(() => void this.#ask(sessionId, watch), afterMs)
  }

  async #ask(sessionId: string, watch: Watch): Promise<void> {
    if (!watch.listeners.size) return
    const mine = ++watch.asked
    try {
      const { turns, isWorking } = await this.#host.call('summaries', { sessionId })
      if (mine !== watch.asked) return
      watch.turns = turns
      stayingAtTheEnd(() => watch.listeners.forEach((listener) => listener()))
      if (isWorking) this.refresh(sessionId, RETRY_MS)
    } catch (error) {
      if (error instanceof Refusal) console.error('@hashline/dsh-rewind cannot show this conversation:', error)
      else this.refresh(sessionId, RETRY_MS)
    }
  }
}
