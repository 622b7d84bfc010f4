import { createSyntaxChecker } from '@hashline/syntax'
import { printTable, type TableRow } from '../table.ts'
import { checksOf } from './report.ts'
import { SAMPLES } from './samples.ts'

const REPORT_AFTER = [0, 1000, 2500, 5000, 7500, 10_000]

/** One checker takes every language in turn, and every other round of its edits is broken. */
export async function run(): Promise<void> {
  const checker = createSyntaxChecker({ timeoutMs: 60_000 })
  const pairs = SAMPLES.map((sample) => checksOf(checker, sample, 500))
  const checks = [...pairs.map(({ sound }) => sound), ...pairs.map(({ broken }) => broken)]
  const row: TableRow = {}
  let done = 0
  for (const count of REPORT_AFTER) {
    while (done < count) await checks[done++ % checks.length]!()
    row[`After ${count.toLocaleString('en')}`] = Math.round(process.memoryUsage.rss() / 2 ** 20)
  }
  printTable('Resident MB over checks of 500-line files', [
    { ...row, Peak: Math.round(process.resourceUsage().maxRSS / 1024) },
  ])
}
