import { INSTRUCTIONS } from '@hashline/core'
import { afterAll, expect, test } from 'vitest'
import { startHost } from '../src/host.ts'
import { changeOf } from '../src/tokens/changes.ts'
import { move, renames, wrap } from '../src/tokens/refactorings.ts'
import { replay } from '../src/tokens/replays.ts'
import { promptTokens } from '../src/tokens/report.ts'
import { deletion, fileMoves, regexChanges, split } from '../src/tokens/structural.ts'
import { perform, SHELL } from '../src/tokens/task.ts'

const host = await startHost()
afterAll(() => host.dispose())

const steps = (n) => Array.from({ length: 18 }, (_, step) => `  run(${n}, ${step})\n`).join('')
const before = Array.from({ length: 12 }, (_, n) => `function part${n}() {\n${steps(n)}  finishPart()\n}\n\n`).join('')
const after = before.replace('  run(2, 3)\n', '').replace('run(9, 1)', 'stop()\n  run(9, 1)')
const [change] = changeOf('src/a.js', before, after)

test.each([
  ['a real change', replay(change), [3, 5, 2, 2, 2, 3, 2, 2]],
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

const importers = ['b', 'c', 'd'].map((name) => ({
  path: `src/${name}.js`,
  before: `import { part1 } from './a'\nrelease(${name})\nrelease(all)\n`,
}))

test.each([
  ['a file move', fileMoves([change, ...importers])[0]],
  ['a regular expression', regexChanges(importers)[0]],
  ['a split', split(change)[0]],
  ['deleting a function', deletion(change)[0]],
])('%s needs no shell and reads no line that it only moves, and gives the same bytes as the shell', async (_, task) => {
  await perform(host, task, SHELL, () => {})
  for (const way of Object.keys(task.ways).filter((name) => name !== SHELL)) {
    const calls = []
    await perform(host, task, way, (name, _args, result) => calls.push({ name, result }))
    expect(calls.map(({ name }) => name)).toEqual(['hashline_grep', 'hashline_edit'])
    expect(calls.map(({ result }) => result).join()).not.toContain('run(')
  }
})

test('the schemas and the instructions stay under 1,300 tokens, and the instructions fit in Codex', () => {
  expect(promptTokens()).toBeLessThan(1300)
  expect(INSTRUCTIONS.length).toBeLessThanOrEqual(247)
})
