// Commands, a person's edits and reverts, against a model in which a file is a few fields: a revert puts back the
// fields that its change set, and is refused if any has been set to something else since.
import { chmodSync, renameSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createScratch } from './scratch.ts'

const SEEDS = Number(process.env.HISTORY_SEEDS ?? 8)
const STEPS = 40
const SLOTS = ['0', '1', '2', '3']

const textOf = (id, file) =>
  SLOTS.map((slot) => `${file[slot]}the line of file ${id} that follows slot ${slot}, and never changes\n`).join('')
const treeOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([id, file]) => [file.path, `${file.mode.toString(8)} ${textOf(id, file)}`]),
  )

/** Undefined if it clashes. */
function reverted(now, before, after) {
  const files = structuredClone(now)
  for (const id of Object.keys({ ...before, ...after })) {
    const [old, made, file] = [before[id], after[id], files[id]]
    const differs = (a, b, fields) => fields.filter((field) => a[field] !== b[field])
    const all = [...SLOTS, 'path', 'mode']
    if (!old) {
      if (file && differs(file, made, all).length) return undefined
      delete files[id]
    } else if (!made) {
      if (file && differs(file, old, SLOTS).length) return undefined
      files[id] ??= { ...old }
    } else {
      for (const field of differs(old, made, all)) {
        if (!file || (file[field] !== made[field] && file[field] !== old[field])) return undefined
        file[field] = old[field]
      }
    }
  }
  return files
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))('seed %i', async (seed) => {
  const { run, history, write, at, tree, folder } = createScratch({ 'dir/keep': '' })
  let [state, count] = [seed * 7919, 0]
  const random = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound
  const pick = (items) => items[random(items.length)]
  const newPath = () => `${pick(['', 'dir/'])}file ${++count}`
  const newText = () => pick(['', `text ${++count}\n`, `text ${++count}\r\ntext ${++count}\n`])
  let files = {}

  function mutate() {
    const id = pick([...Object.keys(files), `${++count}`])
    const file = (files[id] ??= {
      path: newPath(),
      mode: 0o644,
      ...Object.fromEntries(SLOTS.map((slot) => [slot, newText()])),
    })
    const action = random(10)
    if (action < 6) file[pick(SLOTS)] = newText()
    if (action === 6) file.mode ^= 0o111
    write({ [file.path]: textOf(id, file) })
    chmodSync(at(file.path), file.mode)
    if (action === 7) renameSync(at(file.path), at((file.path = newPath())))
    if (action !== 8) return
    rmSync(at(file.path))
    delete files[id]
  }
  function expectTree(expected) {
    const { 'dir/': _folder, 'dir/keep': _kept, ...found } = tree()
    expect(found).toEqual(treeOf(expected))
  }

  const changes = []
  const outcomes = new Set()
  for (let step = 0; step < STEPS; step++) {
    const before = structuredClone(files)
    const action = random(5)
    if (action === 0) mutate()
    else if (action < 3 || !changes.length) {
      const selection = await run(() => Array.from({ length: 1 + random(3) }, mutate))
      if ((await history.log({ turn: selection.ids[0] })).length)
        changes.push({ selection, before, after: structuredClone(files) })
    } else {
      const target = pick(changes)
      const expected = reverted(files, target.before, target.after)
      const result = await history.revert(target.selection).catch((error) => error)
      expect(result.code, result.message).toBe(expected ? undefined : 'E_UNDO_STALE')
      outcomes.add(result.code)
      expectTree((files = expected ?? files))
      if (!result.change) continue
      const selection = { ids: [result.change.id] }
      changes.push({ selection, before, after: structuredClone(files) })
      if (random(2)) continue
      await history.revert(selection)
      expectTree((files = structuredClone(before)))
    }
  }
  expect(outcomes).toContain(undefined)
  expect((await history.log({ folder })).flatMap(({ notes = [] }) => notes)).toEqual([])
})
