import { spawnSync } from 'node:child_process'
import { linkSync, readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createScratch } from './scratch.ts'

const run = ({ cwd, worker }, job) => spawnSync(process.execPath, worker(job), { cwd, encoding: 'utf8' })

/** Does `job` once whole, then once for each of its steps, killed there. `reset` and `check` surround each run. */
async function killAtEachStep(scratch, job, { reset, check, isChosen = () => true }) {
  await reset()
  const { outcomes, steps } = JSON.parse(run(scratch, job).stdout)
  expect(outcomes).toEqual(['ok'])
  await check('not killed')
  for (const [index, step] of steps.entries()) {
    if (!isChosen(step)) continue
    await reset()
    expect(run(scratch, { ...job, killAt: index + 1 }).signal).toBe(job.signal ?? 'SIGKILL')
    await check(`killed after step ${index + 1}, ${step}`)
  }
}

const ignoreMissing = (error) => expect(error.code).toBe('E_NOT_FOUND')

describe.skipIf(process.platform === 'win32')('one file', () => {
  const path = 'file.txt'
  const versions = ['a\r\nb\r\nend\r\n', 'A\r\nb\r\nend\r\n', 'A\r\na longer line\r\nend\r\n']
  const JOBS = {
    edit: { from: 1, read: [path], calls: [['edit', { path, edits: [{ from: `${path}#2`, text: 'a longer line' }] }]] },
    undo: { from: 2, calls: [['undo', { path }]] },
  }

  /** Returns the versions that kills left, or -1 for a torn file, after checking that undo leads back from each. */
  async function trials({ from, ...job }, { links = [], isChosen } = {}) {
    const scratch = createScratch({ [path]: versions[0] })
    const { call, tree, withEditor } = scratch
    for (const link of links) linkSync(scratch.at(path), scratch.at(link))
    const left = new Set()
    const reset = () =>
      withEditor(async (editor) => {
        const { rows } = await editor.read({ path }, call)
        for (const [line, text] of ['A', 'a longer line'].slice(0, from).entries()) {
          await editor.edit({ path, edits: [{ from: rows[line].anchor, text }] }, call)
        }
      })
    const check = (when) =>
      withEditor(async (editor) => {
        left.add(versions.indexOf(tree()[path]))
        await editor.read({ path: links[0] ?? path }, call)
        const reached = versions.indexOf(tree()[path])
        expect([1, 2], when).toContain(reached)
        for (let version = reached - 1; version >= 0; version--) {
          expect((await editor.undo({ path }, call)).warnings, when).toEqual([])
          expect(tree()[path], when).toBe(versions[version])
        }
        await expect(editor.undo({ path }, call), when).rejects.toThrow('E_NOTHING_TO_UNDO')
        expect(readdirSync(scratch.cwd).toSorted(), when).toEqual([path, ...links])
      })
    await killAtEachStep(scratch, job, { reset, check, isChosen })
    return left
  }

  describe.each(['edit', 'undo'])('in an %s', (action) => {
    test('a kill at any step leaves it old or new', async () => {
      expect(await trials(JOBS[action])).toEqual(new Set([1, 2]))
    })

    test('a kill can tear a hard-linked one, which the next call mends', async () => {
      const left = await trials({ ...JOBS[action], bytesPerWrite: 5 }, { links: ['link.txt'] })
      expect(left).toEqual(new Set([-1, 1, 2]))
    })
  })

  test.each(['SIGTERM', 'SIGINT'])('%s ends the process only once a hard-linked one is whole', async (signal) => {
    const options = { links: ['link.txt'], isChosen: (step) => step === 'writeSync' }
    expect(await trials({ ...JOBS.edit, signal }, options)).toEqual(new Set([2]))
  })
})

describe.skipIf(process.platform === 'win32')('a change of three files', () => {
  const MOVED = 'def moved():\n    return 1\n'
  const CREATED = 'new/deep/c.py'
  const OLD = { 'a.py': `first = 1\n${MOVED}last = 1\n`, 'b.py': 'from a import moved\n' }
  const NEW = { 'a.py': 'first = 1\nlast = 1\n', 'b.py': 'from new.deep.c import moved\n', [CREATED]: MOVED }
  const edits = [
    { path: 'b.py', from: 'b.py#1', text: 'from new.deep.c import moved' },
    { path: 'a.py', from: 'a.py#2', to: 'a.py#3', move_to: { path: CREATED } },
  ]
  const EDIT = { read: ['a.py', 'b.py'], calls: [['edit', { edits }]] }
  const UNDO = { calls: [['undo', { path: 'b.py' }]] }

  test.each([
    ['it', [], EDIT],
    ['its undo', [EDIT], UNDO],
  ])('ends wholly old or wholly new after a kill at any step of %s', async (_name, earlier, job) => {
    const scratch = createScratch(OLD)
    const { call, tree, withEditor } = scratch
    await withEditor((editor) => editor.read({ path: 'a.py' }, call))
    for (const one of earlier) run(scratch, one)
    const holdsMovedText = () => Object.entries(tree()).some(([path, text]) => path in NEW && text.includes(MOVED))
    const ends = new Set()

    async function recoverThrough(path, when) {
      await withEditor(async (editor) => {
        await editor.read({ path }, call).catch(ignoreMissing)
        const isNew = CREATED in tree()
        ends.add(isNew)
        expect(tree(), when).toEqual(isNew ? NEW : OLD)
        const undoing = editor.undo({ path: 'a.py' }, call)
        await (isNew ? undoing : expect(undoing, when).rejects.toThrow('E_NOTHING_TO_UNDO'))
        expect(tree(), when).toEqual(OLD)
        expect(readdirSync(scratch.cwd).toSorted(), when).toEqual(Object.keys(OLD))
      })
    }

    async function recoverAfterChangeTo(changed, when) {
      const theirs = `${tree()[changed] ?? ''}# A person's line\n`
      scratch.write({ [changed]: theirs })
      await withEditor((editor) => editor.read({ path: changed === 'a.py' ? 'b.py' : 'a.py' }, call))
      expect([tree()[changed], holdsMovedText()], when).toEqual([theirs, true])
      const others = (files) => ({ ...files, [changed]: theirs })
      expect([others(OLD), others(NEW)], when).toContainEqual(tree())
    }

    // A copy of the files would not be at the versions that prove a change half made, so each kill is tried one way.
    const paths = Object.keys(NEW)
    const reset = scratch.snapshot()
    let turn = 0
    for (const recover of [recoverThrough, recoverAfterChangeTo]) {
      async function check(when) {
        expect(holdsMovedText(), when).toBe(true)
        const path = paths[turn++ % paths.length]
        await recover(path, `${when}, then ${recover.name} ${path}`)
      }
      await killAtEachStep(scratch, job, { reset, check })
    }
    expect(ends.size).toBe(2)
  })
})
