import { strict as assert } from 'node:assert'
import { createSyntaxChecker, type SyntaxChecker } from '@hashline/syntax'
import { median, timed } from '../speed/timing.ts'
import { printTable, type TableRow } from '../table.ts'
import { type SyntaxSample, SAMPLES } from './samples.ts'

/** Checks of a sound edit, and of one that adds a stray brace in the middle of the file. */
export function checksOf(checker: SyntaxChecker, { path, textOf }: SyntaxSample, size: number) {
  const text = textOf(size)
  const before = Buffer.from(text)
  function inserting(line: string, errors: boolean) {
    const at = size / 2
    const after = Buffer.from(text.split('\n').toSpliced(at, 0, line).join('\n'))
    return async () => {
      const report = await checker.check(path, before, after, [{ start: at, end: at, newStart: at, newEnd: at + 1 }])
      assert.equal(report && report.errors.length > 0, errors, `${path} was misjudged`)
    }
  }
  return { sound: inserting('', false), broken: inserting('}', true) }
}

async function warm(rounds: number, check: () => Promise<void>): Promise<number> {
  const times = []
  while (times.length < rounds * 2) times.push(await timed(check))
  return median(times.slice(rounds))
}

export async function run(): Promise<void> {
  const rows: TableRow[] = []
  for (const sample of SAMPLES) {
    // Without the size limit, to show what it spares.
    const checker = createSyntaxChecker({ maxBytes: Infinity, timeoutMs: 60_000 })
    const small = checksOf(checker, sample, 2000)
    rows.push({
      Language: sample.language,
      'First check': await timed(small.sound),
      '2,000 lines': await warm(21, small.sound),
      'With an error': await warm(5, small.broken),
      '20,000 lines': await warm(3, checksOf(checker, sample, 20_000).sound),
      '200,000 lines, limit lifted': await timed(checksOf(checker, sample, 200_000).sound),
    })
    await checker.close()
  }
  printTable('The syntax check, median milliseconds', rows)
}
