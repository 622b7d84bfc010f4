import { createHash } from 'node:crypto'
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  changesAnything,
  createEditor,
  createMemoryStore,
  diffBytes,
  invertFile,
  newChangeId,
  rebase,
} from '../src/index.ts'
import { createFolder } from './folder.ts'
import { createWorld } from './world.ts'

const hashOf = (text) => createHash('sha256').update(text).digest('hex')
const contentOf = (text) => ({ hash: hashOf(text), bytes: () => Buffer.from(text) })
const changeOf = (files, fields) => ({
  id: newChangeId(),
  kind: 'revert',
  author: 'me',
  time: 1,
  label: 'test',
  files,
  ...fields,
})

/** Each path under the folder, with its side and its text. */
function treeOf({ at }, folder = '') {
  return readdirSync(at(folder)).flatMap((name) => {
    const path = at(`${folder}/${name}`)
    const stats = lstatSync(path)
    const mode = stats.mode & 0o777
    if (stats.isDirectory()) return [{ side: { path, type: 'folder', mode } }, ...treeOf({ at }, `${folder}/${name}`)]
    const text = stats.isFile() ? readFileSync(path, 'utf8') : readlinkSync(path)
    return [
      { side: { path, hash: hashOf(text), ...(stats.isFile() ? { type: 'file', mode } : { type: 'link' }) }, text },
    ]
  })
}

function plant({ at }, tree, folder = '') {
  for (const name of readdirSync(at(folder))) rmSync(at(`${folder}/${name}`), { recursive: true })
  for (const [name, { text, link, mode, inside }] of Object.entries(tree)) {
    const path = at(`${folder}/${name}`)
    if (link) symlinkSync(link, path)
    else if (inside) mkdirSync(path)
    else writeFileSync(path, text)
    if (inside) plant({ at }, inside, `${folder}/${name}`)
    if (mode) chmodSync(path, mode)
  }
}

/** Files that are gone, and whose text is new elsewhere, count as renamed. */
function between(before, after) {
  const left = new Map(after.map(({ side }) => [side.path, side]))
  const files = before.map(({ side }) => {
    const found =
      left.values().find(({ type, hash }) => hash && type === side.type && hash === side.hash) ?? left.get(side.path)
    left.delete(found?.path)
    return { before: side, after: found, hunks: [] }
  })
  return [...files, ...left.values().map((side) => ({ after: side, hunks: [] }))].filter(changesAnything)
}

const leaves = fc.oneof(
  fc.record({ text: fc.constantFrom('', 'one\n', 'two\0'), mode: fc.constantFrom(0o644, 0o755, 0o444) }),
  fc.record({ link: fc.constantFrom('a', 'nowhere') }),
)
const folders = (items) => fc.dictionary(fc.constantFrom('a', 'b', 'c'), items)
const trees = folders(fc.oneof(leaves, fc.record({ inside: folders(leaves), mode: fc.constantFrom(0o755, 0o700) })))

test('any tree of files, links, modes and folders becomes any other, or on a failure stays as it was', () =>
  fc.assert(
    fc.asyncProperty(trees, trees, fc.nat(6), async (from, to, failAt) => {
      const folder = createFolder({})
      const [after, before] = [to, from].map((tree) => (plant(folder, tree), treeOf(folder)))
      const contents = [...before, ...after].flatMap(({ text }) => (text === undefined ? [] : [contentOf(text)]))
      const files = between(before, after)
      let steps = 0
      const failing =
        (method) =>
        (...args) =>
          steps++ === failAt ? Promise.reject(new Error('disk full')) : method(...args)
      async function resolve(...args) {
        const handle = await folder.call.fs.resolve(...args)
        return { ...handle, write: failing(handle.write.bind(handle)), moveTo: failing(handle.moveTo.bind(handle)) }
      }
      const failure = await folder.editor
        .apply(changeOf(files), contents, { fs: { resolve }, agent: 'me' })
        .catch(String)
      if (steps > failAt) {
        expect([failure, treeOf(folder)]).toEqual(['Error: disk full', before])
        await folder.editor.apply(changeOf(files), contents, folder.call)
      }
      expect(treeOf(folder)).toEqual(after)
      await folder.editor.apply(changeOf(files.map(invertFile)), [], folder.call)
      expect(treeOf(folder)).toEqual(before)
    }),
    { seed: 3, numRuns: 150 },
  ))

