import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSyntaxChecker } from '@hashline/syntax'
import { Project } from '@hashline/testkit'
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest'

const PACKAGE = join(import.meta.dirname, '..')
const project = new Project()
const bytes = Buffer.from('1')
let createWithFaultyParser

beforeAll(async () => {
  mkdirSync(join(project.root, 'parsers'))
  copyFileSync(join(PACKAGE, 'dist/index.js'), join(project.root, 'checker.mjs'))
  writeFileSync(
    join(project.root, 'parsers/worker.js'),
    `process.on('message', ({ path }) => {
      while (path === 'hang.js');
      if (path === 'throw.js') throw new Error('fault')
      if (path === 'exit.js') process.exit()
      if (path === 'abort.js') process.abort()
      process.send({ report: { errors: [] } })
    })`,
  )
  await project.install(PACKAGE)
  createWithFaultyParser = (await import(join(project.root, 'checker.mjs'))).createSyntaxChecker
})
afterEach(() => vi.useRealTimers())
afterAll(() => project.dispose())

test.each(['throw.js', 'exit.js', 'abort.js'])('a parser that fails on %s costs only that check', async (path) => {
  const checker = createWithFaultyParser({ timeoutMs: 600_000 })
  const reports = await Promise.all(['a.js', path, 'b.js'].map((name) => checker.check(name, undefined, bytes, [])))
  expect(reports).toEqual([{ errors: [] }, undefined, { errors: [] }])
  await checker.close()
})

test('a parser that hangs is stopped, and the checks behind it wait no longer than their own limit', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  const checker = createWithFaultyParser()
  const check = (path) => checker.check(path, undefined, bytes, [])
  await check('a.js')
  const reports = Promise.all(['hang.js', 'hang.js', 'a.js'].map(check))
  await vi.advanceTimersByTimeAsync(5000)
  expect(await reports).toEqual([undefined, undefined, undefined])
  expect(await check('a.js')).toEqual({ errors: [] })
  await checker.close()
})

test('a file that is too large, or nested too deeply for its parser, is not checked', async () => {
  const checker = createSyntaxChecker({ maxBytes: 100_000, timeoutMs: 60_000 })
  const check = (before, after) => checker.check('a.js', Buffer.from(before), Buffer.from(after), [])
  expect(await check('', ';'.repeat(100_001))).toBeUndefined()
  expect(await check(';'.repeat(100_001), '(')).toBeUndefined()
  expect(await check('', '['.repeat(100_000))).toBeUndefined()
  expect(await check('', ';'.repeat(100_000))).toEqual({ errors: [] })
  await checker.close()
})

const PATHS = ['a.ts', 'a.py', 'a.rs', 'a.go', 'a.java', 'a.json', 'a.yml', 'a.toml', 'a.c', 'a.rb', 'a.php', 'a.sh']

/** Runs a program that prints each worker that it starts, and how many errors each check finds. */
async function checkInProgram({ paths = PATHS, limit = 'unlimited', executable = process.execPath }) {
  const program = `
    import { subscribe } from 'node:diagnostics_channel'
    import { createSyntaxChecker } from '@hashline/syntax'
    process.execPath = ${JSON.stringify(executable)}
    process.on('worker', () => console.log('thread'))
    subscribe('child_process', () => console.log('process'))
    const checker = createSyntaxChecker({ timeoutMs: 60_000 })
    for (const path of ${JSON.stringify(paths)}) {
      const hunk = { start: 0, end: 0, newStart: 0, newEnd: 1 }
      const report = await checker.check(path, undefined, Buffer.from(path.endsWith('php') ? '<?php {' : '{'), [hunk])
      console.log(report?.errors.length ?? 0)
    }`
  const node = [process.execPath, '--input-type=module', '-e', program]
  const output = await project.run('sh', ['-c', `ulimit -v ${limit}; exec "$@"`, 'sh', ...node])
  return output.trim().split('\n')
}

test('the packed package starts no worker until it has a file to check, and lets its process end', async () => {
  expect(await checkInProgram({ paths: ['a.txt', ...PATHS] })).toEqual(['0', 'process', ...PATHS.map(() => '1')])
})

test('a host that is packed as one executable checks in a thread', async () => {
  expect(await checkInProgram({ executable: '/opt/host' })).toEqual(['thread', ...PATHS.map(() => '1')])
})

test('a Node that cannot be started costs only the check', async () => {
  expect(await checkInProgram({ paths: ['a.ts'], executable: '/gone/node' })).toEqual(['process', '0'])
})

describe.runIf(process.platform === 'linux')('with 2 GB of addresses', () => {
  const settings = { paths: ['a.ts', 'a.py'], limit: '2000000' }

  test('files are still checked', async () => {
    expect(await checkInProgram(settings)).toEqual(['process', '1', '1'])
  })

  test('a packed host checks none, and lives', async () => {
    expect(await checkInProgram({ ...settings, executable: '/opt/host' })).toEqual(['0', '0'])
  })
})
