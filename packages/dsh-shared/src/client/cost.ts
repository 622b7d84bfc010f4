import { countHidden } from './hidden-characters.ts'

/** What one page may cost to draw, in plain characters. */
export const PAGE_BUDGET = 300_000
/** Of anything that needs an element of its own: a row, or the mark for a hidden character. */
export const ELEMENT_COST = 60

export const textCost = (text: string): number => text.length + countHidden(text) * (ELEMENT_COST - 1)
