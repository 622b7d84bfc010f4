import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { describe, expect, test } from 'vitest'
import { createScratch, numbered, treeOf } from './scratch.ts'

const FILES = {
  a: numbered(9),
  'dir/b': numbered(9, 'row'),
  'dir/deep/c': 'c\n',
  empty: '',
  binary: Buffer.of(0, 1, 255),
  crlf: 'a\r\nb\xe9',
}

/** Rewrites lines without `sed -i`, which differs between systems. */
const sed = (script, path) => `sed '${script}' ${path} > ../tmp; cat ../tmp > ${path}`

const SCRIPTS = [
  [
    'edits, a move, a deletion and a mode',
    `${sed('s/line 2/two/', 'a')}; mv dir/b moved; rm dir/deep/c; chmod 755 crlf`,
  ],
  ['a tree that was deleted', 'rm -r dir'],
  ['a tree that was created', 'mkdir -p x/y; echo new > x/y/z; : > x/nothing'],
  ["a folder's rename", 'mv dir other; echo more >> other/b'],
  ['a file that became a folder', 'mv a tmp; mkdir a; mv tmp a/a'],
  ['a folder that became a file', 'rm -r dir; echo file > dir'],
  ['a folder that became a link', 'mv dir real; ln -s real dir'],
  ['a file that became a link', 'rm a; ln -s crlf a'],
  ['a swap', 'mv a tmp; mv dir/b a; mv tmp dir/b'],
  ['binary and empty files', 'head -c 3000 /dev/urandom >> binary; rm empty; printf "\\0" > new; printf "\\0" >> a'],
  ['line endings and a last line with none', 'printf "\\r\\nc" >> crlf; printf end >> a'],
  [
    'odd names',
    `echo 1 > 'with space'; echo 2 > 'q"uote\\'; echo 3 > 茶; mv a 'new\nline'; : > 'no thing'; chmod +x crlf; mv crlf 't\tab'`,
  ],
]

describe.each(SCRIPTS)('%s', (_name, script) => {
  test('is reverted, and redone', async () => {
    const { run, history, tree, folder } = createScratch(FILES)
    const before = tree()
    const turn = await run(script)
    const after = tree()
    expect((await history.revert(turn, { dryRun: true })).files.length).toBeGreaterThan(0)
    expect(tree()).toEqual(after)
    const { change } = await history.revert(turn)
    expect(tree()).toEqual(before)
    expect((await history.revert(turn)).change).toBeUndefined()
    await history.revert({ ids: [change.id] })
    expect(tree()).toEqual(after)
    await history.snapshot(folder)
    expect((await history.log({ folder })).map(({ kind }) => kind)).toEqual(['revert', 'revert', 'command'])
  })

  test('gives a diff that git applies', async () => {
    const { run, history, tree, folder, root, sh } = createScratch(FILES)
    cpSync(folder, join(root, 'copy'), { recursive: true })
    const { patch, notes } = await history.patch(await run(script))
    sh('cd ../copy; git apply --whitespace=nowarn', patch)
    const filesOf = (all) => Object.entries(all).filter(([name]) => !name.endsWith('/'))
    expect([filesOf(treeOf(join(root, 'copy'))), notes]).toEqual([filesOf(tree()), []])
  })
})

test('later work stays: lines next to the change, a rename, a mode, and a file in a created folder', async () => {
  const { run, history, sh, read, tree } = createScratch(FILES)
  const turn = await run(`${sed('s/line 9/nine/', 'a')}; chmod 755 a; mkdir new; echo > new/theirs`)
  sh('echo mine >> a; chmod go-r a; mv a z; echo > new/mine')
  await history.revert(turn)
  expect(read('z')).toBe(`${numbered(9)}mine\n`)
  expect([tree().z.slice(0, 3), tree().a, tree()['new/theirs'], read('new/mine')]).toEqual([
    '600',
    undefined,
    undefined,
    '\n',
  ])
})

test("a turn's total and its revert leave out a person's edit between its calls", async () => {
  const { run, history, sh, read } = createScratch(FILES)
  await run(sed('s/line 1/one/', 'a'), { turn: 'turn' })
  sh(sed('s/line 5/mine/', 'a'))
  const turn = await run(sed('s/line 9/nine/', 'a'), { turn: 'turn' })
  expect(await history.total(turn, { lines: true })).toMatchObject({
    added: 2,
    isWhole: true,
    files: [{ lines: { before: expect.arrayContaining(['line 1', 'mine', 'line 9']) } }],
  })
  await history.revert(turn)
  expect(read('a')).toBe(numbered(9).replace('line 5', 'mine'))
})

