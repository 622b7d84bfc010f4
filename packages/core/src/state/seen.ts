import type { Anchor } from '../anchors/anchor.ts'

/**
 * What an agent knows of a line. On a retired anchor, anything but `UNSEEN` means
 * that the agent still believes that the line is there.
 */
export type Mark = typeof UNSEEN | typeof PARTLY_SEEN | typeof SEEN
export const UNSEEN = 0
export const PARTLY_SEEN = 1
export const SEEN = 2

export type SeenMarks = [Anchor, Mark][]

export interface SeenData {
  settled: SeenMarks
  recent: SeenMarks
  step?: string
  since?: number
  shownAt?: [Anchor, number][]
}

/** One agent's marks in one file. */
export class Seen {
  readonly #settled: Map<Anchor, Mark>
  /** The marks from `#step`. The model wrote that step's calls before it saw these rows. */
  readonly #recent: Map<Anchor, Mark>
  #step: string | undefined
  /** The serial of the file's last change when the agent first looked at it. Infinity if it never has. */
  #since: number
  /** The same for the last showing of each row, if that is later. */
  readonly #shownAt: Map<Anchor, number>

  constructor(data?: SeenData) {
    this.#since = data ? (data.since ?? 0) : Infinity
    this.#shownAt = new Map(data?.shownAt)
    this.#settled = new Map(data?.settled)
    this.#recent = new Map(data?.recent)
    this.#step = data?.step
  }

  get size(): number {
    return this.#settled.size + this.#recent.size + this.#shownAt.size
  }

  get since(): number {
    return this.#since
  }

  shownAt(anchor: Anchor): number {
    return this.#shownAt.get(anchor) ?? this.#since
  }

  /** `serial` is that of the file's last change by someone else. */
  show(marks: SeenMarks, step: string | undefined, serial: number): void {
    this.#since = Math.min(this.#since, serial)
    if (serial > this.#since) for (const [anchor, mark] of marks) if (mark !== UNSEEN) this.#shownAt.set(anchor, serial)
    this.set(marks, step)
  }

  /** The mark that a call made in `step` may rely on. */
  markOf(anchor: Anchor | undefined, step?: string): Mark {
    if (anchor === undefined) return UNSEEN
    const recent = step !== undefined && step === this.#step ? undefined : this.#recent.get(anchor)
    return recent ?? this.#settled.get(anchor) ?? UNSEEN
  }

  /** Marks that have no step hold at once. */
  set(marks: Iterable<[Anchor, Mark]>, step?: string): void {
    if (step !== undefined && step !== this.#step) {
      this.set(this.#recent)
      this.#step = step
    }
    for (const [anchor, mark] of marks) {
      if (step !== undefined) {
        this.#recent.set(anchor, mark)
        continue
      }
      this.#recent.delete(anchor)
      if (mark !== UNSEEN) this.#settled.set(anchor, mark)
      else for (const known of [this.#settled, this.#shownAt]) known.delete(anchor)
    }
  }

  /** Takes back these marks if `step` made them, and the removals that their rows may have revealed. */
  retract(anchors: readonly Anchor[], step: string | undefined): void {
    if (step !== this.#step) return
    for (const anchor of anchors) this.#recent.delete(anchor)
    for (const [anchor, mark] of this.#recent) if (mark === UNSEEN) this.#recent.delete(anchor)
  }

  forget(anchors: Iterable<Anchor>): void {
    this.set(Array.from(anchors, (anchor) => [anchor, UNSEEN]))
  }

  toData(): SeenData {
    return {
      settled: [...this.#settled],
      recent: [...this.#recent],
      step: this.#step,
      since: this.#since,
      shownAt: [...this.#shownAt],
    }
  }
}
