/** A map that drops its least recently used values. */
export class LruMap<Value> {
  readonly #entries = new Map<string, { value: Value; bytes: number }>()
  readonly #maxCount: number
  readonly #maxBytes: number
  #bytes = 0

  constructor(maxCount: number, maxBytes = Infinity) {
    this.#maxCount = maxCount
    this.#maxBytes = maxBytes
  }

  get(key: string): Value | undefined {
    return this.#entries.get(key)?.value
  }

  /** Counts as a use. The value itself always stays, whatever its size. */
  set(key: string, value: Value, bytes = 0): Value {
    this.delete(key)
    for (const oldest of this.#entries.keys()) {
      if (this.#entries.size < this.#maxCount && this.#bytes + bytes <= this.#maxBytes) break
      this.delete(oldest)
    }
    this.#entries.set(key, { value, bytes })
    this.#bytes += bytes
    return value
  }

  /** Oldest first. */
  entries(): [string, Value][] {
    return Array.from(this.#entries, ([key, { value }]) => [key, value])
  }

  delete(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0
    this.#entries.delete(key)
  }
}
