import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openHistoryThread } from '../src/index.ts'
import { createScratch, numbered } from './scratch.ts'

const WORKER = join(import.meta.dirname, 'worker.ts')
const FILES = { a: numbered(9), 'dir/b': 'b\n', c: 'c\n' }
const SCRIPT = 'echo more >> a; rm -r dir; chmod +x a c; mv c moved; mkdir new; ln -s ../a new/link'

/** `blocks` limits the size of any file that it writes. */
function spawn({ folder, statePath }, calls, { killAt = 0, blocks = 'unlimited' } = {}) {
  const command = [process.execPath, WORKER, JSON.stringify({ statePath, calls, killAt })]
  const { stdout, signal } = spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, '-', ...command], { cwd: folder })
  return signal ?? JSON.parse(stdout.toString())
}

/** Repeats a trial, with a kill one step later each time, until it runs to its end. Returns the number of kills. */
async function killAtEachStep(trial) {
  for (let killAt = 1; ; killAt++) if ((await trial(killAt)) !== 'SIGKILL') return killAt - 1
}

describe.skipIf(process.platform === 'win32')('a process that is killed', () => {
  test('in a first snapshot, or in the scan after a call, leaves the change whole and recorded once', async () => {
    const kills = await killAtEachStep(async (killAt) => {
      const scratch = createScratch(FILES)
      const { history, folder, callOf, tree, sh } = scratch
      const [before, call] = [tree(), callOf()]
      const first = spawn(scratch, [['snapshot', folder]], { killAt })
      await history.begin(call)
      sh(SCRIPT)
      const second = spawn(scratch, [['end', call]], { killAt })
      if ((await history.running(folder)).length) await history.end(call)
      expect(await history.log({ folder }), `step ${killAt}`).toMatchObject([{ kind: 'command' }])
      await history.revert({ ids: [call.id] })
      expect(tree(), `step ${killAt}`).toEqual(before)
      return first === 'SIGKILL' ? first : second
    })
    expect(kills).toBeGreaterThan(2)
  })

  test('in a revert leaves one that the same command finishes, and that can be redone', async () => {
    const kills = await killAtEachStep(async (killAt) => {
      const scratch = createScratch(FILES)
      const { history, folder, tree, run } = scratch
      const before = tree()
      const turn = await run(SCRIPT)
      const after = tree()
      const outcome = spawn(scratch, [['revert', turn]], { killAt })
      await run('true')
      await history.revert(turn)
      expect(tree(), `step ${killAt}`).toEqual(before)
      const log = await history.log({ folder })
      expect(
        log.map(({ kind }) => kind),
        `step ${killAt}`,
      ).toEqual(['revert', 'command'])
      await history.revert({ ids: [log[0].id] })
      expect(tree(), `step ${killAt}`).toEqual(after)
      return outcome
    })
    expect(kills).toBeGreaterThan(8)
  })
})

describe.skipIf(process.platform === 'win32')('with no room to write', () => {
  const FULL = { blocks: '2000' }

  test('a call is told that it was not recorded, and its change is found later', async () => {
    const scratch = createScratch(FILES)
    const { history, folder, callOf, write } = scratch
    const call = callOf()
    await history.begin(call)
    write({ big: randomBytes(3_000_000) })
    expect(spawn(scratch, [['end', call]], FULL)).toMatchObject([{ notes: [{ code: 'not-recorded' }] }])
    await history.endTurn({ folder, conversation: call.id })
    expect((await history.total({ ids: [call.id] })).isWhole).toBe(false)
    expect((await history.log({ folder })).flatMap(({ files }) => files)).toMatchObject([
      { after: { size: 3_000_000 } },
    ])
  })

  test('a revert writes nothing, and works once there is room', async () => {
    const scratch = createScratch({ ...FILES, big: 'x\n'.repeat(1_500_000) })
    const { history, tree, run } = scratch
    const before = tree()
    const turn = await run(`${SCRIPT}; rm big`)
    const after = tree()
    expect(spawn(scratch, [['revert', turn]], FULL)).toMatchObject([{ error: expect.stringContaining('E_ACCESS') }])
    expect(tree()).toEqual(after)
    await history.revert(turn)
    expect(JSON.stringify(tree()) === JSON.stringify(before)).toBe(true)
  })
})

test('a thread records and reverts, keeps the codes of refusals, and starts again after it was closed', async () => {
  const { statePath, callOf, sh, tree } = createScratch(FILES)
  const history = openHistoryThread(WORKER, { statePath })
  const [before, call] = [tree(), callOf()]
  await history.begin(call)
  sh(SCRIPT)
  await history.close()
  await history.end(call)
  await history.revert({ ids: [call.id] })
  expect(tree()).toEqual(before)
  await expect(history.total({ ids: ['none'] })).rejects.toMatchObject({
    code: 'E_NOT_FOUND',
    message: expect.stringMatching(/^\[E_NOT_FOUND\] History/),
  })
  await history.close()
})

test('a thread that cannot start stops no call', async () => {
  const { statePath, callOf, at } = createScratch()
  const history = openHistoryThread(at('missing.js'), { statePath })
  expect(await history.begin(callOf())).toMatchObject({ notes: [{ code: 'not-recorded' }] })
  await expect(history.log({ turn: 'any' })).rejects.toThrow('missing.js')
})
