// One conversation's changes, as they are when a request comes: to be summed up, shown and reverted.

import { createHash } from 'node:crypto'
import { sep } from 'node:path'
import { type ChangeSet, pathOf } from '@hashline/core'
import type { Context } from '@hashline/dsh-shared/host'
import type { Reverted, RevertOptions, Total } from '@hashline/history'
import {
  type OnClash,
  type Plan,
  REMOTE,
  type Replies,
  type Requests,
  type Subject,
  type Summary,
  type Wish,
} from '../protocol.ts'
import type { Activity } from './activity.ts'
import { Diff, nameIn, standingAmong } from './files.ts'
import type { Recording } from './recording.ts'
import type { State } from './state.ts'
import { locate, readConversation, type RecordedTurn, selectionOf, withChanges } from './turns.ts'

export interface Services {
  ctx: Context
  state: State
  activity: Activity
  recording: Recording
}

interface Facts {
  folder: string
  isRemote: boolean
  turns: readonly RecordedTurn[]
  /** Of its changes, and of those reverts. */
  reverts: readonly ChangeSet[]
}

export class Conversation {
  readonly #services: Services
  readonly #facts: Facts
  readonly #standing: readonly ChangeSet[]

  constructor(services: Services, facts: Facts) {
    this.#services = services
    this.#facts = facts
    this.#standing = standingAmong(facts.reverts)
  }

  static async open(services: Services, sessionId: string): Promise<Conversation> {
    const { ctx, state, recording } = services
    const { header, turns: all } = await readConversation(ctx, sessionId)
    const place = await locate(ctx, header.cwd ?? process.cwd())
    if (!place.isRemote) await recording.settle(sessionId, place.folder)
    const turns = await withChanges(state.history, all)
    return new Conversation(services, { ...place, turns, reverts: await state.history.reverts(selectionOf(turns)) })
  }

  get isBetweenTurns(): boolean {
    return this.#facts.turns.at(-1)?.isOver ?? true
  }

  /** Of the turns that have something to say. `known` saves working one out again. */
  async summaries(known: Map<string, Summary>): Promise<Record<number, Summary>> {
    const summaries: Record<number, Summary> = {}
    for (const turn of this.#facts.turns) {
      const failure = this.#services.recording.failureOf(turn.id)
      if (!turn.isOver || (!turn.changes.length && !failure)) continue
      const ids = [...turn.changes, ...this.#standingOf([turn])].map(({ id }) => id)
      const key = digest([ids, failure])
      const summary =
        known.get(key) ?? this.#sumUp([turn], await this.#services.state.history.total(selectionOf([turn])))
      known.set(key, summary)
      if (summary.fileCount || !summary.counts) summaries[turn.number] = summary
    }
    return summaries
  }

  async review(subject: Subject): Promise<{ summary: Summary; diff: Diff }> {
    const turns = this.#turnsOf(subject)
    const total = await this.#services.state.history.total(selectionOf(turns), { bytes: true })
    return {
      summary: this.#sumUp(turns, total),
      diff: new Diff(total.files, this.#facts.folder, turns, this.#standing),
    }
  }

  async plan(wish: Wish, onClash: OnClash): Promise<{ plan: Omit<Plan, 'files'>; diff: Diff }> {
    const { folder } = this.#facts
    const dry = await this.#revert(wish, { onClash, dryRun: true, bytes: true })
    const clashes = dry.clashes.map(({ path, lines, message, canOverwrite }) => ({
      path: nameIn(folder, path),
      lines,
      message: this.#shorten(message),
      canOverwrite,
    }))
    const notes = this.#notesOf(wish.revertId ? [] : this.#turnsOf(wish), dry.notes)
    return { plan: { clashes, notes, fingerprint: fingerprintOf(dry) }, diff: new Diff(dry.files, folder, [], []) }
  }

  /** Where something clashes, it writes only the plan that the person has seen. */
  revert({ agreed, ...wish }: Requests['revert']): Promise<Replies['revert']> {
    const paths = this.#turnsOf(wish).flatMap(({ changes }) => changes.flatMap(({ files }) => files.map(pathOf)))
    return this.#services.activity.whenIdle(paths, this.#facts.folder, async () => {
      const onClash = agreed?.onClash ?? 'refuse'
      const dry = await this.#revert(wish, { onClash, dryRun: true })
      if (agreed ? agreed.fingerprint !== fingerprintOf(dry) : dry.clashes.length) return { needsPlan: true }
      const { change, files } = await this.#revert(wish, { onClash })
      return { revertId: change?.id, fileCount: files.length }
    })
  }

  async #revert(wish: Wish, options: RevertOptions): Promise<Reverted> {
    const { revertId, parts } = wish
    if (this.#facts.isRemote) throw new Error(REMOTE)
    if (revertId !== undefined && !this.#facts.reverts.some(({ id }) => id === revertId)) {
      throw new Error('This conversation has no such revert.')
    }
    const selection = revertId === undefined ? selectionOf(this.#turnsOf(wish)) : { ids: [revertId] }
    return this.#services.state.history.revert(selection, { ...options, parts })
  }

  #turnsOf({ turn, scope }: Subject): RecordedTurn[] {
    if (scope === 'conversation') return [...this.#facts.turns]
    const turns = this.#facts.turns.filter(({ number }) => (scope === 'turn' ? number === turn : number >= turn))
    if (turns[0]?.number !== turn) throw new Error(`This conversation has no turn ${turn}.`)
    return turns
  }

  #standingOf(turns: readonly RecordedTurn[]): ChangeSet[] {
    const ids = new Set(turns.flatMap(({ changes }) => changes.map(({ id }) => id)))
    return this.#standing.filter(({ reverts }) => reverts?.some((id) => ids.has(id)))
  }

  #sumUp(turns: readonly RecordedTurn[], { files, added, removed, notes: stored }: Total): Summary {
    // The page has its own words for a file that was not kept, and needs only its name.
    const lost = files
      .filter(({ isKept }) => !isKept)
      .map((file) => ({ code: 'not-kept' as const, message: pathOf(file) }))
    const notes = this.#notesOf(turns, [...stored.filter(({ code }) => code !== 'not-kept' || !lost.length), ...lost])
    const [latest] = this.#standingOf(turns)
    return {
      fileCount: new Set(files.map(pathOf)).size,
      counts: notes.every(({ code }) => code === 'head-moved') ? { added, removed } : undefined,
      notes: this.#facts.isRemote ? [...notes, { code: 'remote', message: REMOTE }] : notes,
      revert: latest && { id: latest.id, isWhole: new Diff(files, this.#facts.folder, [], this.#standing).isReverted },
    }
  }

  #notesOf(turns: readonly RecordedTurn[], stored: Total['notes']): Total['notes'] {
    const all = [...stored, ...turns.flatMap(({ id }) => this.#services.recording.failureOf(id) ?? [])]
    return [...new Map(all.map(({ code, message }) => [message, { code, message: this.#shorten(message) }])).values()]
  }

  #shorten(message: string): string {
    return message.replaceAll(this.#facts.folder + sep, '')
  }
}

const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('base64url')

const fingerprintOf = ({ files, clashes }: Reverted) =>
  digest([files.map(({ before, after }) => [before, after]), clashes.map(({ part }) => part)])
