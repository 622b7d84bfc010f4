import { strict as assert } from 'node:assert'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type BenchHost, startHost } from '../host.ts'
import { loadSource } from '../source.ts'
import { printTable, type TableRow } from '../table.ts'
import { drawChart } from './chart.ts'
import { createFloors } from './floors.ts'
import { builtinSubject, createSample, hashlineSubject, PAGE_LINES, type Sample, type Subject } from './subjects.ts'
import { race } from './timing.ts'

const ROUNDS = { 2000: 31, 20_000: 21, 200_000: 9 }

export async function run(): Promise<void> {
  const source = loadSource()
  const rows: TableRow[] = []
  for (const [size, rounds] of Object.entries(ROUNDS)) {
    if (process.env.FILE_LINES && process.env.FILE_LINES !== size) continue
    const host = await startHost()
    for await (const [work, { builtin, hashline, unchecked, floor }] of measure(
      host,
      createSample(source, Number(size)),
      rounds,
    )) {
      const times = {
        'Built-in': builtin,
        Hashline: hashline,
        'No syntax check': unchecked ?? '',
        Floor: floor,
        'Times faster': builtin / hashline,
        'With no check': unchecked ? builtin / unchecked : '',
      }
      rows.push({ Work: work, Lines: Number(size), ...times })
    }
    host.dispose()
  }
  const byWork = [...Map.groupBy(rows, (row) => row.Work).values()].flat()
  printTable("Median milliseconds through DSH's tool runtime", byWork)
  if (process.env.CHART) writeFileSync(process.env.CHART, drawChart(byWork))
}

type Times = Record<'builtin' | 'hashline' | 'floor', number> & { unchecked?: number }

async function* measure(host: BenchHost, sample: Sample, rounds: number): AsyncGenerator<[string, Times]> {
  const floors = await createFloors(host, sample)

  const firstRead = (create: typeof builtinSubject) => (round: number) => {
    rmSync(join(host.cwd, `${create.name}-${round - 1}.js`), { force: true })
    const subject = create(host, sample, `${create.name}-${round}.js`)
    return () => subject.read()
  }
  yield [
    'First read',
    await race(rounds, {
      builtin: firstRead(builtinSubject),
      hashline: firstRead(hashlineSubject),
      floor: floors.read,
    }),
  ]

  host.newSession()
  const builtin = builtinSubject(host, sample, 'builtin.js')
  const hashline = hashlineSubject(host, sample, 'hashline.js')
  // The same work in a file whose name has no parser.
  const unchecked = hashlineSubject(host, sample, 'hashline.txt')
  const subjects = [builtin, hashline, unchecked]
  for (const subject of subjects) await subject.read()

  for (const [work, count] of [
    ['One-line edit', 1],
    ['Four-hunk change', 4],
  ] as const) {
    const change = (subject: Subject) => () => () => subject.change(count)
    yield [
      work,
      await race(rounds, {
        builtin: change(builtin),
        hashline: change(hashline),
        unchecked: change(unchecked),
        floor: floors.write,
      }),
    ]
  }
  for (const subject of subjects) subject.verify()

  const changeOutside = ({ path }: Subject, round: number) =>
    host.write(path, `// outside ${round}\n${host.content(path)}`)
  yield [
    'Edit after an outside change',
    await race(rounds, {
      builtin(round) {
        changeOutside(builtin, round)
        return async () => {
          const refusal = await host.attempt('edit', { file_path: builtin.path, old_string: 'spot 0', new_string: '' })
          assert.match(refusal, /changed since/)
          await builtin.read()
          await builtin.change(1)
        }
      },
      hashline: (round) => (changeOutside(hashline, round), () => hashline.change(1)),
      unchecked: (round) => (changeOutside(unchecked, round), () => unchecked.change(1)),
      floor: floors.write,
    }),
  ]

  // Only pages that were not read before, which a small file has too few of.
  if (sample.offset < PAGE_LINES * 18) return
  const page = (round: number) => ({ offset: 1 + round * PAGE_LINES, limit: PAGE_LINES })
  yield [
    'Later page',
    await race(15, {
      builtin: (round) => () => host.call('read', { file_path: builtin.path, ...page(round) }),
      hashline: (round) => () => host.call('hashline_read', { path: hashline.path, ...page(round) }),
      floor: floors.read,
    }),
  ]
}
