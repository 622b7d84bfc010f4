import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { anchorOf } from '@hashline/testkit'
import { afterEach, beforeEach, expect, test } from 'vitest'

const BIN = join(import.meta.dirname, '../dist/bin.js')
let root, cwd, env
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'hashline-command-'))
  cwd = mkdtempSync(join(root, 'work-'))
  env = { PATH: process.env.PATH, HASHLINE_STATE: join(root, 'state.db') }
  writeFileSync(join(cwd, 'a.txt'), 'a\r\nb\r\nc\r\n')
})
afterEach(() => rmSync(root, { recursive: true }))

const hashline = (args, options = {}) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd, env, encoding: 'utf8', ...options })
const content = () => readFileSync(join(cwd, 'a.txt'), 'utf8')
const anchors = () => JSON.parse(hashline(['read', 'a.txt', '--json']).stdout).rows.map((row) => row.anchor)

test('anchors and undo carry from one process to the next', () => {
  const [a, b] = anchors()
  const replaced = hashline(['replace', 'a.txt', a, b], { input: '\uFEFF一\r\n二\r\n' })
  expect(replaced).toMatchObject({ status: 0, stderr: '' })
  expect(replaced.stdout).not.toContain('\x1b')
  const edits = [{ after: anchorOf(replaced.stdout, '二'), text: '三' }]
  hashline(['edit', 'a.txt'], { input: JSON.stringify(edits) })
  hashline(['replace', 'a.txt', anchorOf(hashline(['grep', '-i', '^C']).stdout, 'c'), '--text', '-V'])
  expect(content()).toBe('一\r\n二\r\n三\r\n-V\r\n')
  for (let i = 0; i < 3; i++) hashline(['undo', 'a.txt'])
  expect([content(), readdirSync(cwd)]).toEqual(['a\r\nb\r\nc\r\n', ['a.txt']])
})

test('a dry run shows the diff and writes nothing', () => {
  const { stdout } = hashline(['replace', 'a.txt', anchors()[0], '-t', 'x', '--dry-run'])
  expect([stdout.includes('-a\n+x'), content()]).toEqual([true, 'a\r\nb\r\nc\r\n'])
})

test('each session has its own seen marks, and a refusal exits with 1', () => {
  const args = ['replace', 'a.txt', anchors()[0], '-t', 'x']
  const refused = hashline([...args, '--session', 'other'])
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^\[E_RANGE_STALE\]/) })
  const { stdout } = hashline(['--json', '--session', 'third', ...args])
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, code: 'E_RANGE_STALE' })
  expect(hashline(args, { env: { ...env, HASHLINE_SESSION: 'other' } }).status).toBe(0)
})

test('stdin that is empty or not UTF-8 changes nothing; deleting takes an explicit empty text', () => {
  const args = ['replace', 'a.txt', anchors()[0]]
  expect(hashline(args, { input: '' })).toMatchObject({ status: 2, stderr: expect.stringContaining('Stdin is empty') })
  expect(hashline(args, { input: Buffer.from('é', 'latin1') }).stderr).toContain('[E_NOT_UTF8]')
  hashline([...args, '--text', ''])
  expect(content()).toBe('b\r\nc\r\n')
})

test.each([
  [[]],
  [['nope']],
  [['read']],
  [['read', 'a.txt', '--limit', 'x']],
  [['read', 'a.txt', '--offset', '9']],
  [['mcp', '--root', 'a.txt']],
])('%j is a usage error', (args) => expect(hashline(args)).toMatchObject({ status: 2, stdout: '' }))

test('help has examples, and the version is the package’s', () => {
  expect(hashline(['edit', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') })
  expect(hashline(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync(join(BIN, '../../package.json'))).version)
})

test.skipIf(process.platform === 'win32')('a closed pipe is no crash', () => {
  const script = 'set -o pipefail; "$@" | true'
  const result = spawnSync('bash', ['--norc', '-c', script, 'bash', process.execPath, BIN, 'read', 'a.txt'], {
    cwd,
    env,
    encoding: 'utf8',
  })
  expect(result).toMatchObject({ status: 0, stderr: '' })
})

test('an old Node is named in one line', () => {
  const pretend = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.1.0'})"
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, BIN, '--help'], { encoding: 'utf8' })
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^hashline needs Node 22\.19.*\n$/)])
})

test.runIf(process.platform === 'linux')("the state goes to the platform's state folder by default", () => {
  hashline(['read', 'a.txt'], { env: { HOME: root } })
  expect(existsSync(join(root, '.local/state/hashline/state.db'))).toBe(true)
})

test('a state path that cannot be used is named, with the fix', () => {
  const result = hashline(['read', 'a.txt'], { env: { HASHLINE_STATE: 'a.txt/state.db' } })
  expect(result).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^hashline: cannot use .*HASHLINE_STATE.*\n$/),
  })
})