test.each([
  ['a file that differs', ({ at }) => writeFileSync(at('d/a'), 'mine\n'), 'E_UNDO_STALE'],
  ['a path that is taken', ({ at }) => symlinkSync('nowhere', at('b')), 'E_UNDO_STALE'],
  [
    'a folder that became a link',
    ({ at }) => (rmSync(at('d'), { recursive: true }), symlinkSync('e', at('d'))),
    'E_UNDO_STALE',
  ],
])('a change that meets %s writes nothing', async (_name, interfere, code) => {
  const folder = createFolder({ 'd/a': 'a\n', 'e/a': 'a\n' })
  const side = (name) => ({ path: folder.at(name), type: 'file', hash: hashOf('a\n') })
  interfere(folder)
  const before = treeOf(folder)
  const change = changeOf([{ before: side('d/a'), after: side('b'), hunks: [] }])
  await expect(folder.editor.apply(change, [], folder.call)).rejects.toThrow(code)
  expect(treeOf(folder)).toEqual(before)
})

test('nothing is deleted that the store cannot keep', async () => {
  const folder = createFolder({ a: 'a\n' })
  const editor = createEditor({
    store: { ...createMemoryStore(), restart: () => Promise.reject(new Error('disk full')) },
  })
  const change = changeOf([{ before: { path: folder.at('a'), type: 'file', hash: hashOf('a\n') }, hunks: [] }])
  await expect(editor.apply(change, [contentOf('a\n')], folder.call)).rejects.toThrow('disk full')
  expect(folder.text('a')).toBe('a\n')
})

test('a revert past an outside change brings the anchors back, and undo goes on to the edit before', async () => {
  const world = createWorld({ f: 'a\nb\nc\n' })
  const [a, b] = await world.anchors({ path: 'f' })
  await world.replace(a, a, 'A', 'f')
  const { change } = await world.replace(b, b, 'B', 'f')
  const side = (text) => ({ path: 'f', type: 'file', hash: hashOf(text) })
  const [now, reverted] = ['top\nA\nB\nc\n', 'top\nA\nb\nc\n']
  world.set(now, 'f')
  const revert = changeOf([{ before: side(now), after: side(reverted), hunks: [] }], { reverts: [change.id] })
  await world.editor.apply(revert, [now, reverted].map(contentOf), { ...world.call, agent: 'person' })
  await world.replace(b, b, 'again', 'f')
  await world.undo('f')
  world.set('A\nb\nc\n', 'f')
  await world.undo('f')
  expect(world.text('f')).toBe('a\nb\nc\n')
})

test('the hunks that are logged for an edit hold every byte that it changed', () => {
  const contents = fc.array(fc.constantFrom('a\n', 'b\r\n', '\n', 'c', '\r', '\uFEFF'), { minLength: 1, maxLength: 6 })
  const edits = fc.record({
    form: fc.constantFrom('from', 'after', 'before'),
    line: fc.nat(),
    text: fc.constantFrom('x', 'a\ny', '\n'),
  })
  return fc.assert(
    fc.asyncProperty(contents, edits, async (parts, { form, line, text }) => {
      const world = createWorld(parts.join(''))
      const [before, anchors] = [world.bytes(), await world.anchors()]
      const { change } = await world.edit({ [form]: anchors[line % anchors.length], text })
      const { bytes } = rebase({ before, after: world.bytes(), hunks: change?.files[0].hunks ?? [] }, before)
      expect(diffBytes(bytes, world.bytes())).toEqual([])
    }),
    { seed: 5, numRuns: 300 },
  )
})
