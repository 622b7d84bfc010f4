import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { anchorOf, createBareHost, replaceRow } from '@hashline/testkit'
import { expect, onTestFinished, test } from 'vitest'
import * as plugin from '../dist/host/index.js'
import { contentOf } from './setup.ts'

async function boot(stateFolder) {
  const folder = mkdtempSync(join(tmpdir(), 'hashline-bare-'))
  writeFileSync(join(folder, 'a.txt'), 'a\n')
  const host = await createBareHost(folder)
  const fiber = await host.ctx.plugin(plugin, { statePath: join(folder, stateFolder, 'state.db') })
  onTestFinished(async () => {
    await fiber.dispose()
    rmSync(folder, { recursive: true })
  })
  const edit = replaceRow('a.txt', await host.call('hashline_read', { path: 'a.txt' }), 'a', 'x')
  return { folder, host, edit }
}

test('works on a context with only tools, fs and systemPrompt, and offers no escalation there', async () => {
  const { folder, host, edit } = await boot('state')
  expect(await host.call('replace', { ...edit, justification: 'x' })).toContain('Unknown field "justification"')
  expect(await host.call('replace', edit)).not.toContain('Warnings')
  expect(contentOf(folder, 'a.txt')).toBe('x\n')
})

test('a state path that cannot be written stops neither the plugin nor the edit', async () => {
  const { folder, host, edit } = await boot('a.txt')
  expect(await host.call('replace', edit)).toContain('[E_UNDO_UNAVAILABLE]')
  await host.call('undo_last_replace', { path: 'a.txt' })
  expect(contentOf(folder, 'a.txt')).toBe('a\n')
})

test('a host that writes only text refuses to edit a file that is not UTF-8', async () => {
  const { folder, host } = await boot('state')
  writeFileSync(join(folder, 'latin.txt'), 'a\ncafé\n', 'latin1')
  const page = await host.call('hashline_read', { path: 'latin.txt' })
  expect(await host.call('replace', replaceRow('latin.txt', page, 'a', 'x'))).toContain('[E_NOT_UTF8]')
})

test('a write that fails is rolled back with the rest of its change, even once the call is stopped', async () => {
  const { folder, host } = await boot('state')
  for (const name of ['b.txt', 'c.txt']) writeFileSync(join(folder, name), 'a\n')
  await host.call('hashline_grep', { pattern: 'a', glob: '*.txt' })
  const contents = () => ['a.txt', 'b.txt', 'c.txt'].map((name) => contentOf(folder, name)).join('')
  const edits = ['a.txt', 'b.txt', 'c.txt'].map((path) => ({ path, old: 'a', text: 'x', all: true }))
  const stop = new AbortController()
  host.ctx.on('fs/write-intent', (target, _exec, next) => {
    if (!target.displayPath.endsWith('b.txt') || stop.signal.aborted) return next()
    stop.abort()
    throw new Error('the disk is full')
  })
  await host.ctx.tools.execute({ name: 'hashline_edit', arguments: { edits }, callId: 'one', signal: stop.signal })
  expect([stop.signal.aborted, contents()]).toEqual([true, 'a\na\na\n'])
  await host.call('hashline_edit', { edits })
  expect(contents()).toBe('x\nx\nx\n')
})

test('a call that was previewed writes that diff or nothing', async () => {
  const { folder, host, edit } = await boot('state')
  await host.call('replace', edit)
  const previews = []
  host.ctx.on('tools/pre-execute', async (exec, next) => {
    if (exec.standsFor) return next()
    previews.push(await host.ctx.get('hashlinePreview').preview(exec))
    // While the person looks at the undo of one edit, another lands.
    if (previews.length === 1) {
      await host.call('replace', replaceRow('a.txt', await host.call('hashline_read', { path: 'a.txt' }), 'x', 'y'))
    }
    return next()
  })
  expect(await host.call('undo_last_replace', { path: 'a.txt' })).toContain('while this call waited for approval')
  expect(await host.call('replace', edit)).toContain('[E_STALE_ANCHOR]')
  expect(previews.map((diff) => diff?.hunks)).toEqual([
    [{ line: 1, removed: ['x'], added: ['a'] }],
    undefined,
    [{ line: 1, removed: ['x'], added: ['y'] }],
    undefined,
  ])
  expect(contentOf(folder, 'a.txt')).toBe('y\n')
})

