/** Three base-62 digits, held as their number. */
export type Anchor = number

export const SEPARATOR = '│'
export const ANCHOR_PATTERN = '[A-Za-z0-9]{3}'

const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'
export const BASE = 62
export const LETTERS = 26

export const ANCHOR_COUNT = BASE ** 3

export const formatAnchor = (anchor: Anchor): string =>
  DIGITS[Math.floor(anchor / BASE ** 2)]! + DIGITS[Math.floor(anchor / BASE) % BASE]! + DIGITS[anchor % BASE]!

const fromDigits = (first: number, second: number, third: number): Anchor => (first * BASE + second) * BASE + third

/** `text` must match `ANCHOR_PATTERN`. */
export const parseAnchor = (text: string): Anchor =>
  fromDigits(DIGITS.indexOf(text[0]!), DIGITS.indexOf(text[1]!), DIGITS.indexOf(text[2]!))

/** What turns a lower-case anchor into each casing. The last two change case twice, which costs more tokens. */
const CASINGS = ['aaa', 'AAA', 'Aaa', 'AAa', 'aaA', 'aAA', 'AaA', 'aAa'].map(parseAnchor)

export const SPELLING_COUNT = LETTERS ** 3
export const LETTER_ANCHOR_COUNT = CASINGS.length * SPELLING_COUNT
export const CHEAP_ANCHOR_COUNT = (CASINGS.length - 2) * SPELLING_COUNT

/** Numbers the all-letter anchors, the cheap ones first. */
export function letterAnchor(index: number): Anchor {
  const digit = (weight: number) => ((index / weight) | 0) % LETTERS
  return fromDigits(digit(LETTERS * LETTERS), digit(LETTERS), digit(1)) + CASINGS[digit(SPELLING_COUNT)]!
}

/** Numbers an anchor's spelling without its case. A numeral counts as a letter, which keeps the numbers small. */
export function caseless(anchor: Anchor): number {
  const letter = (weight: number) => (((anchor / weight) | 0) % BASE) % LETTERS
  return (letter(BASE * BASE) * LETTERS + letter(BASE)) * LETTERS + letter(1)
}

const KEYWORDS: ReadonlySet<number> = new Set(
  'and any asm def del div dyn end for fun get int len let map mod mut nan new nil not out pub ref set str sub try use val var xor'
    .split(' ')
    .map((word) => caseless(parseAnchor(word))),
)

const FIRST_NUMERAL = 2 * LETTERS

/** A model might send such a thing for a line's first word or its number, and a client might make a number of `1e5`. */
export const looksLikeCode = (anchor: Anchor): boolean =>
  KEYWORDS.has(caseless(anchor)) || (anchor >= FIRST_NUMERAL * BASE * BASE && anchor % BASE >= FIRST_NUMERAL)
