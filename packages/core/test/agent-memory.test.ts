import { expect, test } from 'vitest'
import { lineHasher } from '../src/anchors/line-hasher.ts'
import { AgentMemory, packShownRows } from '../src/state/agent-memory.ts'

const hash = lineHasher(7)

function show(memory, first, count, text) {
  const textHash = hash(Buffer.from(text))
  memory.apply(packShownRows(Array.from({ length: count }, (_, i) => [first + i, 7, textHash]).flat()))
}

test('rows that are stored in this form are read back', () => {
  const memory = new AgentMemory()
  // Anchor 258, salt 0 and the xxh32 of "abc", at an odd offset as in an entry.
  memory.apply(Buffer.from('ff0201000000000000ff53d132', 'hex').subarray(1))
  expect([memory.wasShown(258, 'abc'), memory.wasShown(258, 'abd'), memory.has(0)]).toEqual([true, false, false])
})

test('the last 80,000 anchors stay, with their latest text, and older ones go', () => {
  const memory = new AgentMemory()
  show(memory, 0, 100, 'old')
  for (let first = 100; first < 90_100; first += 2000) {
    show(memory, first, 2000, 'page')
    show(memory, 0, 1, `again ${first}`)
  }
  const restored = new AgentMemory()
  restored.apply(memory.checkpoint())
  for (const each of [memory, restored]) {
    expect([each.has(1), each.wasShown(0, 'old'), each.wasShown(0, 'again 88100')]).toEqual([false, false, true])
    expect(Array.from({ length: 79_999 }, (_, i) => each.has(90_099 - i))).not.toContain(false)
    expect(each.wasShown(10_101, 'page')).toBe(true)
  }
})

test('rows that are shown again and again push out no others', () => {
  const memory = new AgentMemory()
  show(memory, 0, 1, 'first')
  for (let round = 0; round < 100; round++) show(memory, 1, 2000, `round ${round}`)
  expect([memory.wasShown(0, 'first'), memory.wasShown(2000, 'round 99')]).toEqual([true, true])
  expect(memory.checkpoint().length).toBeLessThanOrEqual(88_000 * 12)
})
