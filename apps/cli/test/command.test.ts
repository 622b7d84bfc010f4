import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { anchorOf } from '@hashline/testkit'
import { beforeEach, expect, test } from 'vitest'
import { BIN, numbered, workspace } from './hosts.ts'

let place, hashline
beforeEach(() => {
  place = workspace({ 'a.txt': 'a\r\nb\r\nc\r\n' })
  hashline = place.hashline
})

const content = () => place.read('a.txt')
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
  expect(place.tree()).toEqual({ 'a.txt': 'a\r\nb\r\nc\r\n' })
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
  expect(hashline(args, { env: { HASHLINE_SESSION: 'other' } }).status).toBe(0)
})

test('stdin that is empty or not UTF-8 changes nothing; deleting takes an explicit empty text', () => {
  const args = ['replace', 'a.txt', anchors()[0]]
  expect(hashline(args, { input: '' })).toMatchObject({ status: 2, stderr: expect.stringContaining('Stdin is empty') })
  expect(hashline(args, { input: Buffer.from('é', 'latin1') }).stderr).toContain('[E_NOT_UTF8]')
  hashline([...args, '--text', ''])
  expect(content()).toBe('b\r\nc\r\n')
})

test('outlines, ranges and blocks show only what was asked for', () => {
  place.write(
    'a.py',
    numbered(60, (n) => `def f${n}():\n    return ${n}\n`),
  )
  const shown = (...args) => JSON.parse(hashline([...args, '--json']).stdout).rows.map((row) => row.text)
  expect(shown('read', 'a.py', '--outline')).toEqual(Array.from({ length: 60 }, (_, i) => `def f${i + 1}():`))
  expect(shown('read', 'a.py', '--ranges', '1-1', '--ranges', '8')).toEqual(['def f1():', 'def f3():', '    return 3'])
  expect(shown('grep', '-rn', 'return 60|^c', '--block', '-g', '*.py', '-g', '*.md')).toEqual([
    'def f60():',
    '    return 60',
  ])
})

test("remedies name the command's own options", () => {
  place.write(
    'a.py',
    numbered(60, (n) => `def f${n}():\n    return ${n}\n`),
  )
  place.write('gbk.txt', Buffer.from('d6d00a', 'hex'))
  expect(hashline(['read', 'a.py', '--outline', '--limit', '2']).stdout).toMatch(/--offset=7 .*--ranges=12-40/)
  expect(hashline(['grep', 'def', '--limit', '1']).stdout).toContain('raise --limit')
  expect(hashline(['grep', 'f1(']).stderr).toContain('--literal')
  expect(hashline(['read', 'gbk.txt']).stdout).toContain('--encoding=gbk')
  expect(hashline(['replace', 'new.txt', 'abc', '-t', 'x']).stderr).toContain('hashline edit')
})

test('an encoding that a read names holds for later commands', () => {
  place.write('gbk.txt', Buffer.from('d6d00acec40a', 'hex'))
  hashline([
    'replace',
    'gbk.txt',
    anchorOf(hashline(['read', 'gbk.txt', '--encoding', 'gbk']).stdout, '文'),
    '-t',
    '国',
  ])
  expect(place.read('gbk.txt', 'hex')).toBe('d6d00ab9fa0a')
})

test("edit takes the tool's whole arguments too, and names what is wrong with its JSON", () => {
  const json = JSON.stringify({ path: 'a.txt', edits: [{ from: anchors()[0], text: 'x' }] })
  expect(hashline(['edit', '-e', json.slice(0, -1)]).stderr).toMatch(/not valid JSON: .*position/)
  expect(hashline(['edit', 'b.txt', '-e', json]).stderr).toContain('different paths')
  hashline(['edit', '-e', json])
  expect(content()).toBe('x\r\nb\r\nc\r\n')
})

test("a page fits an agent's shell, and a refusal fits what Claude Code passes of a failure", () => {
  place.write(
    'wide.txt',
    numbered(900, (n) => `${n} ${'汉'.repeat(20)}`),
  )
  place.write('long.txt', numbered(2500, String))
  const page = hashline(['read', 'wide.txt']).stdout
  expect(Buffer.byteLength(page)).toBeLessThan(30_000)
  expect(hashline(['read', 'long.txt']).stdout.split('\n').length).toBeLessThan(2000)

  const range = [1, 300].map((n) => anchorOf(page, `${n} ${'汉'.repeat(20)}`))
  const env = { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'one' }
  const { stderr } = hashline(['replace', 'wide.txt', ...range, '-t', 'x'], { env })
  expect(stderr).toMatch(/^\[E_RANGE_STALE\][^]*│1 汉/)
  expect(Buffer.byteLength(stderr)).toBeLessThan(10_000)
})

