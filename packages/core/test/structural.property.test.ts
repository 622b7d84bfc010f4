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
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEditor, HashlineError } from '../src/index.ts'
import { createFolder } from './folder.ts'

// Random calls on real files, against a model that knows only lists of lines and a table of paths.

const RUNS = Number(process.env.RUNS ?? 150)
const SOURCES = ['a.js', 'src/b.js', 'src/c.js', 'src/deep/d.js', 'lone/only/e.js']
const NEW_FILES = ['new.js', 'src/new.js', 'out/new.js', 'lone/only/new.js', 'out']
const WHOLE = [...SOURCES, 'src', 'src/deep', 'lone/only', 'lone', 'bin', 'bin/blob', 'bin/link', 'empty']
const TARGETS = ['x', 'y/z', 'out', 'out/in', 'src/moved', 'lone/moved', 'empty/in', 'new.js', 'new.js/in', 'a.js']
const SCOPES = { '.': /^/, src: /^src\//, 'src/*.js': /^src\/\w+\.js$/, 'a.js': /^a\.js$/ }
const FORMS = ['old', 'lines', 'drop', 'indent', 'move', 'move', 'copy']

const within = (path, folder) => path === folder || path.startsWith(`${folder}/`)
const parentsOf = (path) => (dirname(path) === '.' ? [] : [dirname(path), ...parentsOf(dirname(path))])
const definition = (name) => [`// About ${name}, 茶.`, `function ${name}() {`, `  call(${name}_in, 1)`, '}']
const changeCalls = (lines) => lines.map((line) => line.replace(/call\((\w+), 1\)/, 'run(1, $1)'))

const one = (...values) => fc.constantFrom(...values)
const some = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined })
const tuple = (length, arbitrary) => fc.array(arbitrary, { minLength: length, maxLength: length })
const scenario = fc.record({
  files: tuple(
    SOURCES.length,
    fc.record({
      ending: one('\n', '\r\n'),
      bom: one('', '', '\uFEFF'),
      hasFinalNewline: fc.boolean(),
      mode: one(0o644, 0o755, 0o600, 0o640),
    }),
  ),
  edits: fc.uniqueArray(
    fc.record({
      path: one(...SOURCES),
      unit: fc.nat(2),
      form: one(...FORMS),
      ends: one('block', 'range', 'blocks'),
      to: one(...SOURCES, ...NEW_FILES),
    }),
    { maxLength: 4, selector: ({ path, unit }) => path + unit },
  ),
  all: some(fc.record({ path: one(...Object.keys(SCOPES)), isRegex: fc.boolean() })),
  hasMargins: fc.boolean(),
  whole: fc.array(fc.record({ path: one(...WHOLE), to: some(one(...TARGETS)) }), { maxLength: 3 }),
  wantsCrlf: fc.boolean(),
  way: one('edit', 'commit', 'part'),
  bits: fc.nat(),
})

/** Every path with its mode, and its text or its target. A folder has neither. */
function treeAt(root) {
  const paths = readdirSync(root, { recursive: true }).map((path) => {
    const [full, stats] = [join(root, path), lstatSync(join(root, path))]
    if (stats.isSymbolicLink()) return [path, { link: readlinkSync(full) }]
    return [path, { mode: stats.mode & 0o777, ...(stats.isFile() && { text: readFileSync(full, 'utf8') }) }]
  })
  return Object.fromEntries(paths)
}

const textOf = (lines, { bom = '', ending, hasFinalNewline }) =>
  bom + lines.join(ending) + (hasFinalNewline ? ending : '')

function setUp(root, { files, wantsCrlf }) {
  for (const entry of readdirSync(root)) rmSync(join(root, entry), { recursive: true })
  const sources = new Map()
  for (const [index, path] of SOURCES.entries()) {
    const units = [0, 1, 2].map((unit) => definition(`f${index}${unit}`))
    sources.set(path, { ...files[index], units, lines: ['top()', ...units.flat(), 'end()'] })
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), textOf(sources.get(path).lines, files[index]))
    chmodSync(join(root, path), files[index].mode)
  }
  for (const folder of ['bin', 'empty']) mkdirSync(join(root, folder))
  writeFileSync(join(root, 'bin/blob'), '\0\x01', { mode: 0o400 })
  symlinkSync('nowhere', join(root, 'bin/link'))
  chmodSync(join(root, 'src/deep'), 0o700)
  if (wantsCrlf) writeFileSync(join(root, '.gitattributes'), '* eol=crlf\n')
  return sources
}

