import { strict as assert } from 'node:assert'
import { anchorsIn, startHost } from '../host.ts'
import { joinLines, loadSource } from '../source.ts'
import { printTable } from '../table.ts'
import { createSample, hashlineSubject } from './subjects.ts'
import { type Contender, median, race, timed } from './timing.ts'

export async function run(): Promise<void> {
  const host = await startHost()
  const source = loadSource().slice(0, 200_000)
  let files = 0

  /** A new file, read from its start for `count` lines. Its name has no parser, as the syntax check has its own suite. */
  async function opened(lines: readonly string[], count: number) {
    const path = `${files++}.txt`
    host.newSession()
    host.write(path, joinLines(lines))
    const anchors: string[] = []
    const readOn = async (until: number) => {
      while (anchors.length < until)
        anchors.push(...anchorsIn(await host.call('hashline_read', { path, offset: anchors.length + 1 })))
    }
    await readOn(count)
    return { path, anchors, readOn, edit: (...edits: object[]) => host.call('hashline_edit', { path, edits }) }
  }
  const settling =
    (changed: readonly string[]): Contender =>
    async () => {
      const { path, anchors } = await opened(source, 1)
      host.write(path, joinLines(changed))
      return async () =>
        assert.match(
          await host.attempt('hashline_edit', { path, edits: [{ from: anchors[500], text: 'x' }] }),
          /_ANCHOR]/,
        )
    }
  const identical = Array<string>(100_000).fill('}')
  const medium = source.slice(0, 20_000)

  for (let index = 0; index < 5000; index++) {
    host.write(`tree/${index % 50}/${index}.js`, joinLines(source.slice(index * 39, index * 39 + 200)))
  }
  const search = { pattern: 'function createSourceFile|function getTypeOfSymbol', path: 'tree' }

  const workloads: Record<string, Contender> = {
    'Refuse an edit after all 200,000 lines were re-indented': settling(source.map((line) => `  ${line}`)),
    'Refuse an edit after all 200,000 lines were reversed': settling(source.toReversed()),
    'Read 100,000 identical lines, in 50 pages': async () => {
      const { readOn } = await opened(identical, 0)
      return () => readOn(identical.length)
    },
    'Edit one of 100,000 identical lines': async () => {
      const { anchors, edit } = await opened(identical, identical.length)
      return () => edit({ from: anchors[50_000], text: 'x' })
    },
    'Replace 5,000 of 20,000 lines': async () => {
      const { anchors, edit } = await opened(medium, 5000)
      return () => edit({ from: anchors[0], to: anchors[4999], text: joinLines(source.slice(100_000, 105_000)) })
    },
    'A batch of 200 edits in 20,000 lines': async () => {
      const { anchors, edit } = await opened(medium, 2000)
      return () => edit(...Array.from({ length: 200 }, (_, i) => ({ from: anchors[i * 10], text: `// ${i}` })))
    },
    'Undo in 20,000 lines': async () => {
      const { path, anchors, edit } = await opened(medium, 1)
      await edit({ from: anchors[0], text: 'x' })
      return () => host.call('undo_last_replace', { path })
    },
    'Search 5,000 files': () => (host.newSession(), () => host.call('hashline_grep', search)),
    'The same search with the built-in grep': () => () => host.call('grep', search),
  }
  const rows = []
  for (const [work, contender] of Object.entries(workloads))
    rows.push({ Work: work, ms: (await race(5, { contender })).contender })

  const subject = hashlineSubject(host, createSample(source, 2000), 'chained.txt')
  await subject.read()
  const times: number[] = []
  while (times.length < 1000) times.push(await timed(() => subject.change(1)))
  subject.verify()
  rows.push(
    { Work: 'Edits 1 to 50 of a 2,000-line file', ms: median(times.slice(0, 50)) },
    { Work: 'Edits 951 to 1,000 of that file', ms: median(times.slice(-50)) },
  )
  printTable("Other work, median milliseconds through DSH's tool runtime", rows)
  host.dispose()
}
