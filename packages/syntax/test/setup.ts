import { createSyntaxChecker } from '@hashline/syntax'
import { diffArrays } from 'diff'
import { afterAll } from 'vitest'

const checker = createSyntaxChecker({ timeoutMs: 60_000 })
afterAll(() => checker.close())

export const OK = { errors: [] }

const linesOf = (text) => text.split(/\r\n?|\n/)

function hunksOf(before, after) {
  const hunks = []
  let [end, newEnd] = [0, 0]
  for (const { added, removed, count } of diffArrays(before, after)) {
    const [start, newStart] = [end, newEnd]
    if (!added) end += count
    if (!removed) newEnd += count
    if (added && hunks.at(-1)?.end === start && hunks.at(-1).newEnd === newStart) hunks.at(-1).newEnd = newEnd
    else if (added || removed) hunks.push({ start, end, newStart, newEnd })
  }
  return hunks
}

/** Checks the edit that turns one text into the other. */
export function check(path, before, after) {
  const hunks = hunksOf(before === undefined ? [] : linesOf(before), linesOf(after))
  return checker.check(path, before === undefined ? undefined : Buffer.from(before), Buffer.from(after), hunks)
}

export const create = (path, text) => check(path, undefined, text)

export const replace = (path, before, old, text) => check(path, before, before.replace(old, text))

/** A report of one error. */
export const errorAt = (line, message) => ({ errors: [{ line, message }] })
