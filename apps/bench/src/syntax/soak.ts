import type { ChildProcess } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { readFileSync } from 'node:fs'
import { createSyntaxChecker } from '@hashline/syntax'
import { printTable, type TableRow } from '../table.ts'
import { checksOf } from './report.ts'
import { SAMPLES } from './samples.ts'

const CHECKS = Number(process.env.CHECKS ?? 10_000)
const REPORT_AFTER = [0.1, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * CHECKS))

/** One checker takes every language in turn, and every other round of its edits is broken. It needs Linux. */
export async function run(): Promise<void> {
  const workers: ChildProcess[] = []
  subscribe('child_process', (message) => workers.push((message as { process: ChildProcess }).process))
  const megabytes = (field: string) => {
    const status = readFileSync(`/proc/${workers.at(-1)!.pid}/status`, 'utf8')
    return Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)![1]) / 1024)
  }
  const checker = createSyntaxChecker({ timeoutMs: 60_000 })
  const pairs = SAMPLES.map((sample) => checksOf(checker, sample, 500))
  const checks = [...pairs.map(({ sound }) => sound), ...pairs.map(({ broken }) => broken)]
  const row: TableRow = {}
  let done = 0
  for (const count of REPORT_AFTER) {
    while (done < count) await checks[done++ % checks.length]!()
    row[`After ${count.toLocaleString('en')}`] = megabytes('VmRSS')
  }
  printTable("Resident MB of the parsers' process, over checks of 500-line files", [
    { ...row, Peak: megabytes('VmHWM'), Restarts: workers.length - 1 },
  ])
}