test('one hunk is reverted by its id, is marked, and is restored; the rest can follow', async () => {
  const { run, history, read } = createScratch(FILES)
  const turn = await run(sed('s/line 1/one/; s/line 9/nine/', 'a'))
  const hunks = async () => (await history.total(turn)).files[0].hunks
  const parts = [(await hunks())[1].id]
  const { change } = await history.revert(turn, { parts })
  expect(read('a')).toBe(numbered(9).replace('line 1', 'one'))
  expect((await hunks()).map(({ revertedBy }) => revertedBy)).toEqual([undefined, change.id])
  await history.revert({ ids: [change.id.slice(0, 8)] })
  expect([read('a').includes('nine'), (await hunks())[1].revertedBy]).toEqual([true, undefined])
  await history.revert(turn, { parts })
  await history.revert(turn)
  expect(read('a')).toBe(numbered(9))
})

test('the start of a random id selects its turn, but turn 1 is never turn 10', async () => {
  const { run, names } = createScratch()
  await run('echo > a', { turn: '0123456789ab' })
  await run('echo > b', { turn: 'talk:10' })
  expect(await names({ ids: ['012345'] })).toEqual(['+a'])
  await expect(names({ ids: ['talk:1'] })).rejects.toThrow('no change or turn')
})

test('a command that deletes the whole project, from a folder inside it, is taken back', async () => {
  const { run, history, sh, at, tree } = createScratch(FILES)
  sh('git init -q')
  const before = tree()
  await history.revert(await run('cd ..; rm -rf work', { folder: at('dir') }))
  expect(tree()).toEqual(before)
})

test.each([
  ['an edit through one name', 'echo more >> a'],
  ['a mode', 'chmod +x a'],
  ['the deletion of both names', 'rm a twin'],
  ['a new name', 'ln a three'],
])('with hard links, %s is reverted and redone', async (_name, script) => {
  const { run, history, sh, tree } = createScratch(FILES)
  sh('ln a twin; sleep 0.05')
  const before = tree()
  const turn = await run(script)
  const after = tree()
  const { change } = await history.revert(turn)
  expect(tree()).toEqual(before)
  await history.revert({ ids: [change.id] })
  expect(tree()).toEqual(after)
})

test('a file that was moved in from elsewhere is not deleted unasked, and a folder that must stay is named', async () => {
  const { run, history, sh, read, at } = createScratch({ '.gitignore': '.env\n', 'dir/.env': 'secret', 'dir/a': 'a' })
  sh('echo precious > ../away; sleep 0.05')
  await expect(history.revert(await run('mv ../away here'))).rejects.toThrow('may be the only copy')
  expect(read('here')).toBe('precious\n')
  const { notes } = await history.revert(await run('mv dir other'))
  expect(notes).toMatchObject([{ code: 'folder-stays', message: expect.stringContaining(at('other')) }])
})

test.each(['sed -i.bak s/1/one/ a', 'mv a a.old; echo more >> a.old; echo new > a'])(
  'a backup that `%s` made is no stranger',
  async (script) => {
    const { run, history, sh, tree } = createScratch(FILES)
    sh('sleep 0.05')
    const before = tree()
    await history.revert(await run(script))
    expect(tree()).toEqual(before)
  },
)

test('a path is reverted alone, by its old name too', async () => {
  const { run, history, at, tree, read } = createScratch(FILES)
  const turn = await run('echo more >> a; mv dir other')
  await history.revert(turn, { paths: [at('dir/deep')] })
  expect(Object.keys(tree()).filter((name) => name.includes('/'))).toEqual([
    'dir/',
    'dir/deep/',
    'dir/deep/c',
    'other/',
    'other/b',
  ])
  expect(read('a')).toContain('more')
  await expect(history.revert(turn, { paths: [at('crlf')] })).rejects.toThrow('did not change')
})

