import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openSqliteStore } from '@hashline/store'
import { anchorOf, createBareHost, replaceRow } from '@hashline/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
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

/** Until the test ends, a method of DSH's file service goes through `wrapper`, which gets the real one first. */
function wrap({ ctx }, name, wrapper) {
  const prototype = Object.getPrototypeOf(ctx.fs)
  const real = prototype[name]
  prototype[name] = function (...args) {
    return wrapper(() => real.apply(this, args), ...args)
  }
  onTestFinished(() => void (prototype[name] = real))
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

test('nothing is written if DSH fails to say that it may be', async () => {
  const { folder, host, edit } = await boot('state')
  wrap(host, 'editText', () => Promise.reject(new Error('the policy cannot be read')))
  expect(await host.call('replace', edit)).toMatch(/E_ACCESS.*the policy cannot be read/)
  expect(contentOf(folder, 'a.txt')).toBe('a\n')
})

test('a link that is turned to another file while the hooks run stops the write', async () => {
  const { folder, host, edit } = await boot('state')
  writeFileSync(join(folder, 'b.txt'), 'a\n')
  symlinkSync('a.txt', join(folder, 'link'))
  host.ctx.on('tools/pre-execute', ({ name }, next) => {
    if (name === 'edit') {
      rmSync(join(folder, 'link'))
      symlinkSync('b.txt', join(folder, 'link'))
    }
    return next()
  })
  expect(await host.call('replace', { ...edit, path: 'link' })).toContain('now leads to another file')
  expect([contentOf(folder, 'a.txt'), contentOf(folder, 'b.txt')]).toEqual(['a\n', 'a\n'])
})

test('DSH resolves a folder that is moved, and not each file in it again and again', async () => {
  const { folder, host } = await boot('state')
  mkdirSync(join(folder, 'old'))
  for (let file = 0; file < 100; file++) writeFileSync(join(folder, `old/${file}`), '')
  let resolved = 0
  wrap(host, 'resolve', (real) => (resolved++, real()))
  await host.call('hashline_edit', { edits: [{ path: 'old', rename_to: 'new' }] })
  expect(readdirSync(join(folder, 'new'))).toHaveLength(100)
  await host.call('undo_last_replace', { path: 'new/0' })
  expect(readdirSync(join(folder, 'old'))).toHaveLength(100)
  expect(resolved).toBeLessThan(50)
})

test("a write waits for one of DSH's own, which would overwrite it", async () => {
  const { folder, host, edit } = await boot('state')
  const { fs } = host.ctx
  const target = await fs.resolve('a.txt')
  const builtinWrite = () => sleep(100).then(() => writeFileSync(target.targetKey, 'a\nb\n'))
  const writes = []
  // DSH's write checks the file just after the sandbox has cleared ours.
  wrap(host, 'editText', (real) =>
    real().finally(() => void (writes[0] ??= fs.withLock(target.targetKey, builtinWrite))),
  )
  await host.call('replace', edit)
  await Promise.all(writes)
  expect(contentOf(folder, 'a.txt')).toBe('x\nb\n')
})

test('no hook, and no listener to a write, runs while the files are locked', async () => {
  const { folder, host, edit } = await boot('state')
  const other = { session: { header: { id: 'other', cwd: folder } } }
  const reads = []
  const readMeanwhile = async () => reads.push(await host.call('hashline_read', { path: 'a.txt' }, other))
  host.ctx.on('tools/pre-execute', async (exec, next) => {
    if (exec.standsFor && !exec.agent) await readMeanwhile()
    return next()
  })
  host.ctx.on('fs/write-intent', async (_target, _exec, next) => (await readMeanwhile()) && next())
  await host.call('replace', edit)
  expect([reads.length, contentOf(folder, 'a.txt')]).toEqual([3, 'x\n'])
})

test("a change is logged under its session's id and its call's", async () => {
  const { folder, host } = await boot('state')
  const agent = { session: { header: { id: 'one', cwd: folder } } }
  await host.call('hashline_edit', { path: 'b.txt', edits: [{ text: 'b' }] }, agent)
  const store = openSqliteStore(join(folder, 'state/state.db'))
  const [id] = await store.changes.idsOf([join(realpathSync(folder), 'b.txt')], 1)
  expect((await store.changes.get(id)).callId).toBe('one:call_1')
  store.close()
})

test('a write that fails is rolled back with the rest of its change, even once the call is stopped', async () => {
  const { folder, host } = await boot('state')
  for (const name of ['b.txt', 'c.txt']) writeFileSync(join(folder, name), 'a\n')
  await host.call('hashline_grep', { pattern: 'a', glob: '*.txt' })
  const contents = () => ['a.txt', 'b.txt', 'c.txt'].map((name) => contentOf(folder, name)).join('')
  const edits = ['a.txt', 'b.txt', 'c.txt'].map((path) => ({ path, old: 'a', text: 'x', all: true }))
  const stop = new AbortController()
  let turns = 0
  wrap(host, 'withLock', async (real, key) => {
    // Two questions to the sandbox, and then the write.
    if (!key.endsWith('c.txt') || ++turns !== 3) return real()
    await vi.waitUntil(() => contents() === 'x\nx\na\n', 10_000)
    stop.abort()
    throw new Error('the disk is gone')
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
  expect(await host.call('undo_last_replace', { path: 'a.txt' })).toContain('[E_UNDO_STALE]')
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

test('on another machine, the undo of a new file is not shown as its deletion', async () => {
  const { host } = await boot('state')
  await host.call('hashline_edit', { path: 'b.txt', edits: [{ text: 'b' }] })
  wrap(host, 'stat', async (real) => {
    const info = await real()
    return info?.type === 'directory' ? { ...info, version: 'remote' } : info
  })
  const statuses = []
  beforeWrites(host, ({ proposal }) => statuses.push(proposal.files[0].status))
  const exec = { name: 'undo_last_replace', arguments: { path: 'b.txt' }, callId: 'one', signal: AbortSignal.any([]) }
  const { value } = await host.ctx.tools.execute(exec)
  expect(value.text).toContain('it is now empty')
  expect([...statuses, value.card.files[0].status]).toEqual(['modified', 'modified'])
})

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
      return void answers.push(await service.dryRun(exec), await service.isCurrent(exec))
    }
    answers.push(await service.isCurrent(exec))
    answers.push((await service.dryRun(exec)).diff.added, service.accept(exec, [proposal.files[0].hunks[1].id]))
  })
  expect(await host.call('hashline_edit', { path: 'b.txt', edits })).toMatch(/left out|not written/i)
  expect([answers, contentOf(folder, 'b.txt')]).toEqual([[true, 2, true], 'one\nkeep\nTWO\n'])
  expect(await host.call('replace', edit)).toMatch(/E_STALE_ANCHOR[^]*│mine/)
  expect(answers.slice(3)).toEqual([undefined, false])
  expect(host.ctx.get('hashlinePreview').accept({ name: 'replace' }, [])).toBe(false)
})

test.each([
  [0, { 'a.txt': 'x\n' }],
  [1, { 'b.txt': 'a\n' }],
])('of a file that is edited and renamed, part %i can be allowed alone', async (part, expected) => {
  const { folder, host } = await boot('state')
  beforeWrites(host, ({ proposal }, service, exec) => service.accept(exec, [proposal.files[part].hunks[0].id]))
  await host.call('hashline_edit', { path: 'a.txt', edits: [{ old: 'a', text: 'x' }, { rename_to: 'b.txt' }] })
  const names = readdirSync(folder).filter((name) => name !== 'state')
  expect(Object.fromEntries(names.map((name) => [name, contentOf(folder, name)]))).toEqual(expected)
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
