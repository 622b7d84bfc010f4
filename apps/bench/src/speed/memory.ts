import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { createScratch } from '../host.ts'
import { loadSource } from '../source.ts'
import { printTable, type TableRow } from '../table.ts'
import { createSample } from './subjects.ts'

const HEAP_CAP_MB = 256
export const SAMPLE_LINES = 200_000
const JOBS = {
  idle: 'The host alone',
  floor: '50 bare writes of 200,000 lines',
  builtin: '50 built-in edits at 200,000 lines',
  hashline: '50 Hashline edits at 200,000 lines',
  oversize: 'A 101 MB file is refused',
  longLine: 'A 20 MB line is read, edited and undone',
  manyLines: 'A million-line file is read, edited and undone',
  manyFiles: '10,000 files of 100 KB are read and edited',
}

export type Job = keyof typeof JOBS

/** Each job has a process of its own, since a peak never comes down. */
export async function run(): Promise<void> {
  // Made here, so that making it is in no job's peak.
  const scratch = createScratch()
  scratch.write('sample', createSample(loadSource(), SAMPLE_LINES).content)
  const rows = Object.entries(JOBS).map(([job, work]) => {
    const args = [
      `--max-old-space-size=${HEAP_CAP_MB}`,
      join(import.meta.dirname, 'memory-job.ts'),
      job,
      join(scratch.cwd, 'sample'),
    ]
    return { Work: work, ...(JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as TableRow) }
  })
  printTable(`Memory and store size, with the heap capped at ${HEAP_CAP_MB} MB`, rows)
  scratch.dispose()
}
