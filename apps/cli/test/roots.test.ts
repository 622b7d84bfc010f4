import { rmSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { replaceRow } from '@hashline/testkit'
import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client'
import { describe, expect, test } from 'vitest'
import { workspace } from './hosts.ts'

const SIDE = '.claude/worktrees/side'
const rootsOf = (place, folders) => () => folders.map((folder) => ({ uri: pathToFileURL(place.at(folder)).href }))

describe.each(['legacy', '2026-07-28'])('under protocol %s', (protocol) => {
  test("follows the client's roots from call to call", async () => {
    const place = workspace({ 'a.txt': 'main\n', '../one 一/a.txt': 'one\n', '../two/a.txt': 'two\n' })
    const folders = ['../one 一']
    const { call } = await place.connect({ protocol, roots: rootsOf(place, folders) })
    const read = (path) => call('hashline_read', { path })
    await call('replace', replaceRow('a.txt', await read('a.txt'), 'one', 'x'))
    expect([place.read('a.txt'), place.read('../one 一/a.txt')]).toEqual(['main\n', 'x\n'])
    expect(await read(place.at('a.txt'))).toContain('[E_ACCESS]')
    expect(await read('../two/a.txt')).toContain('[E_ACCESS]')

    folders.push('../two')
    expect(await read('../two/a.txt')).toContain('│two')
    rmSync(place.at('../one 一'), { recursive: true })
    expect(await read('a.txt')).toContain('[E_')
    folders.pop()
    expect(await read('a.txt')).toMatch(/one 一 does not exist/)
    folders.pop()
    expect(await read('a.txt')).toContain('│main')
  })

  test('asks Claude Code for an absolute path while a worktree could be meant', async () => {
    const place = workspace({ 'a.txt': 'main\n', 'only.txt': 'only\n' })
    const folders = ['.']
    const { call } = await place.connect({ protocol, name: 'claude-code', roots: rootsOf(place, folders) })
    const read = (path) => call('hashline_read', { path })
    const edit = replaceRow('a.txt', await read('a.txt'), 'main', 'x')

    place.write(`${SIDE}/a.txt`, 'side\n')
    expect(await call('replace', edit)).toContain(`${place.at(`${SIDE}/a.txt`)}. Give an absolute path.`)
    expect(await call('hashline_grep', { pattern: 'main' })).toContain('absolute path')
    expect(await read('new.txt')).toContain('absolute path')
    expect(await read('only.txt')).toContain('│only')
    await call('replace', { ...edit, path: place.at('a.txt') })
    expect([place.read('a.txt'), place.read(`${SIDE}/a.txt`)]).toEqual(['x\n', 'side\n'])

    folders[0] = SIDE
    place.write('.claude/worktrees/another-session/a.txt', 'other\n')
    expect(await read('a.txt')).toContain('│side')
    place.write('.claude/worktrees/agent-1/a.txt', 'sub-agent\n')
    expect(await read('a.txt')).toContain('absolute path')
  })
})

test("--root overrides the client's roots, and other clients are not asked about worktrees", async () => {
  const place = workspace({ 'a.txt': 'main\n', [`${SIDE}/a.txt`]: 'side\n', '../two/a.txt': 'two\n' })
  const { call } = await place.connect({ args: ['--root', '.'], roots: rootsOf(place, ['../two']) })
  expect(await call('hashline_read', { path: 'a.txt' })).toContain('│main')
  expect(await call('hashline_read', { path: '../two/a.txt' })).toContain('[E_ACCESS]')
})

test('a client that fails to list its roots is refused, unless it has no such method', async () => {
  let code = ProtocolErrorCode.InternalError
  const { call } = await workspace({ 'a.txt': 'main\n' }).connect({
    roots() {
      throw new ProtocolError(code, 'Not now')
    },
  })
  expect(await call('hashline_read', { path: 'a.txt' })).toMatch(/Not now.*--root/)
  code = ProtocolErrorCode.MethodNotFound
  expect(await call('hashline_read', { path: 'a.txt' })).toContain('│main')
})
