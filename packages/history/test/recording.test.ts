import { spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { historyRoot } from '../src/index.ts'
import { createScratch, numbered } from './scratch.ts'

const codesOf = ({ notes }) => notes.map(({ code }) => code)

describe('what is covered', () => {
  test.each([
    ['an edit, a creation and a deletion', 'echo more >> a; echo new > c; rm dir/b', ['a', '+c', '-dir/b']],
    ['a mode and a link', 'chmod +x a; ln -s a link', ['a', '+link']],
    ['a rename', 'mv a z', ['a>z']],
    ['a rename of a file that was rewritten', 'sed -i.bak s/line\\ 2/two/ a; rm a.bak; mv a z', ['a>z']],
    ["a folder's rename", 'mv dir other', ['dir/b>other/b']],
    ['nothing for a file that was only touched or saved again', 'touch a; cp dir/b tmp; mv tmp dir/b', []],
    ['nothing for ignored files', 'echo more >> x.log; echo new > y.log; echo new > build/new', []],
    ['no creation for what stopped being ignored', ': > .gitignore', ['.gitignore']],
    [
      'no deletion for what became ignored, but its last edit',
      'printf "a\\ndir\\n" >> .gitignore; echo more >> a',
      ['.gitignore', 'a'],
    ],
    [
      'a rename for what was moved out from under a rule',
      'mv x.log x.txt; mv build kept',
      ['build/out>kept/out', 'x.log>x.txt'],
    ],
    ['a nested repository, without its own files', 'git init -q inner; echo new > inner/y.log', ['+inner/y.log']],
    ['no pipe', 'mkfifo pipe', []],
  ])('%s', async (_name, script, expected) => {
    const files = {
      a: numbered(9),
      'dir/b': 'b\n',
      '.gitignore': '*.log\nbuild\n',
      'x.log': 'log\n',
      'build/out': 'out\n',
    }
    const { run, history, folder, names } = createScratch(files)
    await run(script)
    expect(await names({ ids: (await history.log({ folder })).map(({ id }) => id) })).toEqual(expected)
  })

  test('a second write within one tick of the clock is seen', async () => {
    const { run, at, names } = createScratch({ a: 'one' })
    for (const text of ['two', 'six', 'ten']) {
      const turn = await run(() => (writeFileSync(at('a'), text), utimesSync(at('a'), 1, 1)))
      expect(await names(turn)).toEqual(['a'])
    }
  })

  test('a file that git starts to track is covered, though no name in the folder changed', async () => {
    const { run, sh, names } = createScratch({ '.gitignore': '*.log\n', 'x.log': 'log\n' })
    sh('git init -q; sleep 0.05')
    await run('git add -f x.log')
    expect(await names(await run('echo more >> x.log'))).toEqual(['x.log'])
  })

  test('an ignored file is watched once a file tool has written it', async () => {
    const { run, edit, names } = createScratch({ '.gitignore': '.env*\n', '.env': 'A=1\n', '.env2': 'A=1\n' })
    expect(await names(await run('echo B=2 >> .env', { paths: ['.env'] }))).toEqual(['.env'])
    await edit('.env2', 'A=1', 'A=2')
    await run('true')
    expect(await names(await run('rm .env; echo C=3 >> .env2'))).toEqual(['-.env', '.env2'])
  })

  test("the repository's root is recorded, unless it ignores the working folder", () => {
    const { sh, at, folder } = createScratch({ '.gitignore': 'out\n', 'src/deep/a': '', 'out/deep/a': '' })
    expect(historyRoot(at('src'))).toBe(at('src'))
    sh('git init -q')
    expect([historyRoot(at('src/deep')), historyRoot(at('out/deep'))]).toEqual([folder, at('out/deep')])
  })

  test('a store inside the folder is left out', async () => {
    const { open, at, callOf, write } = createScratch()
    const [{ history }, call] = [open(at('state.db')), callOf()]
    await history.begin(call)
    write({ a: 'new' })
    expect((await history.end(call)).changes).toMatchObject([{ files: [{ after: { path: at('a') } }] }])
  })

  test('a moved HEAD is noted', async () => {
    const { run, sh, history } = createScratch({ a: 'one\n' })
    sh('git init -qb main; git add .; git commit -qm one; git pack-refs --all')
    const total = await history.total(await run('git checkout -qb topic'))
    expect(total).toMatchObject({
      isWhole: true,
      notes: [{ message: expect.stringMatching(/from main \(\w{10}\) to topic/) }],
    })
  })
})

describe('whose it is', () => {
  test('a call may begin and end in different processes, and what changed between calls is apart', async () => {
    const { open, callOf, write, history, folder, names, run } = createScratch({ a: 'a\n' })
    await run('true')
    write({ mine: 'a person wrote this\n' })
    const call = callOf({ turn: 'turn', conversation: 'talk' })
    await open().history.begin(call)
    expect(await history.running(folder)).toEqual([call])
    write({ a: 'changed\n' })
    await open().history.end(call)
    expect((await history.log({ folder })).map(({ kind, author }) => [kind, author])).toEqual([
      ['command', 'agent'],
      ['outside', 'outside'],
    ])
    expect([await names({ conversation: 'talk' }), await history.running(folder)]).toEqual([['a'], []])
  })

  test("Hashline's edits appear once, in their place among a command's", async () => {
    const { run, sh, edit, history, folder, names, read } = createScratch({ a: numbered(9) })
    const turn = await run(
      async () => {
        sh('echo first >> a')
        await edit('a', 'line 1', 'edited')
        sh('echo last >> a')
      },
      { adopts: ['cli:'] },
    )
    const log = await history.log({ folder })
    expect(log.map(({ kind }) => kind)).toEqual(['command', 'edit', 'command'])
    const [file] = (await history.total(turn)).files
    expect(file.hunks.map(({ changes }) => changes)).toEqual([[log[1].id], [log[2].id, log[0].id]])
    expect(await names(turn)).toEqual(['a'])
    await history.revert(turn)
    expect(read('a')).toBe(numbered(9))
  })

  test("another agent's edit is not the command's", async () => {
    const { run, edit, write, names } = createScratch({ a: 'a\n' })
    const turn = await run(async () => (await edit('a', 'a', 'A', { agent: 'other' }), write({ b: 'b' })), {
      adopts: ['cli:'],
    })
    expect(await names(turn)).toEqual(['+b'])
  })

  test('an edit that is half written during a scan still appears once', async () => {
    const { store, history, at, write, run, folder } = createScratch({ a: 'old\n' })
    const side = (text) => ({
      path: at('a'),
      type: 'file',
      hash: store.changes.hash(Buffer.from(text)),
      size: text.length,
    })
    const change = {
      id: 'edit',
      kind: 'edit',
      author: 'other',
      time: 1,
      label: '',
      files: [{ before: side('old\n'), after: side('new\n'), hunks: [] }],
    }
    await run(async () => {
      await store.changes.put({ ...change, unfinished: { direction: 'forward', versions: {} } }, [])
      write({ a: 'new\n' })
    })
    await run(() => store.changes.put(change, []))
    expect((await history.log({ folder })).map(({ id }) => id)).toEqual(['edit'])
  })

  test("what changes during a wait for approval is nobody's", async () => {
    for (const paths of [undefined, ['a', 'b']]) {
      const { history, callOf, write, names } = createScratch()
      const call = callOf({ paths })
      await history.begin(call)
      await history.pause(call)
      write({ a: 'by a person' })
      await history.resume(call)
      write({ b: 'by the call' })
      await history.end(call)
      expect(await names({ ids: [call.id] })).toEqual(['+b'])
    }
  })

  test('a wait that the host tells of only at the end is left out by timestamps', async () => {
    const { history, callOf, sh, names } = createScratch({ 'mine/a': 'a', 'dir/b': 'b', c: 'c' })
    const call = callOf()
    sh('sleep 0.05')
    await history.begin(call)
    sh('rm mine/a; echo new > mine/new; sleep 0.05')
    const ranFrom = Date.now()
    sh('sleep 0.05; mv dir moved; rm c')
    await history.end({ ...call, ranFrom })
    expect(await names({ ids: [call.id] })).toEqual(['-c', 'dir/b>moved/b'])
  })

  test("what changes while two conversations overlap is nobody's, and both totals say that they are short", async () => {
    const { history, callOf, write, names } = createScratch()
    const [one, two] = [callOf(), callOf()]
    await history.begin(one)
    write({ early: '1' })
    await history.begin(two)
    write({ shared: '2' })
    await history.end(one)
    write({ late: '3' })
    await history.end(two)
    for (const [{ id }, expected] of [
      [one, ['+early']],
      [two, ['+late']],
    ]) {
      expect(await names({ ids: [id] })).toEqual(expected)
      expect(await history.total({ ids: [id] })).toMatchObject({ isWhole: false, notes: [{ code: 'overlap' }] })
    }
  })

  test("a file tool's write is its own, even if another conversation's scan meets it first", async () => {
    const { history, callOf, write, names, run, folder } = createScratch({ a: 'a' })
    const tool = callOf({ paths: ['a'] })
    await history.begin(tool)
    const shell = await run(() => write({ a: 'by the tool', b: 'by the shell' }))
    await history.end(tool)
    await run('true')
    expect([await names({ ids: [tool.id] }), await names(shell)]).toEqual([['a'], ['+b']])
    expect(await history.log({ folder })).toHaveLength(2)
  })

  test('a call that was denied, and never ends, does not own what a person did meanwhile', async () => {
    const { history, callOf, write, names, run, folder } = createScratch()
    const ids = { turn: 'turn', conversation: 'talk' }
    await history.begin(callOf(ids))
    write({ mine: 'by a person' })
    const turn = await run('echo > theirs', ids)
    await history.endTurn({ folder, conversation: 'talk' })
    expect([await names(turn), (await history.total(turn)).isWhole, await history.running(folder)]).toEqual([
      ['+theirs'],
      false,
      [],
    ])
  })

  test('a call whose process died, or that has long been silent, is not running', async () => {
    const { history, callOf, folder, run, names } = createScratch()
    await history.begin(callOf({ pid: spawnSync('true').pid }))
    await history.begin(callOf())
    expect(await history.running(folder)).toHaveLength(1)
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 16 * 60_000 })
    onTestFinished(() => void vi.useRealTimers())
    expect(await names(await run('echo > a'))).toEqual(['+a'])
  })

  test('the turn of a call that was killed says where its changes are', async () => {
    const { history, callOf, folder, write } = createScratch()
    const call = callOf({ pid: spawnSync('true').pid })
    await history.begin(call)
    write({ a: 'half done' })
    const [{ id }] = (await history.snapshot(folder)).changes
    expect((await history.total({ ids: [call.id] })).notes).toMatchObject([{ message: expect.stringContaining(id) }])
  })

  test('a change in a nested folder that is recorded by itself appears once', async () => {
    const { run, at, history, folder } = createScratch({ 'inner/a': 'a\n' })
    await run('true')
    await run('echo more >> inner/a', { folder: at('inner') })
    await run('true')
    expect(await history.log({ folder })).toHaveLength(1)
  })
})

