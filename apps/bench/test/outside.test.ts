import { expect, test } from 'vitest'
import { loadFunctionFinder } from '../src/outside/functions.ts'
import { judge } from '../src/outside/judge.ts'
import { runTrials } from '../src/outside/oracle.ts'
import { replay } from '../src/outside/replay.ts'
import { hasRivalHistory } from '../src/outside/rival-history.ts'
import { loadSource } from '../src/source.ts'

const source = loadSource()

test.each([
  ['One block inserted', 0.93],
  ['One block deleted', 0.97],
  ['Scattered rewrites', 0.97],
  ['One block duplicated', 0.9],
  ['Cloned beside its edited original', 0.85],
])('%s: no edit lands on a wrong line, and %d of the survivors need no retry', async (scenario, share) => {
  const setting = { scenario, lines: 600, trials: 300, seed: 2 }
  const [real, boilerplate] = [await runTrials({ ...setting, source }), await runTrials(setting)]
  expect([real.wrong, boilerplate.wrong]).toEqual([0, 0])
  expect((real.landed + boilerplate.landed) / (real.survivors + boilerplate.survivors)).toBeGreaterThanOrEqual(share)
})

const functionsOf = await loadFunctionFinder()

test.each([
  ['a.py', 'class A:\n  def run(self):\n    pass\nclass B:\n  def run(self):\n    pass\n', 2, 5],
  ['a.ts', "it('one', () => {\n  run()\n})\nit('two', () => {\n  run()\n})\n", 1, 4],
  ['A.java', 'class A {\n  void put(int a) {\n    f();\n  }\n  void put(long a) {\n    f();\n  }\n}\n', 2, 5],
])('the judge of replays tells the functions of %s apart', (path, text, line, twin) => {
  const version = { lines: text.split('\n'), functions: functionsOf(path, text) }
  expect(judge(version, version, (at) => (at === line ? twin : at)).strays).toEqual([line])
  expect(judge(version, version, (at) => (at === line ? undefined : at)).lost).toEqual([line])
})

test('a replay follows the anchors of an untouched function', async () => {
  const revision = {
    path: 'a.py',
    before: 'def a():\n  x()\ndef b():\n  x()\n',
    after: 'def a():\n  x()\ndef c():\n  x()\n',
  }
  expect(await replay(revision, functionsOf)).toEqual({ strays: [], untouched: [0, 1], lost: [] })
})

test('a rival history must be as short as the true one', () => {
  const [a, x, b, twin] = ['a', 'x', 'b', 'x'].map((text) => ({ text }))
  expect(hasRivalHistory([a, x, b], [a, x, twin, b], 1, 2)).toBe(true)
  expect(hasRivalHistory([a, x, b], [a, x, b, twin], 1, 3)).toBe(false)
})
