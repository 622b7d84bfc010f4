import { concat, type Patch, patchPieces, equalsJoined } from '../text/bytes.ts'
import { Text } from '../text/text.ts'

/** A file's last known bytes. Replaying a log patches them in pieces, so no step of it copies or scans the file. */
export class Content {
  #pieces: readonly Uint8Array[]
  #text: Text | undefined

  constructor(source: Uint8Array | Text) {
    this.#text = source instanceof Text ? source : undefined
    this.#pieces = source instanceof Text ? source.pieces : [source]
  }

  get text(): Text {
    return this.#text ?? this.#join(this.#pieces.length === 1 ? this.#pieces[0]! : concat(this.#pieces))
  }

  equals(bytes: Uint8Array): boolean {
    const isEqual = equalsJoined(this.#pieces, bytes)
    // They are the pieces, already joined.
    if (isEqual && !this.#text) this.#join(bytes)
    return isEqual
  }

  /** Returns the patches that lead back. `result` spares the work if the caller has it. */
  patch(patches: readonly Patch[], result?: Text): Patch[] {
    const { pieces, inverse } = patchPieces(this.#pieces, patches)
    this.#pieces = result?.pieces ?? pieces
    this.#text = result
    return inverse
  }

  #join(bytes: Uint8Array): Text {
    this.#text = Text.of(bytes)
    this.#pieces = this.#text.pieces
    return this.#text
  }
}
