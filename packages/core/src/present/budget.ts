import { type Call, type ResultLimit, resultLimitOf } from '../call.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import { isLineItem, type LineItem, type Sheet } from './sheet.ts'

/** The room that is left in a result. */
export type Budget = Readonly<ResultLimit>

/** Kept back for a headline, a footer and a late warning. */
const RESERVED: Budget = { bytes: 1200, lines: 10 }

/** What is left after these rows and notes. It may be overdrawn. */
export function spend({ bytes, lines }: Budget, sheet: Readonly<Sheet>): Budget {
  for (const item of sheet) {
    bytes -= isLineItem(item) ? item.bytes : encodeUtf8(item).length + 1
    lines -= isLineItem(item) ? 1 : item.split('\n').length
  }
  return { bytes, lines }
}

export function sizeOf(sheet: Readonly<Sheet>): Budget {
  const { bytes, lines } = spend({ bytes: 0, lines: 0 }, sheet)
  return { bytes: -bytes, lines: -lines }
}

export const sumOf = (a: Budget, b: Budget): Budget => ({ bytes: a.bytes + b.bytes, lines: a.lines + b.lines })

export const fits = (size: Budget, room: Budget): boolean => size.bytes <= room.bytes && size.lines <= room.lines

export const isOverdrawn = ({ bytes, lines }: Budget): boolean => bytes < 0 || lines < 0

export const shareOf = ({ bytes, lines }: Budget, part: number): Budget => ({
  bytes: bytes * part,
  lines: lines * part,
})

/** Equal shares, but what one does not need goes to the others. */
export function fairShares(total: Budget, needs: readonly Budget[]): Budget[] {
  function most(unit: keyof Budget): number {
    let left = total[unit]
    for (const [done, need] of needs
      .map((each) => each[unit])
      .sort((a, b) => a - b)
      .entries()) {
      if (need > left / (needs.length - done)) return Math.floor(left / (needs.length - done))
      left -= need
    }
    return Infinity
  }
  const [bytes, lines] = [most('bytes'), most('lines')]
  return needs.map((need) => ({ bytes: Math.min(need.bytes, bytes), lines: Math.min(need.lines, lines) }))
}

/** What is left for the rows of a result that also holds `texts`. */
export function rowBudget(call: Call, ...texts: string[]): Budget {
  const { bytes, lines } = resultLimitOf(call)
  return spend({ bytes: bytes - RESERVED.bytes, lines: lines - RESERVED.lines }, texts)
}

/** The leading items that fit in the budget, and whether that is all of them. */
export function takeFitting<Item extends LineItem | string>(
  items: Iterable<Item>,
  budget: Budget,
): { taken: Item[]; isAll: boolean } {
  const taken: Item[] = []
  for (const item of items) {
    budget = spend(budget, [item])
    if (isOverdrawn(budget)) return { taken, isAll: false }
    taken.push(item)
  }
  return { taken, isAll: true }
}
