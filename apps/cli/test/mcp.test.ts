import { readdirSync, symlinkSync } from 'node:fs'
import { anchorOf, replaceRow } from '@hashline/testkit'
import { expect, test } from 'vitest'
import { numbered, workspace } from './hosts.ts'

test('lists five tools with titles and hints, and instructions that Codex shows whole', async () => {
  const { client } = await workspace().connect()
  const { tools } = await client.listTools()
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ['hashline_read', true],
    ['hashline_grep', true],
    ['replace', false],
    ['hashline_edit', false],
    ['undo_last_replace', false],
  ])
  expect(new Set(tools.map(({ title }) => title?.trim()).filter(Boolean)).size).toBe(5)
  expect(tools[2].inputSchema.required).toContain('remove_from')
  expect(client.getInstructions()).toContain('hashline_edit')
  expect(client.getInstructions().length).toBeLessThanOrEqual(247)
})

test('searches, edits and undoes, and refuses in the words of every host', async () => {
  const path = 'a.txt'
  const place = workspace({ [path]: Buffer.from('caf\xe9\r\nn = 1\r\n', 'latin1') })
  const { call } = await place.connect()
  const hits = await call('hashline_grep', { pattern: 'n =', wait_for_previous: true })
  await call('hashline_edit', {
    file_path: path,
    edits: JSON.stringify([{ from: anchorOf(hits, 'n = 1'), old: '1', text: '2' }]),
  })
  expect(place.read(path, 'latin1')).toBe('caf\xe9\r\nn = 2\r\n')
  expect(await call('replace', replaceRow(path, hits, 'n = 1', 'x'))).toMatch(/^\[E_STALE_ANCHOR\][^]*│n = 2/)
  expect(await call('replace', { path })).toMatch(/^\[E_BAD_SHAPE\] "remove_from" is missing/)
  expect(await call('replace', undefined)).toMatch(/^\[E_BAD_SHAPE\]/)
  await call('undo_last_replace', { path })
  expect(place.read(path, 'latin1')).toBe('caf\xe9\r\nn = 1\r\n')
})

test('--read-only serves no tool that writes', async () => {
  const place = workspace({ 'a.txt': 'a\n' })
  const { client, call } = await place.connect({ args: ['--read-only'] })
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['hashline_read', 'hashline_grep'])
  expect(client.getInstructions()).not.toContain('hashline_edit')
  const edit = replaceRow('a.txt', await call('hashline_read', { path: 'a.txt' }), 'a', 'x')
  await expect(client.callTool({ name: 'replace', arguments: edit })).rejects.toThrow('not found')
  expect(place.read('a.txt')).toBe('a\n')
})

test('writes nothing while Codex says that its sandbox is read-only', async () => {
  const place = workspace({ 'a.txt': 'a\n' })
  const { call } = await place.connect()
  const meta = (sandbox_mode) => ({ 'x-codex-turn-metadata': { session_id: 's', turn_id: 't', sandbox_mode } })
  const edit = replaceRow('a.txt', await call('hashline_read', { path: 'a.txt' }, meta('read-only')), 'a', 'x')
  const creation = { edits: [{ path: 'new/b.txt', text: 'b' }] }
  expect(await call('replace', edit, meta('read-only'))).toMatch(/^\[E_ACCESS\].*sandbox is read-only/)
  expect(await call('hashline_edit', creation, meta('read-only'))).toContain('[E_ACCESS]')
  expect(readdirSync(place.cwd)).toEqual(['a.txt'])
  await call('replace', edit, meta('workspace-write'))
  await call('hashline_edit', creation, meta('workspace-write'))
  expect(await call('undo_last_replace', { path: 'a.txt' }, meta('read-only'))).toContain('[E_ACCESS]')
  expect(place.read('a.txt')).toBe('x\n')
  // With no hook, the two edits are still one turn.
  place.hashline(['revert'])
  expect(place.tree()).toEqual({ 'a.txt': 'a\n' })
})

test('results stay within 38,000 bytes and under 2,000 lines, and refusals in Claude Code within 10,000', async () => {
  const wide = (n) => `${n} ${'汉'.repeat(20)}`
  const place = workspace({ 'wide.txt': numbered(900, wide), 'long.txt': numbered(2500, String) })
  const [{ call }, claude] = await Promise.all([place.connect(), place.connect({ name: 'claude-code' })])
  const page = await call('hashline_read', { path: 'wide.txt' })
  expect(Buffer.byteLength(page)).toBeGreaterThan(35_000)
  for (const text of [
    page,
    await call('hashline_read', { path: 'long.txt', limit: 2000 }),
    await call('hashline_grep', { pattern: '.', path: 'long.txt', limit: 2000 }),
    await call('hashline_grep', { pattern: '.', path: 'wide.txt', limit: 2000 }),
    await call('replace', replaceRow('wide.txt', page, wide(500), numbered(3000, wide))),
    await call('undo_last_replace', { path: 'wide.txt' }),
  ]) {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(38_000)
    expect(text.split('\n').length).toBeLessThan(2000)
  }
  const edits = [{ from: anchorOf(page, wide(1)), to: anchorOf(page, wide(400)), text: '' }]
  const refusal = await claude.call('hashline_edit', { path: 'wide.txt', edits })
  expect(refusal).toMatch(/^\[E_RANGE_STALE\][^]*│1 汉/)
  expect(Buffer.byteLength(refusal)).toBeLessThan(10_000)
})

test('touches only what is under its roots', async () => {
  const place = workspace({ '../two/c.txt': 'secret\n' })
  symlinkSync(place.at('../two/c.txt'), place.at('link.txt'))
  const { call } = await place.connect()
  expect(await call('hashline_read', { path: 'link.txt' })).toContain('[E_ACCESS]')
  expect(await call('hashline_grep', { pattern: 'secret', path: '..' })).toContain('[E_ACCESS]')
  expect(await call('hashline_grep', { pattern: 'secret' })).not.toContain('│secret')
  const wider = await place.connect({ args: ['--root', '.', '--root', '../two'] })
  expect(await wider.call('hashline_read', { path: 'link.txt' })).toContain('│secret')
})

test('reads several paths and folders, but none outside the roots', async () => {
  const { call } = await workspace({ 'a.txt': 'a\n', 'src/b.txt': 'b\n' }).connect()
  const text = await call('hashline_read', { paths: ['a.txt', '..', 'src'] })
  expect(text).toMatch(/│a\n\n\.\.\n\[E_ACCESS\] .*\n\nsrc\/\nb.txt\n/)
  expect(await call('hashline_grep', { pattern: 'b', files: true })).toMatch(/^src\/b.txt: 1\n/)
})
