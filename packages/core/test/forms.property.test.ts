import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createWorld, PATH } from './world.ts'

const textOf = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom('a', 'b', 'é', '\n', '\n'), minLength, maxLength })
const linesOf = (text) => text.replace(/\n$/, '').split('\n')

test('all is a plain replacement of text, whatever the line ending and with or without a final one', async () => {
  const cases = [textOf(1, 12), textOf(1, 3), textOf(0, 3), fc.constantFrom('\n', '\r\n')]
  const property = fc.asyncProperty(...cases, async (content, old, text, ending) => {
    const expected = content.replaceAll(old, text)
    // An `old` that ends a line is matched at the end of the file too, and the file's last ending stays as it is.
    fc.pre(content.includes(old) && content.includes('\n') && expected !== '' && !old.endsWith('\n'))
    const world = createWorld(content.replaceAll('\n', ending))
    await world.read()
    await world.edit({ old, text, all: true })
    expect(world.text()).toBe(expected.replaceAll('\n', ending))
  })
  await fc.assert(property, { seed: 3, numRuns: 400 })
})

test('any choice of hunks gives the lines of those hunks alone, and is undone whole', async () => {
  const forms = [
    (at) => ({ from: at, text: 'x\ny' }),
    (at) => ({ from: at, text: '' }),
    (at) => ({ after: at, text: 'z' }),
    (at) => ({ from: at, indent: 1 }),
    (at) => ({ from: at, move_to: {} }),
    (at) => ({ from: at, copy_to: {} }),
  ]
  const lines = fc.array(fc.option(fc.constantFrom(...forms), { freq: 2 }), { minLength: 2, maxLength: 8 })
  const property = fc.asyncProperty(lines, fc.boolean(), fc.nat(), async (choices, hasFinalNewline, bits) => {
    fc.pre(choices.some(Boolean))
    const before = ['top', ...choices.map((_, index) => `line ${index}`)].join('\n') + (hasFinalNewline ? '\n' : '')
    const world = createWorld(before)
    const anchors = (await world.anchors()).slice(1)
    const args = { path: PATH, edits: choices.flatMap((form, index) => form?.(anchors[index]) ?? []) }
    const proposal = await world.editor.prepare({ ...world.call, tool: 'hashline_edit', args })
    const hunks = proposal.files[0]?.hunks ?? []
    const groups = [...new Set(hunks.map(({ group }) => group))].filter((_, index) => bits & (1 << index))
    const accepted = hunks.filter(({ group }) => groups.includes(group))

    const { files } = await world.editor.commit(
      proposal,
      accepted.map(({ id }) => id),
    )
    const expected = accepted.reduceRight(
      (old, hunk) => old.toSpliced(hunk.line - 1, hunk.removed.length, ...hunk.added),
      linesOf(before),
    )
    expect(world.text()).toBe(expected.join('\n') + (hasFinalNewline ? '\n' : ''))
    world.restart()
    if (files.length) await world.undo()
    expect(world.text()).toBe(before)
  })
  await fc.assert(property, { seed: 4, numRuns: 300 })
})
