// History's snapshots beside a private git index, which is how other tools take theirs.
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { createScratch } from '../host.ts'
import { median } from '../speed/timing.ts'
import { printTable, type TableRow } from '../table.ts'
import { git, GIT_ENV } from './git.ts'

const ROUNDS = 9
const CHANGED_FILES = 20

interface Cost {
  wall: number
  cpu: number
}

/** Bash's `time` counts the processor time of a command's children, which Node cannot. */
function timeOf(cwd: string, script: string, ...values: string[]): Cost {
  const timing = `TIMEFORMAT='%3R %3U %3S'; { time { ${script}; } &>/dev/null; } 2>&1`
  const printed = execFileSync('bash', ['-ec', timing, '-', ...values], { cwd, env: GIT_ENV, encoding: 'utf8' })
  const [wall, user, system] = printed.split(' ').map((seconds) => 1000 * Number(seconds))
  return { wall: wall!, cpu: user! + system! }
}

const megabytesOf = (folder: string) =>
  Number.parseInt(execFileSync('du', ['-sk', folder], { encoding: 'utf8' })) / 1024

export async function run(folders: string[]): Promise<void> {
  if (!folders.length) throw new Error('Name one or more folders. They are copied, without their .git.')
  const rows = folders.flatMap(measure)
  printTable('Snapshots, in milliseconds: elapsed, and on the processor', rows.map(({ times }) => times).flat())
  printTable(
    'Disk and memory, in MB',
    rows.map(({ sizes }) => sizes),
  )
}

function measure(source: string): { times: TableRow[]; sizes: TableRow } {
  const { root, cwd, statePath, dispose } = createScratch()
  cpSync(source, cwd, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' })
  // Not a recursive `readdir`, which follows links: files are written below, and a link may lead out of the copy.
  const listed = execFileSync('find', [cwd, '-type', 'f', '-print0'], { encoding: 'utf8', maxBuffer: 2 ** 30 })
  const files = listed.split('\0').slice(0, -1)
  const gitFolder = join(root, 'private.git')
  git(root, 'init', '--quiet', '--bare', gitFolder)
  execFileSync('sync')

  const withGit = () => timeOf(cwd, 'export GIT_DIR=$1 GIT_WORK_TREE=.; git add -A && git write-tree', gitFolder)
  function withHistory(rounds: number) {
    const job = [join(import.meta.dirname, 'snapshot-job.ts'), cwd, statePath, String(rounds)]
    return JSON.parse(execFileSync(process.execPath, job, { encoding: 'utf8' })) as { costs: Cost[]; peakMb: number }
  }
  const typical = (costs: Cost[]): Cost => ({
    wall: median(costs.map(({ wall }) => wall)),
    cpu: median(costs.map(({ cpu }) => cpu)),
  })
  const repeat = (task: () => Cost) => typical(Array.from({ length: ROUNDS }, task))

  const [gitFirst, first] = [withGit(), withHistory(1)]
  const [gitSize, size] = [megabytesOf(gitFolder), megabytesOf(dirname(statePath))]
  const [gitAgain, running] = [repeat(withGit), withHistory(3 * ROUNDS)]
  const paths = files.filter((path) => statSync(path).mode & 0o200)
  for (let index = 0; index < CHANGED_FILES; index++) {
    appendFileSync(paths[Math.floor((index * paths.length) / CHANGED_FILES)]!, 'One more line\n')
  }
  withHistory(1)
  const growth = megabytesOf(dirname(statePath)) - size
  dispose()

  const row = (work: string, ours: Cost, theirs: Cost): TableRow => ({
    Files: files.length,
    Work: work,
    History: ours.wall,
    Git: theirs.wall,
    'History, processor': ours.cpu,
    'Git, processor': theirs.cpu,
  })
  return {
    times: [
      row('First snapshot', first.costs[0]!, gitFirst),
      row('Unchanged, in a running host', typical(running.costs), gitAgain),
    ],
    sizes: {
      Files: files.length,
      History: size,
      Git: gitSize,
      [`A line added to ${CHANGED_FILES} files`]: growth,
      'Peak memory': Math.max(first.peakMb, running.peakMb),
    },
  }
}
