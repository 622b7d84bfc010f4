// Drafts in the browser's storage, which all its tabs share. Each is under the name of the tab that has it, and a tab
// holds a lock of that name for as long as it lives. So the drafts of a tab that was reloaded, closed or lost can be told.

import { CHANNEL } from '../protocol.ts'

const PREFIX = `${CHANNEL}:draft:`

interface Stored {
  askId: string
  sessionId: string
}

export class DraftStorage<Draft extends Stored> {
  readonly #tab = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-')
  /** Browsers have none on a plain HTTP page of another machine. */
  readonly #locks = navigator.locks as LockManager | undefined
  readonly #copied = new Set<string>()
  readonly #life = new AbortController()

  /** `onTaken` hears of a draft of this tab that has gone from the storage. */
  constructor(onTaken: (askId: string) => void) {
    const { signal } = this.#life
    const closed = new Promise((resolve) => signal.addEventListener('abort', resolve))
    this.#locks?.request(this.#tab, () => closed).catch(() => {})
    const onStorage = ({ key, newValue }: StorageEvent) => {
      if (newValue === null && key?.startsWith(`${this.#tab} `)) onTaken(key.slice(this.#tab.length + 1))
    }
    window.addEventListener('storage', onStorage, { signal })
  }

  /** Leaves the stored drafts as a closed tab does, and touches them no more. */
  close(): void {
    this.#life.abort()
  }

  save(draft: Draft): void {
    this.#attempt(() => localStorage.setItem(`${this.#tab} ${draft.askId}`, JSON.stringify(draft)))
  }

  remove(askId: string): void {
    this.#attempt(() => localStorage.removeItem(`${this.#tab} ${askId}`))
  }

  /**
   * Hands over each draft in this conversation whose tab has gone, or goes before `signal` aborts.
   * With no locks that cannot be told, so it is any other tab's.
   */
  takeOrphans(sessionId: string, signal: AbortSignal, take: (draft: Draft) => void): void {
    const isDraftHere = (key: string) => key.startsWith(PREFIX) && this.#read(key)?.sessionId === sessionId
    const takeAmong = (keys: string[]) => this.#takeOnceOrphaned(keys.filter(isDraftHere), signal, take)
    takeAmong(this.#attempt(() => Object.keys(localStorage)) ?? [])
    // A tab's last write can arrive here after that tab has gone. With no locks, this would copy half-typed words.
    if (this.#locks) window.addEventListener('storage', ({ key }) => takeAmong(key ? [key] : []), { signal })
  }

  #takeOnceOrphaned(keys: string[], signal: AbortSignal, take: (draft: Draft) => void): void {
    for (const [tab, itsKeys] of Map.groupBy(keys, (key) => key.split(' ', 1)[0]!)) {
      if (tab === this.#tab) continue
      this.#onceGone(tab, signal, () => {
        for (const key of itsKeys) {
          const draft = this.#read(key)
          if (!draft || this.#copied.has(key)) continue
          this.#copied.add(key)
          localStorage.removeItem(key)
          take(draft)
        }
      })
    }
  }

  #onceGone(tab: string, signal: AbortSignal, act: () => void): void {
    const locks = this.#locks
    if (!locks) return act()
    // First with no signal: a busy page can hear that its time is up before it hears that the lock was free.
    locks
      .request(tab, { ifAvailable: true }, (lock) => (lock ? act() : locks.request(tab, { signal }, act)))
      .catch(() => {})
  }

  #read(key: string): Draft | null | undefined {
    return this.#attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null') as Draft | null)
  }

  /** The panel works without storage, which can be full or switched off. */
  #attempt<Result>(use: () => Result): Result | undefined {
    try {
      return this.#life.signal.aborted ? undefined : use()
    } catch {
      return undefined
    }
  }
}
