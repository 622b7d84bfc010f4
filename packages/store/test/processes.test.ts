import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { linkSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { expect, onTestFinished, test } from 'vitest'
import { openSqliteStore } from '../src/index.ts'

const WORKER = join(import.meta.dirname, 'worker.ts')
const isWindows = process.platform === 'win32'

function createFolder(content) {
  const cwd = mkdtempSync(join(tmpdir(), 'hashline-processes-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  writeFileSync(join(cwd, 'file.txt'), content)
  return { cwd, content: () => readFileSync(join(cwd, 'file.txt'), 'utf8') }
}

/** Starts the jobs, lets them all read, then lets them all go at once. */
async function race(cwd, jobs) {
  const children = jobs.map((job) =>
    spawn(process.execPath, [WORKER, JSON.stringify({ ...job, afterRead: 'wait' })], {
      cwd,
      stdio: ['pipe', 'pipe', 'inherit'],
    }),
  )
  await Promise.all(children.map((child) => once(child.stdout, 'data')))
  const outputs = children.map((child) => text(child.stdout))
  for (const child of children) child.stdin.end()
  return (await Promise.all(outputs)).map((output) => JSON.parse(output).outcomes)
}

test('four processes on one new store edit different lines: every edit lands', async () => {
  const { cwd, content } = createFolder('same\n'.repeat(200))
  const linesOf = (worker) => Array.from({ length: 50 }, (_, i) => i * 4 + worker)
  const jobs = [0, 1, 2, 3].map((worker) => ({
    agent: `${worker}`,
    edits: linesOf(worker).map((line) => [line, `${line}\nsame`]),
  }))
  expect((await race(cwd, jobs)).flat()).toEqual(Array(200).fill('ok'))
  expect(content()).toBe(Array.from({ length: 200 }, (_, line) => `${line}\nsame\n`).join(''))
})

test('of four processes that edit one line, one lands', async () => {
  const { cwd, content } = createFolder('old\nend\n')
  const outcomes = (
    await race(
      cwd,
      ['a', 'b', 'c', 'd'].map((agent) => ({ agent, edits: [[0, agent]] })),
    )
  ).flat()
  expect(outcomes.filter((outcome) => outcome !== 'ok')).toEqual(Array(3).fill('E_STALE_ANCHOR'))
  expect(content()).toBe(`${'abcd'[outcomes.indexOf('ok')]}\nend\n`)
})

test.skipIf(isWindows).each(['edit', 'undo'])('killed at each step of an %s, 100 times', async (action) => {
  const versions = ['a\r\nb\r\n', 'A\r\nb\r\n', 'A\r\nB\r\n']
  const { cwd, content } = createFolder(versions[0])
  const call = { fs: createLocalFileSystem({ cwd }), agent: 'main' }
  const path = 'file.txt'
  async function withNewEditor(task) {
    const store = openSqliteStore(join(cwd, 'state/state.db'))
    await task(createEditor({ store }))
    store.close()
  }
  const job = action === 'edit' ? { edits: [[1, 'B']] } : { undo: true }
  const [from, to] = action === 'edit' ? [1, 2] : [2, 1]

  /** Returns the worker's output, after checking that undo leads back through every version. */
  async function trial(killAt) {
    await withNewEditor(async (editor) => {
      const { rows } = await editor.read({ path }, call)
      for (const { anchor, text } of rows.slice(0, from)) {
        await editor.edit({ path, edits: [{ from: anchor, text: text.toUpperCase() }] }, call)
      }
    })
    const worker = spawnSync(process.execPath, [WORKER, JSON.stringify({ agent: 'main', ...job, killAt })], { cwd })
    const reached = versions.indexOf(content())
    expect([from, to]).toContain(reached)
    await withNewEditor(async (editor) => {
      for (let version = reached - 1; version >= 0; version--) {
        expect((await editor.undo({ path }, call)).warnings).toEqual([])
        expect(content()).toBe(versions[version])
      }
      await expect(editor.undo({ path }, call)).rejects.toThrow('E_NOTHING_TO_UNDO')
    })
    expect(readdirSync(cwd).toSorted()).toEqual(['file.txt', 'state'])
    return { ...worker, reached }
  }

  const { steps } = JSON.parse((await trial()).stdout)
  expect(steps).toBeLessThanOrEqual(100)
  const reached = new Set()
  for (let i = 0; i < 100; i++) {
    const worker = await trial(1 + (i % steps))
    expect(worker.signal).toBe('SIGKILL')
    reached.add(worker.reached)
  }
  expect(reached.size).toBe(2)
})

test.skipIf(isWindows).each([
  ['plain', () => {}],
  ['hard-linked', (cwd) => linkSync(join(cwd, 'file.txt'), join(cwd, 'link.txt'))],
])('with no room on disk, a %s file stays whole, and an edit that fits still applies', (_name, prepare) => {
  const { cwd, content } = createFolder('a\nb\n')
  prepare(cwd)
  const job = {
    agent: 'main',
    edits: [
      [0, 'x'.repeat(50_000)],
      [1, 'B'],
    ],
  }
  // No file may grow past a few kilobytes, the store's included.
  const { stdout } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, WORKER, JSON.stringify(job)],
    { cwd },
  )
  expect(JSON.parse(stdout).outcomes).toEqual(['E_ACCESS', 'E_UNDO_UNAVAILABLE'])
  expect(content()).toBe('a\nB\n')
  expect(readdirSync(cwd).filter((name) => name.endsWith('.tmp'))).toEqual([])
})