/** The call's edits, each file's lines after them, and the files whose lines each new file gets. */
async function compose({ edits, all, hasMargins, whole }, sources, anchorAt) {
  const isDeleted = (path) => whole.some((other) => !other.to && within(path, other.path))
  const isCovered = (path) => all && SCOPES[all.path].test(path)
  const bodies = new Map(
    Array.from(sources, ([path, { units }]) => [
      path,
      units.map((unit) => (isCovered(path) ? changeCalls(unit) : unit)),
    ]),
  )
  const [sent, arrivals, givers] = [[], new Map(), new Map()]
  let isLost = false
  for (const { path, unit, form, ends, to } of edits) {
    const [old, current] = [sources.get(path).units[unit], bodies.get(path)[unit]]
    const at = (line) => anchorAt(path, 1 + 4 * unit + line)
    const block = async () => ({ path, from: await at(1), block: true })
    const range = async () =>
      ends === 'range'
        ? { path, from: await at(0), to: await at(3) }
        : { ...(await block()), ...(ends === 'blocks' && { to: await at(1) }) }
    const forms = {
      old: () => [{ path, old: old[1], text: `async ${old[1]}` }, current.with(1, `async ${old[1]}`)],
      lines: async () => [{ path, from: await at(0), text: '// New.' }, current.with(0, '// New.')],
      drop: async () => [{ ...(await block()), text: '' }, []],
      indent: async () => [{ ...(await range()), indent: 2 }, current.map((line) => `  ${line}`)],
      move: async () => [{ ...(await range()), move_to: { path: to } }, [], current],
      copy: async () => [{ ...(await range()), copy_to: { path: to } }, current, old],
    }
    const [edit, left, carried] = await forms[form]()
    sent.push(edit)
    bodies.get(path)[unit] = left
    isLost ||= isDeleted(carried ? to : path)
    if (!carried) continue
    arrivals.set(to, [...(arrivals.get(to) ?? []), ...carried])
    if (!sources.has(to)) givers.set(to, [...(givers.get(to) ?? []), sources.get(path)])
  }
  const lines = new Map(
    Array.from(bodies, ([path, units]) => [path, ['top()', ...units.flat(), 'end()', ...(arrivals.get(path) ?? [])]]),
  )
  for (const path of givers.keys()) {
    lines.set(path, hasMargins ? ['head()', ...arrivals.get(path), 'foot()'] : arrivals.get(path))
    if (!hasMargins) continue
    sent.unshift({ path, text: 'head()' })
    sent.push({ path, text: 'foot()\n' })
  }
  if (all) {
    const count = 3 * SOURCES.filter(isCovered).length
    const fields = { path: all.path, all: true, count }
    if (all.isRegex) sent.push({ ...fields, regex: String.raw`\bcall\((\w+), (\d)\)$`, text: 'run($2, $1)' })
    else sent.push({ ...fields, old: 'call(', text: 'run(1, ' }, { ...fields, old: ', 1)', text: ')' })
  }
  sent.push(...whole.map(({ path, to }) => (to ? { path, rename_to: to } : { path, delete: true })))
  return { sent, lines, givers, isLost }
}

