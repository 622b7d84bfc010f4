import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { linkSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { createScratch } from './scratch.ts'

const path = 'file.txt'
const replacing = (line, text, file = path) => ({ path: file, from: `${file}#${line}`, text })
const editing = (...edits) => ['edit', { edits }]

/** Starts the jobs, lets them all read, then lets them all go at once. */
async function race({ cwd, worker }, jobs) {
  const children = jobs.map((job, index) =>
    spawn(process.execPath, worker({ agent: `${index}`, read: [path], ...job, waits: true }), {
      cwd,
      stdio: ['pipe', 'pipe', 'inherit'],
    }),
  )
  await Promise.all(children.map((child) => once(child.stdout, 'data')))
  const outputs = children.map((child) => text(child.stdout))
  for (const child of children) child.stdin.end()
  return (await Promise.all(outputs)).flatMap((output) => JSON.parse(output).outcomes)
}

test('four processes on one new store edit different lines: every edit lands', async () => {
  const scratch = createScratch({ [path]: 'same\n'.repeat(200) })
  const linesOf = (worker) => Array.from({ length: 50 }, (_, i) => i * 4 + worker)
  const jobs = [0, 1, 2, 3].map((worker) => ({
    calls: linesOf(worker).map((line) => editing(replacing(line + 1, `${line}\nsame`))),
  }))
  expect(await race(scratch, jobs)).toEqual(Array(200).fill('ok'))
  expect(scratch.tree()[path]).toBe(Array.from({ length: 200 }, (_, line) => `${line}\nsame\n`).join(''))
})

test('of four processes that edit one line, one lands', async () => {
  const scratch = createScratch({ [path]: 'old\nend\n' })
  const texts = ['a', 'b', 'c', 'd']
  const jobs = texts.map((text) => ({ calls: [editing(replacing(1, text))] }))
  const outcomes = await race(scratch, jobs)
  expect(outcomes.filter((outcome) => outcome !== 'ok')).toEqual(Array(3).fill('E_STALE_ANCHOR'))
  expect(scratch.tree()[path]).toBe(`${texts[outcomes.indexOf('ok')]}\nend\n`)
})

test('processes that change overlapping sets of files, in any order and with any store, all finish', async () => {
  const rounds = Array.from({ length: 15 }, (_, round) => round)
  const sets = ['abcdef', 'fedcba', 'hgfa', 'chb'].map((names) => names.split(''))
  const linesOf = (wordFor) =>
    sets.flatMap((set, worker) => rounds.map((round) => `${wordFor(set)} ${worker} ${round}\n`))
  const filesOf = (wordFor) =>
    Object.fromEntries(sets.flat().map((name) => [name, linesOf((set) => wordFor(set, name)).join('')]))
  const scratch = createScratch(filesOf(() => 'old'))
  const jobs = sets.map((set, worker) => ({
    statePath: `${scratch.statePath}-${worker % 2}`,
    read: set,
    calls: rounds.map((round) =>
      editing(...set.map((name) => replacing(worker * rounds.length + round + 1, `new ${worker} ${round}`, name))),
    ),
  }))
  expect(await race(scratch, jobs)).toEqual(Array(sets.length * rounds.length).fill('ok'))
  expect(scratch.tree()).toEqual(filesOf((set, name) => (set.includes(name) ? 'new' : 'old')))
})

test.skipIf(process.platform === 'win32').each([
  ['plain', []],
  ['hard-linked', ['link.txt']],
])('with no room on disk, a %s file stays whole, and an edit that fits still applies', (_name, links) => {
  const { cwd, at, tree, worker } = createScratch({ [path]: 'a\nb\n' })
  for (const link of links) linkSync(at(path), at(link))
  const job = { read: [path], calls: [editing(replacing(1, 'x'.repeat(50_000))), editing(replacing(2, 'B'))] }
  // No file may grow past a few kilobytes, the store's included.
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, ...worker(job)], { cwd })
  expect(JSON.parse(stdout).outcomes).toEqual(['E_ACCESS', 'E_UNDO_UNAVAILABLE'])
  expect(tree()).toEqual(Object.fromEntries([path, ...links].map((name) => [name, 'a\nB\n'])))
})
