import { expect, test } from 'vitest'
import { createEditor } from '../src/index.ts'
import { createWorld, numbered, PATH, textsOf } from './world.ts'

async function propose(edits, files = { [PATH]: numbered(9), b: 'b\r\n' }) {
  const world = createWorld(files)
  const anchors = await world.anchors()
  const args = { path: PATH, edits: edits(anchors) }
  const proposal = await world.editor.prepare({ ...world.call, tool: 'hashline_edit', args })
  return { world, proposal, anchors, hunks: proposal.files.flatMap((file) => file.hunks) }
}

const mixed = (at) => [
  { from: at[0], text: 'one' },
  { from: at[4], move_to: { path: 'b' } },
  { from: at[8], text: 'nine' },
  { path: 'new', text: '' },
]

test('a proposal has each file whole, and hunks with ids and context, and writes nothing', async () => {
  const { world, proposal, hunks } = await propose(mixed)
  expect(proposal.files).toMatchObject([
    { path: PATH, status: 'modified', added: 2, removed: 3, base: numbered(9) },
    { path: 'b', status: 'modified', base: 'b\r\n', result: 'b\r\nline 5\r\n' },
    { path: 'new', status: 'created', base: '', result: '' },
  ])
  expect(hunks[1]).toMatchObject({
    line: 5,
    removed: ['line 5'],
    above: ['line 2', 'line 3', 'line 4'],
    below: ['line 6', 'line 7', 'line 8'],
  })
  expect([new Set(hunks.map(({ id }) => id)).size, new Set(hunks.map(({ group }) => group)).size]).toEqual([5, 4])
  expect(world.writes).toBe(0)
  const { files } = await world.editor.commit(proposal)
  expect(files.map(({ path }) => world.text(path))).toEqual(proposal.files.map(({ result }) => result))
})

test('only the accepted hunks are written, the result names the others, and undo takes back what was', async () => {
  const { world, proposal, hunks } = await propose(mixed)
  const { text, files } = await world.editor.commit(proposal, [hunks[2].id])
  expect(world.texts()).toEqual({ [PATH]: numbered(9).replace('line 9', 'nine'), b: 'b\r\n' })
  expect(files).toHaveLength(1)
  expect(text).toMatch(
    /left out 4 hunk.*\nfile.txt line 1: \+1 -1, "one"\nfile.txt line 5: .*\nb line 2: .*\nnew \(not created\)/,
  )
  await world.undo()
  expect(world.text()).toBe(numbered(9))
})

test('with no hunk accepted nothing is written', async () => {
  const { world, proposal } = await propose(mixed)
  expect([(await world.editor.commit(proposal, [])).text, world.writes]).toEqual([
    expect.stringContaining('left out 5'),
    0,
  ])
})

test('half of a move, or an id that is not of the proposal, writes nothing', async () => {
  const { world, proposal, hunks } = await propose(mixed)
  await world.refused('E_BAD_OP', world.editor.commit(proposal, [hunks[1].id]))
  await world.refused('E_BAD_OP', world.editor.commit(proposal, [hunks[0].id, '9.9']))
})

test('confirm sees every file, and can accept a part', async () => {
  const world = createWorld({ a: 'a\n', b: 'b\n' })
  async function confirm(diff, { files }) {
    expect(diff).toMatchObject({ path: 'a, b', added: 2, hunks: [{ path: 'a' }, { path: 'b' }] })
    return { acceptedHunks: [files[1].hunks[0].id] }
  }
  await world.agent('main', { confirm }).change({ path: 'a', from: 1, text: 'A' }, { path: 'b', from: 1, text: 'B' })
  expect(world.texts()).toEqual({ a: 'a\n', b: 'B\n' })
})

test('a proposal follows its lines, but is refused once the call would write anything else', async () => {
  const { world, proposal } = await propose(() => [{ old: 'x', text: 'y', all: true }], { [PATH]: 'a\nx\n' })
  world.set('x!\na\nx\n')
  await world.read()
  await world.refused('E_RANGE_STALE', world.editor.commit(proposal))
  world.set('top\na\nx\n')
  await world.editor.commit(proposal)
  expect(world.text()).toBe('top\na\ny\n')
})

test('an undo that was agreed to at one line does not run at another with the same text', async () => {
  const world = createWorld('a\nx\nb\nx\n')
  await world.change({ from: 4, text: 'y' })
  const confirm = () => world.change({ from: 2, text: 'y' })
  await expect(world.agent('main', { confirm }).undo()).rejects.toThrow('[E_UNDO_STALE]')
  expect(world.text()).toBe('a\ny\nb\ny\n')
})

