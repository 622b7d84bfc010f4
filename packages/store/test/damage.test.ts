import { readFileSync, writeFileSync } from 'node:fs'
import { createEditor, HashlineError } from '@hashline/core'
import { expect, test } from 'vitest'
import { createScratch } from './scratch.ts'

const SECTOR_BYTES = 512
const path = 'file.txt'

test.each([
  ['state.db', ''],
  ['its write-ahead log', '-wal'],
])('whichever sector of %s is zeroed, an edit and an undo are right or refused', async (_name, suffix) => {
  const lines = Array.from({ length: 400 }, (_, i) =>
    i % 3 ? `    call_number_${i}(with_some, arguments, to_fill_the_line)` : '}',
  )
  const textOf = (some) => `${some.join('\n')}\n`
  const scratch = createScratch({ [path]: textOf(lines) })
  const { call } = scratch
  const store = scratch.open()
  const editor = createEditor({ store })
  const { rows } = await editor.read({ path }, call)
  await editor.edit({ path, edits: [{ from: rows[20].anchor, to: rows[49].anchor, text: 'first' }] }, call)
  await editor.edit({ path, edits: [{ from: rows[100].anchor, to: rows[139].anchor, text: 'second' }] }, call)
  const versions = [
    lines,
    lines.toSpliced(20, 30, 'first'),
    lines.with(100, 'second').toSpliced(101, 39).toSpliced(20, 30, 'first'),
  ]
  if (!suffix) store.close()
  const restore = scratch.snapshot()
  store.close()
  restore()

  const calls = [
    [
      (other) => other.edit({ path, edits: [{ from: rows[300].anchor, text: 'third' }] }, call),
      versions[2].with(232, 'third'),
    ],
    ...[2, 1, 0].map((version) => [(other) => other.undo({ path }, call), versions[version]]),
  ]
  /** How many of the calls landed before one was refused. */
  const trial = (where) =>
    scratch.withEditor(async (other) => {
      for (const [index, [make, expected]] of calls.entries()) {
        const before = scratch.tree()[path]
        const refusal = await make(other).then(
          () => undefined,
          (error) => error,
        )
        expect(scratch.tree()[path] === (refusal ? before : textOf(expected)), `${where}, call ${index}`).toBe(true)
        if (!refusal) continue
        expect(refusal, where).toBeInstanceOf(HashlineError)
        return index
      }
      return calls.length
    })

  const sound = readFileSync(scratch.statePath + suffix)
  expect(await trial('undamaged')).toBe(calls.length)
  const landed = new Set()
  // Damage anywhere in a page of the log costs that page and all after it, so one sector a page tells as much.
  for (let at = 0; at < sound.length; at += suffix ? 16 * 1024 : SECTOR_BYTES) {
    const damaged = Buffer.from(sound).fill(0, at, Math.min(at + SECTOR_BYTES, sound.length))
    if (damaged.equals(sound)) continue
    restore()
    writeFileSync(scratch.statePath + suffix, damaged)
    landed.add(await trial(`zeroed at ${at}`))
    // The store must have healed: an edit from a fresh read can be undone by the next process.
    await scratch.withEditor(async (other) => {
      const [{ anchor }] = (await other.read({ path, limit: 1 }, call)).rows
      await other.edit({ path, edits: [{ from: anchor, text: 'healed' }] }, call)
    })
    await expect(
      scratch.withEditor((other) => other.undo({ path }, call)),
      `zeroed at ${at}`,
    ).resolves.toBeDefined()
  }
  expect(landed).toContain(0)
})
