import { type AskIdentity, CHANNEL, type Fate, hasWords, type Note } from '../protocol.ts'
import type { Host } from './host-link.ts'

const STORAGE_KEY = `${CHANNEL}:drafts`
const RECHECK_MS = 1000

export interface NoteDraft {
  askId: string
  sessionId: string
  toolName: string
  note: Note
  /** Why the note was never sent. Set once its request is known to be over. */
  lostTo?: Exclude<Fate, 'waiting' | 'delivered'>
  /** Its text has been put in the composer, and only the word on what happened is left to show. */
  isMoved?: boolean
}

/**
 * One tab's unsent notes, kept through a reload. A draft is dropped only once the host has its note.
 * Whenever it has no panel, the host is asked what became of its request.
 */
export class Drafts {
  readonly #host: Host
  readonly #listeners = new Set<() => void>()
  readonly #inPanel = new Set<string>()
  readonly #followed = new Set<string>()
  /** The staged note of each answer that DSH accepted from this tab. */
  readonly #sent = new Map<string, { noteId: string; identity: string }>()
  readonly #lostAnswers = new Set<string>()
  #drafts = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY) ?? '[]') as NoteDraft[]) ?? []

  constructor(host: Host) {
    this.#host = host
    for (const { askId } of this.#drafts) void this.#follow(askId)
  }

  readonly all = (): NoteDraft[] => this.#drafts

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  get(askId: string): NoteDraft | undefined {
    return this.#drafts.find((draft) => draft.askId === askId)
  }

  save(draft: NoteDraft): void {
    this.#store([...this.#without(draft.askId), draft])
  }

  drop(askId: string): void {
    this.#store(this.#without(askId))
  }

  /** DSH asks again what this tab has answered, so the answer was lost on its way. */
  askedAgain(identity: AskIdentity): void {
    // Requests that name no call can look alike.
    if (identity.callId === undefined) return
    for (const [askId, sent] of this.#sent) if (sent.identity === JSON.stringify(identity)) this.#lose(askId)
  }

  isAnswerLost(askId: string): boolean {
    return this.#lostAnswers.has(askId)
  }

  /** Marks the request as being in a panel, until the returned function is called. */
  edit(askId: string): () => void {
    this.#lose(askId)
    this.#inPanel.add(askId)
    return () => {
      this.#inPanel.delete(askId)
      void this.#follow(askId)
    }
  }

  /** The host holds the decision back until it hears of this. */
  answered(askId: string, noteId: string, identity: AskIdentity): void {
    this.#sent.set(askId, { noteId, identity: JSON.stringify(identity) })
    void this.#check(askId).then(() => this.#follow(askId))
  }

  #lose(askId: string): void {
    if (this.#sent.delete(askId)) this.#lostAnswers.add(askId)
  }

  async #follow(askId: string): Promise<void> {
    if (this.#followed.has(askId)) return
    this.#followed.add(askId)
    while (this.#isInDoubt(askId) && !(await this.#check(askId))) {
      await new Promise((resolve) => setTimeout(resolve, RECHECK_MS))
    }
    this.#followed.delete(askId)
  }

  #isInDoubt(askId: string): boolean {
    const draft = this.get(askId)
    return this.#sent.has(askId) || (draft !== undefined && !draft.lostTo && !this.#inPanel.has(askId))
  }

  /** True once the request is over. */
  async #check(askId: string): Promise<boolean> {
    const noteId = this.#sent.get(askId)?.noteId
    const fate = await this.#host.call('conclude', { askId, noteId }).catch(() => 'waiting' as const)
    // A question asked before this tab's answer was accepted says nothing of that answer.
    if (fate === 'waiting' || noteId !== this.#sent.get(askId)?.noteId) return false
    this.#sent.delete(askId)
    const draft = this.get(askId)
    if (draft && fate !== 'delivered' && hasWords(draft.note)) this.save({ ...draft, lostTo: fate })
    else this.drop(askId)
    return true
  }

  #without(askId: string): NoteDraft[] {
    return this.#drafts.filter((draft) => draft.askId !== askId)
  }

  #store(drafts: NoteDraft[]): void {
    this.#drafts = drafts
    withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(drafts)))
    for (const listener of this.#listeners) listener()
  }
}

/** The panel works without storage, which can be full or switched off. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage)
  } catch {
    return undefined
  }
}
