import { afterAll, expect, test } from 'vitest'
import { startHost } from '../src/host.ts'
import { changeOf } from '../src/tokens/changes.ts'
import { move, renames, wrap } from '../src/tokens/refactorings.ts'
import { replay } from '../src/tokens/replays.ts'
import { perform } from '../src/tokens/task.ts'

const host = await startHost()
afterAll(() => host.dispose())

const steps = (n) => Array.from({ length: 18 }, (_, step) => `  run(${n}, ${step})\n`).join('')
const before = Array.from({ length: 12 }, (_, n) => `function part${n}() {\n${steps(n)}  finishPart()\n}\n\n`).join('')
const after = before.replace('  run(2, 3)\n', '').replace('run(9, 1)', 'stop()\n  run(9, 1)')
const [change] = changeOf('src/a.js', before, after)

test.each([
  ['a real change', replay(change), [3, 5, 2, 3, 2]],
  ['a rename', renames([change, { ...change, path: 'b.js' }])[0], [5, 5, 2]],
  ['a move', move(change)[0], [3, 4, 2]],
  ['a wrap', wrap(change)[0], [2, 3, 2]],
])('every way of making %s gives the right bytes, in its number of calls', async (_, task, expected) => {
  const counts = []
  for (const way of Object.keys(task.ways)) {
    let calls = 0
    await perform(host, task, way, () => calls++)
    counts.push(calls)
  }
  expect(counts).toEqual(expected)
})
