// The package's index would bring the 64-bit hash into every bundle.
import xxh32 from 'xxhashjs/lib/xxhash.js'

/** Three base-62 digits, held as their number. */
export type Anchor = number

export const SEPARATOR = '│'
export const ANCHOR_PATTERN = '[A-Za-z0-9]{3}'

const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'
const BASE = DIGITS.length
const LETTERS = 26

export const ANCHOR_COUNT = BASE ** 3

export const formatAnchor = (anchor: Anchor): string =>
  DIGITS[Math.floor(anchor / BASE ** 2)]! + DIGITS[Math.floor(anchor / BASE) % BASE]! + DIGITS[anchor % BASE]!

const fromDigits = (first: number, second: number, third: number): Anchor => (first * BASE + second) * BASE + third

/** `text` must match `ANCHOR_PATTERN`. */
export const parseAnchor = (text: string): Anchor =>
  fromDigits(DIGITS.indexOf(text[0]!), DIGITS.indexOf(text[1]!), DIGITS.indexOf(text[2]!))

/** What turns a lower-case anchor into abc, ABC, Abc, ABc, abC and aBC. */
const CASINGS = ['aaa', 'AAA', 'Aaa', 'AAa', 'aaA', 'aAA'].map(parseAnchor)

/** All-letter anchors whose case changes at most once. They cost fewer tokens and never parse as numbers. */
export const CHEAP_ANCHOR_COUNT = CASINGS.length * LETTERS ** 3

export function cheapAnchor(index: number): Anchor {
  const letter = (place: number) => Math.floor(index / LETTERS ** place) % LETTERS
  return fromDigits(letter(2), letter(1), letter(0)) + CASINGS[Math.floor(index / LETTERS ** 3)]!
}

/** Gives the xxh32 of lines under one salt. */
export function lineHasher(salt: number): (line: Uint8Array) => number {
  const hasher = xxh32(salt)
  // xxhashjs is up to three times as fast on an ArrayBuffer as on a string, but takes only a whole one.
  const buffersByLength = new Map<number, Uint8Array<ArrayBuffer>>()
  return (line) => {
    let copy = buffersByLength.get(line.length)
    if (!copy) buffersByLength.set(line.length, (copy = new Uint8Array(new ArrayBuffer(line.length))))
    copy.set(line)
    return hasher.update(copy.buffer).digest().toNumber()
  }
}