/** Has a hook do this with the preview service before each writing call runs. */
function beforeWrites({ ctx }, action) {
  ctx.on('tools/pre-execute', async (exec, next) => {
    const service = ctx.get('hashlinePreview')
    const offer = await service.propose(exec)
    if (offer) await action(offer, service, exec)
    return next()
  })
}

test('a call whose preview failed writes nothing, though it could by the time it runs', async () => {
  const { folder, host, edit } = await boot('state')
  const offers = []
  beforeWrites(host, async (offer) => {
    if (offers.push(offer) === 1) await host.call('replace', edit)
  })
  expect(await host.call('undo_last_replace', { path: 'a.txt' })).toContain('could not be shown for approval')
  expect(offers[0]).toEqual({ refusal: expect.stringContaining('E_NOTHING_TO_UNDO') })
  expect(contentOf(folder, 'a.txt')).toBe('x\n')
})

test('a proposal is current until its lines change, and only its accepted hunks are written', async () => {
  const { folder, host, edit } = await boot('state')
  writeFileSync(join(folder, 'b.txt'), 'one\nkeep\ntwo\n')
  const page = await host.call('hashline_read', { path: 'b.txt' })
  const edits = ['one', 'two'].map((line) => ({ from: anchorOf(page, line), text: line.toUpperCase() }))
  const answers = []
  beforeWrites(host, async ({ proposal }, service, exec) => {
    if (exec.name === 'replace') {
      writeFileSync(join(folder, 'a.txt'), 'mine\n')
      return void answers.push(await service.isCurrent(exec))
    }
    answers.push(await service.isCurrent(exec), service.accept(exec, [proposal.files[0].hunks[1].id]))
  })
  expect(await host.call('hashline_edit', { path: 'b.txt', edits })).toMatch(/left out|not written/i)
  expect([answers, contentOf(folder, 'b.txt')]).toEqual([[true, true], 'one\nkeep\nTWO\n'])
  expect(await host.call('replace', edit)).toMatch(/E_STALE_ANCHOR[^]*│mine/)
  expect(answers.at(-1)).toBe(false)
  expect(host.ctx.get('hashlinePreview').accept({ name: 'replace' }, [])).toBe(false)
})

test('a large file that is not ASCII keeps its other bytes, and its undo steps over a restart', async () => {
  const { folder, host } = await boot('state')
  const content = `\uFEFF${Array.from({ length: 20_000 }, (_, i) => `第${i}行 😀\r\n`).join('')}`
  writeFileSync(join(folder, 'big.txt'), content)
  let expected = content
  for (const line of [19_999, 10_000, 0]) {
    const page = await host.call('hashline_read', { path: 'big.txt', offset: line + 1, limit: 1 })
    await host.call('replace', replaceRow('big.txt', page, `第${line}行 😀`, '改\n了'))
    expected = expected.replace(`第${line}行 😀`, '改\r\n了')
  }
  expect(contentOf(folder, 'big.txt') === expected).toBe(true)

  const restarted = await createBareHost(folder)
  const fiber = await restarted.ctx.plugin(plugin, { statePath: join(folder, 'state', 'state.db') })
  for (let step = 0; step < 3; step++) await restarted.call('undo_last_replace', { path: 'big.txt' })
  await fiber.dispose()
  expect(contentOf(folder, 'big.txt') === content).toBe(true)
})

test('rows that were cut do not count as seen when a later call of the step has the same id', async () => {
  const { folder, host } = await boot('state')
  writeFileSync(join(folder, 'b.txt'), 'b\n')
  const agent = { session: { header: { id: 'one', cwd: folder } } }
  const log = (type, data) => host.ctx.emit('session/event', agent.session, { type, data })
  async function read(path, deliver) {
    const exec = { name: 'hashline_read', arguments: { path }, callId: 'same', agent, signal: AbortSignal.any([]) }
    const [{ text }] = (await host.ctx.tools.execute(exec)).content
    log('tool/result', { message: { source: { callId: 'same' }, content: [{ type: 'text', text: deliver(text) }] } })
    return text
  }
  log('step/start')
  const cut = await read('a.txt', () => '[pruned]')
  const whole = await read('b.txt', (text) => text)
  log('step/start')
  log('assistant/message')
  expect(await host.call('replace', replaceRow('a.txt', cut, 'a', 'x'), agent)).toContain('[E_RANGE_STALE]')
  expect(await host.call('replace', replaceRow('b.txt', whole, 'b', 'x'), agent)).toContain('Successfully')
})
