import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { addFileTools, createBareHost } from '@hashline/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { changesOf } from '../src/host/preview/changes.ts'
import { previewCall } from '../src/host/preview/preview.ts'

async function boot(files = {}, options = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hashline-changes-')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const host = await createBareHost(folder)
  await addFileTools(host, options)
  const agent = { session: { header: { cwd: folder } } }
  return {
    ctx: host.ctx,
    path: join(folder, 'a.txt'),
    foresee: (name, args) => changesOf(host.ctx, { name, arguments: args, agent }),
    call: (name, args) => host.call(name, args, agent),
  }
}

describe("beside DSH's real tools", () => {
  test('a file that the agent must read first is refused, with the change still worked out', async () => {
    const { path, foresee, call } = await boot({ 'a.txt': 'one\n' }, { mustReadFirst: true })
    const edit = { file_path: path, old_string: 'one', new_string: 'two' }
    const write = { file_path: path, content: 'two\n' }
    expect(await foresee('edit', edit)).toMatchObject({
      refusal: expect.stringContaining('requires reading'),
      files: [{ after: 'two\n' }],
    })
    expect((await foresee('write', write)).refusal).toContain('has not read')

    await call('read', { file_path: path })
    const changes = await foresee('edit', edit)
    expect([changes.refusal, (await changes.freshness()).state]).toEqual([undefined, 'fresh'])

    writeFileSync(path, 'one\nmine\n')
    expect((await changes.freshness()).state).toBe('outdated')
    expect((await foresee('write', write)).refusal).toContain('has changed since')
    expect(await call('write', write)).toMatch(/^Error/)
  })

  test('with no such policy, an allowed call still writes nothing over a file that changed meanwhile', async () => {
    const { ctx, path, call } = await boot({ 'a.txt': 'one\n' })
    let meanwhile = () => writeFileSync(path, 'mine\n')
    ctx.on('tools/execute', async (exec, next) => {
      const changes = await changesOf(ctx, exec)
      meanwhile()
      await changes.allow([])
      return next()
    })
    expect(await call('write', { file_path: path, content: 'two\n' })).toContain('changed while this call waited')
    expect(readFileSync(path, 'utf8')).toBe('mine\n')
    meanwhile = () => {}
    await call('write', { file_path: path, content: 'two\n' })
    expect(readFileSync(path, 'utf8')).toBe('two\n')
  })

  test('a folder is refused, and a call that writes nothing has no changes', async () => {
    const { path, foresee } = await boot()
    mkdirSync(path)
    expect((await foresee('write', { file_path: path, content: '' })).refusal).toContain('not a regular file')
    expect(await foresee('str_replace_editor', { command: 'view', path })).toBeUndefined()
    expect(await foresee('bash', { command: 'ls' })).toBeUndefined()
  })
})

test('a preview that hangs gives way to the arguments', async () => {
  const { ctx } = await boot()
  ctx.provide('hashlinePreview', { propose: () => new Promise(() => {}) })
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const preview = previewCall(ctx, { name: 'probe', arguments: { label: 'a' } })
  await vi.runOnlyPendingTimersAsync()
  expect(await preview).toEqual({ otherArguments: [['label', 'a']] })
})

describe('apply_patch', () => {
  async function patched(files, ...lines) {
    const input = ['*** Begin Patch', ...lines, '*** End Patch'].join('\n')
    const changes = await (await boot(files)).foresee('apply_patch', { input })
    return changes.refusal ?? Object.fromEntries(changes.files.map(({ path, after }) => [basename(path), after]))
  }

  test('adds, deletes, moves and updates in order', async () => {
    const files = { 'gone.txt': 'x\n', 'old.txt': '\uFEFFa\r\nb\r\nc' }
    const operations = [
      ['*** Add File: new.txt', '+one'],
      ['*** Update File: new.txt', '+two'],
      ['*** Delete File: gone.txt'],
      ['*** Update File: old.txt', '*** Move to: moved.txt', ' a', '-b', '+B'],
    ]
    expect(await patched(files, ...operations.flat())).toEqual({
      'new.txt': 'one\ntwo\n',
      'gone.txt': null,
      'old.txt': null,
      'moved.txt': 'a\r\nB\r\nc\r\n',
    })
  })

  test.each([
    ['after its landmark', 'f\nx\ng\nx\n', ['@@ g', '-x', '+y'], 'f\nx\ng\ny\n'],
    ['at the end', 'x\nx\n', ['-x', '+y', '*** End of File'], 'x\ny\n'],
    ['on an exact match before a loose one', '  x\nx\n', ['-x', '+y'], '  x\ny\n'],
    ['loosely, which rewrites its context too', '\t“a”\nx\n', [' "a"', '-x', '+y'], '"a"\ny\n'],
    ['without the blank line that ends it', 'x\nz\n', ['-x', '+y', ''], 'y\nz\n'],
  ])('places a hunk %s', async (_how, before, hunk, after) => {
    expect(await patched({ 'a.txt': before }, '*** Update File: a.txt', ...hunk)).toEqual({ 'a.txt': after })
  })

  test.each([
    [['*** Update File: a.txt', '-absent'], 'does not match'],
    [['*** Update File: a.txt', '@@', '@@', '-x'], 'empty hunk'],
    [['*** Update File: b.txt', '-x'], 'does not exist'],
    [['*** Update File: a.txt', '*** Move to: a.txt', '-x'], 'onto itself'],
    [['*** Add File: b.txt', 'no plus'], 'stray line'],
    [['--- a/a.txt'], 'does not start with a file'],
  ])('refuses %j', async (lines, cause) => {
    expect(await patched({ 'a.txt': 'x\n' }, ...lines)).toContain(cause)
  })
})