describe('limits and failures', () => {
  test.each([{ maxFiles: 2 }, { maxBytes: 5 }])(
    'a folder past %j gets one notice, and file tools are still recorded',
    async (limits) => {
      const { history, callOf, run, names } = createScratch({ a: 'aa', b: 'bb', c: 'cc' }, { limits })
      const ids = { turn: 'turn', conversation: 'talk' }
      const call = callOf(ids)
      expect([codesOf(await history.begin(call)), codesOf(await history.end(call))]).toEqual([['too-many-files'], []])
      const turn = await run('echo more >> a', { ...ids, paths: ['a'] })
      expect([await names(turn), codesOf(await history.total(turn))]).toEqual([['a'], ['too-many-files']])
    },
  )

  test('a file that is too large is named, even if its size stays', async () => {
    const { run, history } = createScratch({ big: 'x'.repeat(20) }, { limits: { maxFileBytes: 10 } })
    const total = await history.total(await run('sleep 0.02; printf y | dd of=big conv=notrunc'))
    expect(total).toMatchObject({ isWhole: false, files: [{ isKept: false }], notes: [{ code: 'not-kept' }] })
  })

  test('a store that fails stops no call, and says so', async () => {
    const { open, root, callOf } = createScratch()
    mkdirSync(join(root, 'folder'))
    const { history } = open(join(root, 'folder'))
    expect([codesOf(await history.begin(callOf())), codesOf(await history.end(callOf()))]).toEqual([
      ['not-recorded'],
      ['not-recorded'],
    ])
  })

  test('a file that was forgotten is not taken for a new one, and the call says that it is short', async () => {
    const { run, store, at, history, names } = createScratch({ a: 'a', b: 'b' })
    expect(await history.total(await run(() => store.forget(at('a'))))).toMatchObject({ isWhole: false, files: [] })
    expect(await names(await run('rm b'))).toEqual(['-b'])
  })

  test.runIf(process.platform === 'linux')('a name that is not UTF-8 is said to be unseen', async () => {
    const { run, history, at } = createScratch()
    const name = Buffer.concat([Buffer.from(at('caf')), Buffer.of(0xe9)])
    expect(codesOf(await history.total(await run(() => writeFileSync(name, 'text'))))).toEqual(['not-recorded'])
    expect(codesOf(await history.total(await run(() => rmSync(name))))).toEqual(['not-recorded'])
  })

  test("a turn's cost on disk follows what it changed", async () => {
    const text = Array.from({ length: 40_000 }, (_, index) => `${Math.sin(index)}\n`).join('')
    const { run, store, statePath } = createScratch({ big: text })
    for (let turn = 0; turn < 10; turn++) await run(`sed -i.bak "1s/^/${turn}/" big; rm big.bak; echo ${turn} >> big`)
    store.close()
    expect(statSync(statePath).size).toBeLessThan(1.2 * text.length)
  })

  test('on another machine only file tools are recorded, and the local disk is never written for them', async () => {
    const { history, callOf, at } = createScratch({ a: 'new\n' })
    const files = [{ path: at('a'), before: Buffer.from('old\n'), after: Buffer.from('new\n') }]
    await history.record(callOf({ turn: 'turn' }), files, { isRemote: true })
    await history.record(callOf({ turn: 'turn' }), [], { isRemote: true })
    expect(await history.total({ ids: ['turn'] })).toMatchObject({
      added: 1,
      isWhole: false,
      notes: [{ code: 'remote' }],
    })
    await expect(history.revert({ ids: ['turn'] })).rejects.toThrow('another machine')
  })
})