test('a file that appears while its creation waits is not written to', async () => {
  const { world, proposal } = await propose((at) => [{ from: at[0], copy_to: { path: 'new' } }])
  world.set('', 'new')
  await world.refused('E_RANGE_STALE', world.editor.commit(proposal))
})

test('vet sees what is about to be written, and can stop it', async () => {
  const world = createWorld('a\n')
  const vet = async ([{ path, added }]) => expect.unreachable(`${path} +${added}`)
  await expect(world.agent('main', { vet }).change({ from: 1, text: 'b' })).rejects.toThrow(`${PATH} +1`)
  expect(world.writes).toBe(0)
})

test('what vet passed follows its lines, and is refused if they change or a new file appears meanwhile', async () => {
  const world = createWorld('a\nb\n')
  const meanwhile = (...content) => world.agent('main', { vet: async () => world.set(...content) })
  await meanwhile('top\na\nb\n').change({ from: 2, text: 'B' })
  expect(world.text()).toBe('top\na\nB\n')
  await expect(meanwhile('top\nmine\nB\n').change({ from: 2, text: 'A' })).rejects.toThrow('[E_STALE_ANCHOR]')
  await expect(meanwhile('theirs\n', 'new').edit({ path: 'new', text: 'ours' })).rejects.toThrow('[E_RANGE_STALE]')
  expect(world.texts()).toEqual({ [PATH]: 'top\nmine\nB\n', new: 'theirs\n' })
})

test('the syntax is checked while vet is waited for, and again only if the file has changed', async () => {
  const steps = []
  const check = async (_path, _before, after) => void steps.push(Buffer.from(after).toString())
  const world = createWorld('a\n', { syntax: { check } })
  await world.agent('main', { vet: async () => void steps.push('vet') }).change({ from: 1, text: 'b' })
  await world.agent('main', { vet: async () => world.set('top\nb\n') }).change({ from: 1, text: 'c' })
  expect(steps).toEqual(['b\n', 'vet', 'c\n', 'top\nc\n'])
})

test('a host that defers its saves has still let go of the files when vet is asked', async () => {
  const world = createWorld('a\n')
  const [from] = await world.anchors()
  const deferred = []
  const editor = createEditor({ store: world.store, defer: (task) => deferred.push(task) })
  const vet = async () => expect(deferred).toEqual([])
  await editor.edit({ path: PATH, edits: [{ from, text: 'b' }] }, { ...world.call, vet })
  expect([world.text(), deferred.length]).toEqual(['b\n', 1])
})

test('a proposal is plain data, which any editor can commit, once', async () => {
  const { world, proposal } = await propose((at) => [{ after: at[0], text: 'new' }])
  const copy = JSON.parse(JSON.stringify(proposal))
  expect(structuredClone(proposal)).toEqual(copy)
  const first = world.editor
  world.restart()
  await world.refused('E_BAD_OP', world.editor.commit(copy))
  const { change } = await world.editor.commit(copy, undefined, world.call)
  expect(change).toMatchObject({ id: proposal.change.id, author: 'main', files: proposal.change.files })
  expect((await world.refused('E_BAD_OP', first.commit(proposal))).message).toContain('made already')
  await world.undo()
  await world.refused('E_BAD_OP', first.commit(proposal))
  expect(world.text()).toBe(numbered(9))
})

test('of two commits at once, one writes', async () => {
  const { world, proposal } = await propose((at) => [{ after: at[0], text: 'new' }])
  await Promise.allSettled([world.editor.commit(proposal), world.editor.commit(proposal)])
  expect(world.writes).toBe(1)
})

test('a hunk whose line has changed can be left out, and the rest is written', async () => {
  const { world, proposal, hunks } = await propose((at) => [
    { from: at[0], text: 'one' },
    { from: at[8], text: 'nine' },
  ])
  world.set(`top\r\n${numbered(9).replace('line 1', 'mine').replaceAll('\n', '\r\n')}`)
  expect(textsOf(await world.refused('E_STALE_ANCHOR', world.editor.commit(proposal)))).toContain('mine')
  await world.editor.commit(proposal, [hunks[1].id])
  expect(world.text()).toMatch(/^top\r\nmine\r\n.*line 8\r\nnine\r\n$/s)
})

test('no lock is held while a hook, a person or a parser is waited for', async () => {
  const asked = []
  const look = (name) => async () => void asked.push([name, textsOf(await world.agent('other').read()).join()])
  const world = createWorld('a\n', { syntax: { check: look('parser') } })
  await world.agent('main', { vet: look('hook'), confirm: look('person') }).change({ from: 1, text: 'b' })
  expect(asked.join(' ')).toBe('parser,a person,a hook,a parser,b')
})