test('forget erases what is stored of one file, or of all', () => {
  const folder = dirname(place.state)
  const stored = () =>
    readdirSync(folder, { withFileTypes: true })
      .map((entry) => (entry.isFile() ? readFileSync(join(folder, entry.name), 'latin1') : ''))
      .join('')
  place.write('key.txt', 'first-secret\n')
  place.write('other.txt', 'second-secret\n')
  hashline(['grep', 'secret'])
  expect(stored()).toContain('first-secret')
  expect(hashline(['forget', '']).status).toBe(2)
  expect(hashline(['forget', 'key.txt']).stdout).toMatch(/^Forgot 1 file.*history/)
  expect([stored().includes('first-secret'), stored().includes('second-secret')]).toEqual([false, true])
  hashline(['forget'])
  expect(stored()).not.toContain('secret')
  expect(place.read('key.txt')).toBe('first-secret\n')
})

test.each([[[]], [['nope']], [['read']], [['read', 'a.txt', '--limit', 'x']], [['mcp', '--root', 'a.txt']]])(
  '%j is a usage error',
  (args) => expect(hashline(args)).toMatchObject({ status: 2, stdout: '' }),
)

test('the engine of regular expressions is loaded only for an edit that has one', () => {
  const watch = `process.getBuiltinModule('module').registerHooks({ load(url, context, next) {
    const loaded = next(url, context)
    if (String(loaded.source).includes('RE2JS')) console.error('loaded')
    return loaded
  } })`
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(watch)}` }
  const edit = (fields) =>
    hashline(['edit', 'a.txt', '-e', JSON.stringify([{ ...fields, all: true, count: 1 }])], { env })
  expect(edit({ old: 'a', text: 'x' })).toMatchObject({ status: 0, stderr: '' })
  expect(edit({ regex: 'b+', text: 'y' })).toMatchObject({ status: 0, stderr: expect.stringContaining('loaded') })
})

test('help has examples, and the version is the package’s', () => {
  expect(hashline(['edit', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') })
  expect(hashline(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync(join(BIN, '../../package.json'))).version)
})

test.skipIf(process.platform === 'win32')('a closed pipe is no crash', () => {
  expect(place.shell('set -o pipefail; hashline read a.txt | true')).toMatchObject({ status: 0, stderr: '' })
})

test('an old Node is named in one line', () => {
  const pretend = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.1.0'})"
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, BIN, '--help'], { encoding: 'utf8' })
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^hashline needs Node 22\.19.*\n$/)])
})

test.runIf(process.platform === 'linux')("the state goes to the platform's state folder by default", () => {
  hashline(['read', 'a.txt'], { env: { HOME: place.at('home'), HASHLINE_STATE: undefined } })
  expect(existsSync(place.at('home/.local/state/hashline/state.db'))).toBe(true)
})

test('a state path that cannot be used is named, with the fix', () => {
  const result = hashline(['read', 'a.txt'], { env: { HASHLINE_STATE: 'a.txt/state.db' } })
  expect(result).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^hashline: cannot use .*HASHLINE_STATE.*\n$/),
  })
})

test('read takes several paths and folders, and grep can list only files', () => {
  place.write('src/b.txt', 'b\nb\n')
  const read = JSON.parse(hashline(['read', 'a.txt:2-2', 'gone', 'src/b.txt', '--json']).stdout)
  expect(read.rows.map(({ path, line }) => `${path}:${line}`)).toEqual(['a.txt:2', 'src/b.txt:1', 'src/b.txt:2'])
  expect(read.failures).toMatchObject([{ path: 'gone', code: 'E_NOT_FOUND' }])
  expect(hashline(['read', '.']).stdout).toMatch(/^src\/\n {2}b.txt\na.txt\n/)
  expect(hashline(['grep', '-l', 'b']).stdout).toMatch(/^a.txt: 1\nsrc\/b.txt: 2\n/)
})
