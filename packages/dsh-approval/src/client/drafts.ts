import { type AskIdentity, type Fate, hasWords, type Note } from '../protocol.ts'
import { DraftStorage } from './draft-storage.ts'
import type { Host } from './host-link.ts'

const RECHECK_MS = 1000

export interface NoteDraft {
  askId: string
  sessionId: string
  toolName: string
  note: Note
  /** The id under which it went with an answer, for a tab that closes before it hears what came of that. */
  sentAs?: string
  /** Why the note was never sent. Set once its request is known to be over. */
  lostTo?: Exclude<Fate, 'waiting' | 'delivered'>
  /** Its text has been put in the composer, and only the word on what happened is left to show. */
  isMoved?: boolean
  /** All that the composer has held since. DSH stores one text for all tabs, so another tab can wipe it. */
  composerText?: string
}

export const joinTexts = (...texts: string[]): string => [...new Set(texts)].filter((text) => text.trim()).join('\n\n')

/** Two tabs' notes on one request. Whatever either left out stays out. */
function joinNotes(a: Note, b: Note): Note {
  const byLine = Map.groupBy(
    [...a.lineComments, ...b.lineComments],
    ({ path, side, line }) => `${side} ${line} ${path}`,
  )
  return {
    comment: joinTexts(a.comment, b.comment),
    lineComments: Array.from(byLine.values(), (same) => ({
      ...same[0]!,
      comment: joinTexts(...same.map(({ comment }) => comment)),
    })),
    unticked: [...new Set([...a.unticked, ...b.unticked])],
    grantNext: a.grantNext && b.grantNext,
  }
}

/**
 * One tab's unsent notes, which outlive the tab. A draft is dropped only once the host has its note.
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
  readonly #storage = new DraftStorage<NoteDraft>((askId) => {
    const draft = this.get(askId)
    if (draft) this.#storage.save(draft)
  })
  #drafts: NoteDraft[] = []

  constructor(host: Host) {
    this.#host = host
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
    this.#storage.save(draft)
    this.#publish([...this.#without(draft.askId), draft])
  }

  drop(askId: string): void {
    this.#storage.remove(askId)
    this.#publish(this.#without(askId))
  }

  /** DSH can replace the plugin in an open page. The new one adopts the drafts, and this one only sees its answers through. */
  close(): void {
    this.#storage.close()
    this.#drafts = []
  }

  /** Takes on what a tab that has gone, or this one before a reload, left unsent in this conversation. */
  adopt(sessionId: string, signal: AbortSignal): void {
    this.#storage.takeOrphans(sessionId, signal, (orphan) => {
      const own = this.get(orphan.askId)
      const lostTo = orphan.lostTo ?? own?.lostTo ?? (own?.sentAs ? 'answered' : undefined)
      let { askId, note } = orphan
      // Once a request is over, its id only tells drafts apart.
      while (lostTo && this.get(askId)) askId += '+'
      if (own && !lostTo) note = joinNotes(own.note, note)
      // Words that were joined to it were not sent with it.
      this.save({ ...orphan, askId, note, lostTo, sentAs: own ? undefined : orphan.sentAs, isMoved: false })
      void this.#follow(askId)
    })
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
    const draft = this.get(askId)
    if (draft) this.save({ ...draft, sentAs: noteId })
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
    const conclude = (id?: string) => this.#host.call('conclude', { askId, noteId: id }).catch(() => 'waiting' as const)
    let fate = await conclude(noteId)
    // Named only now: while the request is open, that would vouch for an answer that may have been lost.
    const { sentAs } = this.get(askId) ?? {}
    if (fate === 'answered' && sentAs !== undefined && sentAs !== noteId) fate = await conclude(sentAs)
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

  #publish(drafts: NoteDraft[]): void {
    this.#drafts = drafts
    for (const listener of this.#listeners) listener()
  }
}