/** The tree after these texts are written and then these paths move or go. Undefined if two things want one path. */
function treeAfter(before, written, whole) {
  const ends = whole.flatMap(({ path, to }) => (to ? [path, to] : [path]))
  if (ends.some((end, index) => ends.some((other, at) => at !== index && within(end, other)))) return undefined
  const created = Object.keys(written).filter((path) => !before[path])
  if (whole.some(({ path, to }) => before[to] || created.some((made) => within(made, path)))) return undefined

  const tree = {}
  for (const [path, entry] of Object.entries({ ...before, ...written })) {
    const edit = whole.find((other) => within(path, other.path))
    if (edit && !edit.to) continue
    const place = edit ? edit.to + path.slice(edit.path.length) : path
    if (tree[place]) return undefined
    tree[place] = entry
  }
  for (const folder of Object.keys(tree).flatMap(parentsOf)) {
    tree[folder] ??= { mode: 0o755 }
    if ('text' in tree[folder] || 'link' in tree[folder]) return undefined
  }
  for (const folder of whole.flatMap(({ path }) => parentsOf(path))) {
    if (!Object.keys(tree).some((path) => dirname(path) === folder)) delete tree[folder]
  }
  return tree
}

test('any call of the structural forms gives the bytes, modes and folders of the model, and is undone whole', async () => {
  const { at, call } = createFolder({})
  const root = at('.')
  const umask = process.umask(0o022)
  const tally = { written: 0, refused: 0, parts: 0 }

  async function check(given) {
    const editor = createEditor()
    const sources = setUp(root, given)
    const before = treeAt(root)
    const anchorAt = async (path, line) =>
      (await editor.read({ path, offset: line + 1, limit: 1 }, call)).rows[0].anchor
    const { sent, lines, givers, isLost } = await compose(given, sources, anchorAt)
    if (!sent.length) return
    function entryOf(path, own) {
      if (sources.has(path)) return { mode: sources.get(path).mode, text: textOf(own, sources.get(path)) }
      const ending = given.wantsCrlf ? '\r\n' : givers.get(path)[0].ending
      const mode = givers.get(path).reduce((bits, giver) => bits & giver.mode, 0o644)
      return { mode, text: textOf(own, { ending, hasFinalNewline: true }) }
    }
    const written = Object.fromEntries(Array.from(lines, ([path, own]) => [path, entryOf(path, own)]))
    let expected = isLost ? undefined : treeAfter(before, written, given.whole)

    const prepare = () => editor.prepare({ ...call, tool: 'hashline_edit', args: { edits: sent } })
    const send = given.way === 'edit' ? () => editor.edit({ edits: sent }, call) : prepare
    if (!expected) {
      await expect(send()).rejects.toThrow(HashlineError)
      tally.refused++
      expect(treeAt(root)).toEqual(before)
      return
    }
    let result = await send()
    if (given.way !== 'edit') {
      expect(treeAt(root)).toEqual(before)
      const proposal = structuredClone(result)
      const groups = [...new Set(proposal.files.flatMap(({ hunks }) => hunks.map(({ group }) => group)))]
      const isChosen = ({ group }) => given.way === 'commit' || given.bits & (1 << (groups.indexOf(group) % 30))
      const files = proposal.files
        .map((file) => ({ ...file, hunks: file.hunks.filter(isChosen) }))
        .filter(({ hunks }) => hunks.length)
      if (given.way === 'part') {
        const applied = files
          .filter(({ status }) => status === 'created' || status === 'modified')
          .map(({ path, hunks }) => {
            const splice = (old, { line, removed, added }) => old.toSpliced(line - 1, removed.length, ...added)
            return [path, entryOf(path, hunks.reduceRight(splice, sources.get(path)?.lines ?? []))]
          })
        const taken = files.flatMap(({ status, path, oldPath }) => oldPath ?? (status === 'deleted' ? path : []))
        const whole = given.whole.filter(({ path }) => taken.some((other) => within(other, path)))
        expected = treeAfter(before, Object.fromEntries(applied), whole)
        tally.parts++
      }
      const ids = files.flatMap(({ hunks }) => hunks.map(({ id }) => id))
      result = await editor.commit(proposal, ids, call)
    }
    expect(treeAt(root)).toEqual(expected)
    if (!result.change) return
    tally.written++

    const names = result.files.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]))
    await editor.undo({ path: names[given.bits % names.length] }, call)
    expect(treeAt(root)).toEqual(before)
  }

  try {
    await fc.assert(fc.asyncProperty(scenario, check), { seed: Number(process.env.SEED ?? 25), numRuns: RUNS })
  } finally {
    process.umask(umask)
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(RUNS / 20)
}, 600_000)
