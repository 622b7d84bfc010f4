import { anchorOf, replaceRow } from '@hashline/testkit'
import { expect, test } from 'vitest'
import { numbered, workspace } from './hosts.ts'

test.each(['CODEX_THREAD_ID', 'CLAUDE_CODE_SESSION_ID', 'OPENCODE_PID', 'DSH_SESSION_ID'])(
  '%s keeps one agent apart from another',
  (variable) => {
    const { hashline } = workspace({ 'a.txt': 'a\n' })
    const as = (value) => ({ env: { [variable]: value } })
    const args = ['replace', 'a.txt', anchorOf(hashline(['read', 'a.txt'], as('1')).stdout, 'a'), '-t', 'x']
    expect(hashline(args, as('2')).stderr).toContain('[E_RANGE_STALE]')
    expect(hashline(args, as('1')).status).toBe(0)
  },
)

test("a session that is given wins over the shell's variables, and an empty one is none", () => {
  const { hashline } = workspace({ 'a.txt': 'a\nb\n' })
  const page = hashline(['read', 'a.txt']).stdout
  const replace = (line, env) => hashline(['replace', 'a.txt', anchorOf(page, line), '-t', 'x'], { env }).status
  expect(replace('a', { CODEX_THREAD_ID: '1', HASHLINE_SESSION: 'default' })).toBe(0)
  expect(replace('b', { HASHLINE_SESSION: '' })).toBe(0)
})

test('each connection is its own agent, whatever else a request carries', async () => {
  const place = workspace({ 'b.txt': 'b\n' })
  const [first, second] = await Promise.all([place.connect(), place.connect()])
  const edit = replaceRow('b.txt', await first.call('hashline_read', { path: 'b.txt' }), 'b', 'x')
  expect(await second.call('replace', edit, { 'claudecode/toolUseId': '1', callId: '1' })).toContain('[E_RANGE_STALE]')
  await second.call('replace', edit, { 'claudecode/toolUseId': '2', callId: '2' })
  expect(await first.call('undo_last_replace', { path: 'b.txt' })).toContain('[E_NOTHING_TO_UNDO]')
  expect(place.read('b.txt')).toBe('x\n')
})

test('a Codex thread is one agent, over MCP and in its shell', async () => {
  const place = workspace({ 'a.txt': 'a\n' })
  const { call } = await place.connect()
  const edit = replaceRow('a.txt', await call('hashline_read', { path: 'a.txt' }, { threadId: 'parent' }), 'a', 'x')
  expect(await call('replace', edit, { threadId: 'child' })).toContain('[E_RANGE_STALE]')
  place.hashline(['replace', 'a.txt', edit.remove_from, '-t', 'x'], { env: { CODEX_THREAD_ID: 'parent' } })
  expect(await call('undo_last_replace', { path: 'a.txt' }, { threadId: 'child' })).toContain('[E_NOTHING_TO_UNDO]')
  expect(place.read('a.txt')).toBe('x\n')
  await call('undo_last_replace', { path: 'a.txt' }, { threadId: 'parent' })
  expect(place.read('a.txt')).toBe('a\n')
})

const LINES = 'a\nb\nc\nd\ne\nf\ng\nh\n'

test.skipIf(process.platform === 'win32')('a line that a pipe cut from a read is not erased unseen', () => {
  const { hashline, shell, read, write } = workspace({ 'f.txt': LINES })
  const page = shell('hashline read f.txt --session me').stdout
  write('f.txt', LINES.replace('g\n', 'g\nfrom a person\n'))
  expect(shell('hashline read f.txt --session me | head -5').stdout).not.toContain('person')
  const args = ['replace', 'f.txt', anchorOf(page, 'f'), anchorOf(page, 'h'), '-t', 'x', '--session', 'me']
  expect(hashline(args).stderr).toContain('│from a person')
  expect(read('f.txt')).toContain('from a person')
  hashline(args)
  expect(read('f.txt')).toBe('a\nb\nc\nd\ne\nx\n')
})

test.each([
  ['the default session', {}, 1],
  ["Claude Code's session, which sub-agents share", { CLAUDE_CODE_SESSION_ID: '1' }, 1],
  ['an agent that Codex started', { CODEX_THREAD_ID: '1', GEMINI_CLI: '1' }, 1],
  ['a Codex thread', { CODEX_THREAD_ID: '1' }, 0],
  ['a named session', { HASHLINE_SESSION: 'me' }, 0],
])('a range may drop a line that was written under the same name only if that is one agent: %s', (_, env, status) => {
  const { hashline } = workspace({ 'f.txt': LINES })
  const page = hashline(['read', 'f.txt'], { env }).stdout
  hashline(['replace', 'f.txt', anchorOf(page, 'b'), '-t', 'new'], { env })
  expect(hashline(['replace', 'f.txt', anchorOf(page, 'a'), anchorOf(page, 'c'), '-t', 'x'], { env }).status).toBe(
    status,
  )
})

test("sub-agents on one connection do not erase each other's lines unseen", async () => {
  const place = workspace({ 'f.txt': LINES })
  const { call } = await place.connect()
  const page = await call('hashline_read', { path: 'f.txt' })
  const edit = (one) => call('hashline_edit', { path: 'f.txt', edits: [one] })
  await edit({ after: anchorOf(page, 'b'), text: 'from a sub-agent' })
  expect(await edit({ from: anchorOf(page, 'a'), to: anchorOf(page, 'c'), text: '' })).toContain('│from a sub-agent')
  expect(place.read('f.txt')).toContain('from a sub-agent')
})

test.each(['HASHLINE_SESSION', 'CLAUDE_CODE_SESSION_ID'])('undo does not cross from one %s to another', (variable) => {
  const { hashline, read } = workspace({ 'a.txt': 'a\n' })
  const [alice, bob] = ['alice', 'bob'].map((name) => ({ env: { [variable]: name } }))
  hashline(['replace', 'a.txt', anchorOf(hashline(['read', 'a.txt'], alice).stdout, 'a'), '-t', 'x'], alice)
  expect([hashline(['undo', 'a.txt'], bob).status, read('a.txt')]).toEqual([1, 'x\n'])
  expect([hashline(['undo', 'a.txt'], alice).status, read('a.txt')]).toEqual([0, 'a\n'])
})

test('reads that run at once in one session share no anchor', async () => {
  const paths = ['a', 'b', 'c', 'd', 'e', 'f']
  const { start } = workspace(Object.fromEntries(paths.map((path) => [path, numbered(1000, String)])))
  const results = await Promise.all(paths.map((path) => start(['read', path, '--json'])))
  const anchors = results.flatMap(({ stdout }) => JSON.parse(stdout).rows.map((row) => row.anchor))
  expect(new Set(anchors).size).toBe(6000)
})