describe('a clash', () => {
  test.each([
    ['the same line', sed('s/line 5/five/', 'a'), sed('s/five/mine/', 'a'), /a:5 has been changed/],
    ['a created file that was edited', 'echo new > new', 'echo mine >> new', /new was changed or moved/],
    ['a deleted file whose name was taken', 'rm a', 'echo mine > a', /another file has taken its place/],
    ['an edited file that was deleted', 'echo more >> a', 'rm a', /deleted since/],
    ["a moved file's old name being taken", 'mv a z', 'echo mine > a', /Something else is at .*a now/],
    ['a binary file', 'printf 1 >> binary', 'printf 2 >> binary', /binary has been changed/],
  ])(
    'over %s writes nothing, can be skipped, and can be overwritten and undone',
    async (_name, script, later, message) => {
      const { run, history, sh, tree } = createScratch(FILES)
      const start = tree()
      const turn = await run(`${script}; echo more >> dir/b`)
      sh(later)
      const mine = tree()
      await expect(history.revert(turn)).rejects.toThrow(message)
      expect((await history.revert(turn, { dryRun: true })).clashes).toMatchObject([{ canOverwrite: true }])
      expect(tree()).toEqual(mine)
      await history.revert(turn, { onClash: 'skip' })
      const skipped = { ...mine, 'dir/b': start['dir/b'] }
      expect(tree()).toEqual(skipped)
      const { change } = await history.revert(turn, { onClash: 'overwrite' })
      expect(tree()).toEqual(start)
      await history.revert({ ids: [change.id] })
      expect(tree()).toEqual(skipped)
    },
  )

  test('is overwritten only where it lies', async () => {
    const { run, history, sh, read } = createScratch(FILES)
    const turn = await run(sed('s/line 5/five/', 'a'))
    sh(sed('s/five/FIVE/; s/line 1/mine/', 'a'))
    await history.revert(turn, { onClash: 'overwrite' })
    expect(read('a')).toBe(numbered(9).replace('line 1', 'mine'))
  })

  test.each([
    [
      'a folder that became a link, which is not written through',
      'rm dir/b',
      'mv dir ../away; ln -s ../away dir',
      'no longer a folder',
    ],
    ['a folder in the way', 'rm a', 'mkdir a; echo mine > a/mine', 'Something else'],
    ['a file that was too large to keep', 'head -c 999 /dev/zero >> a', 'true', 'too large'],
    ["git's own file", 'echo more >> .git/config', 'true', "git's own", ['.git/config']],
  ])('over %s cannot be overwritten', async (_name, script, later, message, paths?) => {
    const { run, history, sh, root } = createScratch({ ...FILES, '.git/config': '' }, { limits: { maxFileBytes: 500 } })
    const turn = await run(script, { paths })
    sh(later)
    const tree = () => Object.entries(treeOf(root)).filter(([name]) => !name.startsWith('state'))
    const mine = tree()
    await expect(history.revert(turn, { onClash: 'overwrite' })).rejects.toThrow(message)
    expect(tree()).toEqual(mine)
  })
})

test("several of Hashline's edits are taken back at once, past a formatter", async () => {
  const { edit, sh, history, read } = createScratch(FILES)
  await edit('a', 'line 1', 'one', { turn: 'turn' })
  sh(sed('s/line 5/  line 5/', 'a'))
  await edit('a', 'line 9', 'nine', { turn: 'turn' })
  await history.revert({ ids: ['turn'] })
  expect(read('a')).toBe(numbered(9).replace('line 5', '  line 5'))
})

test('an unknown id or hunk, a damaged record and damaged bytes are refused, and nothing is written', async () => {
  const { run, history, statePath, tree, open } = createScratch({ a: 'precious\n', b: 'b\n' })
  const [first, second] = [await run('rm a'), await run('rm b', { label: 'second call' })]
  await expect(history.revert({ ids: ['nothing'] })).rejects.toThrow('no change or turn')
  await expect(history.revert(first, { parts: ['nothing'] })).rejects.toThrow('no file or hunk')
  const database = new DatabaseSync(statePath)
  database.exec("UPDATE shelf_1 SET data = CAST(replace(replace(data, 'prec', 'spec'), 'second', 'latest') AS BLOB)")
  database.close()
  for (const turn of [first, second]) await expect(open().history.revert(turn)).rejects.toThrow('damaged')
  expect([tree(), (await history.total(second)).isWhole]).toEqual([{}, false])
})

test('a file that was saved just before the call is followed through a rename that rewrites it', async () => {
  const { run, history, sh, read } = createScratch({ a: 'a\n' })
  sh('sleep 0.05; echo b >> a')
  const turn = await run('seq 20 >> a; mv a moved')
  sh('echo mine >> moved')
  await history.revert(turn)
  expect(read('a')).toBe('a\nb\nmine\n')
})
