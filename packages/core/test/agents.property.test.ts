import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEditor, HashlineError } from '../src/index.ts'
import { createWorld } from './world.ts'

// A model in which each line is an object, so identical lines stay apart. Two processes edit by the anchors that they
// remember, however stale, while the files also change outside. A call may be refused; one that is not must do
// exactly what the model says, to lines that its agent has seen.

const PATHS = ['a', 'b', 'c']
const FORMS = ['replace', 'insert', 'part', 'all', 'indent', 'move', 'copy', 'create']
const step = fc.record({
  kind: fc.constantFrom('read', 'read', 'read', 'undo', 'undo', 'outside', 'outside', 'restart', ...FORMS, 'replace'),
  who: fc.nat(1),
  path: fc.constantFrom(...PATHS),
  target: fc.constantFrom(...PATHS),
  at: fc.nat(),
  other: fc.nat(),
  length: fc.nat(3),
})

const print = (lines) => lines.map(({ text }) => `${text}\r\n`).join('')
const printAll = (files) => Object.fromEntries(Object.entries(files).map(([path, lines]) => [path, print(lines)]))

/** An edit, and what it makes of the files. That throws unless the agent may make it. */
function editFor({ kind, path, target, at, other, length }, agent, fresh) {
  const rowsOf = (name) => [...agent.rows.values()].filter((row) => row.path === name)
  const [rows, targetRows] = [rowsOf(path), rowsOf(target)]
  if (kind === 'create') {
    const lines = [fresh(), fresh()]
    return [{ path, text: print(lines) }, (files) => (expect(files[path]).toBeUndefined(), { [path]: lines })]
  }
  if (!rows.length) return []
  const first = rows[at % rows.length]
  const last = rows[Math.min((at % rows.length) + length, rows.length - 1)]
  const range = { path, from: first.anchor, to: last.anchor }

  const seen = (line) => (expect(agent.seen).toContain(line), line)
  const indexOf = (lines, row) => (expect(lines).toContain(seen(row.line)), lines.indexOf(row.line))
  const spanIn = (lines) => {
    const [start, end] = [indexOf(lines, first), indexOf(lines, last)].toSorted((x, y) => x - y)
    const range = lines.slice(start, end + 1)
    // These lose no text, so only their ends must have been seen.
    return { start, lines: ['indent', 'move', 'copy'].includes(kind) ? range : range.map(seen) }
  }
  const rewriting = (rewrite) => (files) => {
    const { start, lines } = spanIn(files[path])
    return { [path]: files[path].toSpliced(start, lines.length, ...rewrite(lines)) }
  }
  const typed = Array.from({ length: other % 3 }, fresh)
  const mark = fresh().text
  const marked = (line) => (line.text.includes('}') ? { text: seen(line).text.replace('}', mark) } : line)

  if (kind === 'replace') return [{ ...range, text: print(typed) }, rewriting(() => typed)]
  if (kind === 'indent')
    return [{ ...range, indent: 1 }, rewriting((lines) => lines.map(({ text }) => ({ text: ` ${text}` })))]
  if (kind === 'part') return [{ ...range, old: '}', text: mark }, rewriting((lines) => lines.map(marked))]
  if (kind === 'all')
    return [{ path, old: '}', text: mark, all: true }, (files) => ({ [path]: files[path].map(marked) })]
  if (kind === 'insert') {
    const apply = (files) => ({ [path]: files[path].toSpliced(indexOf(files[path], first), 0, ...typed) })
    return [{ path, before: first.anchor, text: print(typed) }, apply]
  }
  const beside = targetRows[other % (targetRows.length + 1)]
  function transfer(files) {
    const { lines } = spanIn(files[path])
    const old = files[target] ?? []
    const copies = lines.map(({ text }) => ({ text }))
    const changed = {
      [path]: files[path],
      [target]: old.toSpliced(beside ? indexOf(old, beside) + 1 : old.length, 0, ...copies),
    }
    return kind === 'copy' ? changed : { ...changed, [path]: changed[path].filter((line) => !lines.includes(line)) }
  }
  return [{ ...range, [`${kind}_to`]: { path: target, after: beside?.anchor } }, transfer]
}

async function play(steps, landed) {
  let serial = 0
  const fresh = () => ({ text: `line ${serial++}` })
  const someLines = () => Array.from({ length: 9 }, (_, index) => (index % 3 === 2 ? { text: '}' } : fresh()))
  let files = { a: someLines(), b: someLines() }
  const world = createWorld(printAll(files))
  const start = () => createEditor({ store: world.store, salt: () => serial++ })
  const agents = ['one', 'two'].map((name) => ({
    ...world.agent(name),
    editor: start(),
    rows: new Map(),
    seen: new Set(),
  }))
  /** The changes that were not undone, each with its files before and after. */
  const changes = []

  for (const move of steps) {
    const { kind, path, at, other, length } = move
    const agent = agents[move.who]
    world.editor = agent.editor
    if (kind === 'restart') agent.editor = start()
    if (kind === 'outside' && files[path]?.length > 3) {
      files = {
        ...files,
        [path]: files[path].toSpliced(at % files[path].length, length % 2, ...(other % 3 ? [fresh()] : [])),
      }
      world.set(print(files[path]), path)
      // Changes that nobody sees one by one can add up to bytes that tell another story.
      await world.agent('watcher').read({ path, limit: 1 })
    }
    const [edit, apply] = FORMS.includes(kind) ? editFor(move, agent, fresh) : []
    const calls = {
      read: () => agent.read({ path, offset: 1 + (at % 9), limit: 1 + length * 2 }),
      undo: () => agent.undo(path),
    }
    const result = await (edit ? agent.edit(edit) : calls[kind]?.())?.catch((error) =>
      error instanceof HashlineError ? error : Promise.reject(error),
    )
    if (!result) continue

    if (result.files) landed.add(kind)
    if (result.files && edit) {
      const after = Object.entries(apply(files)).filter(
        ([name, lines]) => !files[name] || print(lines) !== print(files[name]),
      )
      if (after.length) changes.push({ agent, before: files, after: Object.fromEntries(after) })
      const old = new Set(Object.values(files).flat())
      for (const line of after.flatMap(([, lines]) => lines)) if (!old.has(line)) agent.seen.add(line)
      files = { ...files, ...Object.fromEntries(after) }
    } else if (result.files) {
      const [{ before, after }] = changes.splice(
        changes.findLastIndex((change) => path in change.after),
        1,
      )
      for (const name of Object.keys(after)) {
        expect(print(files[name])).toBe(print(after[name]))
        files = { ...files, [name]: before[name] }
        if (!before[name]) delete files[name]
      }
    }
    expect(world.texts()).toEqual(printAll(files))

    for (const row of result.rows.filter((shown) => files[shown.path].length)) {
      const line = files[row.path][row.line - 1]
      const key = `${row.path} ${row.anchor}`
      expect([row.text, agent.rows.get(key)?.line.text ?? row.text]).toEqual([line.text, line.text])
      agent.rows.set(key, { ...row, line })
      agent.seen.add(line)
    }
  }
}

test('every form and undo lands on the very lines that its agent saw, or writes nothing', async () => {
  const landed = new Set()
  const property = fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => play(steps, landed))
  await fc.assert(property, { seed: 11, numRuns: 250 })
  expect(landed).toEqual(new Set([...FORMS, 'undo']))
})
