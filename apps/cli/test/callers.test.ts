import { anchorOf, replaceRow } from '@hashline/testkit'
import { expect, test } from 'vitest'
import { workspace } from './hosts.ts'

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
