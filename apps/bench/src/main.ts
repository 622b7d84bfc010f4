import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'

const SUITES: Record<string, () => Promise<{ run: (paths: string[]) => Promise<void> }>> = {
  tokens: () => import('./tokens/report.ts'),
  speed: () => import('./speed/beside-builtin.ts'),
  rename: () => import('./speed/rename.ts'),
  folders: () => import('./speed/folders.ts'),
  'history-command': () => import('./speed/history-command.ts'),
  workloads: () => import('./speed/workloads.ts'),
  interfaces: () => import('./speed/interfaces.ts'),
  syntax: () => import('./syntax/report.ts'),
  'syntax-memory': () => import('./syntax/soak.ts'),
  sweep: () => import('./syntax/sweep.ts'),
  memory: () => import('./speed/memory.ts'),
  panel: () => import('./speed/review-panel.ts'),
  history: () => import('./history/snapshots.ts'),
  reverts: () => import('./history/reverts.ts'),
  rewind: () => import('./speed/rewind.ts'),
  outside: () => import('./outside/report.ts'),
}

const asked = process.argv.slice(2)
const repositories = ['tokens', 'sweep', 'outside', 'folders', 'history', 'history-command', 'reverts'].includes(
  asked[0] ?? '',
)
  ? asked.splice(1)
  : []
const names = asked.length ? asked : ['speed', 'rename', 'workloads', 'interfaces', 'syntax']
const unknown = names.filter((name) => !Object.hasOwn(SUITES, name))
if (unknown.length) {
  console.error(`Unknown suite: ${unknown.join(', ')}. Choose from ${Object.keys(SUITES).join(', ')}.`)
  process.exitCode = 2
} else if (names.length === 1) {
  // pnpm runs scripts at the root, and keeps where the command was typed.
  await (await SUITES[names[0]!]!()).run(repositories.map((path) => resolve(process.env.INIT_CWD ?? '', path)))
} else {
  // A process each, so that no suite inherits another's heap or peak.
  for (const name of names) execFileSync(process.execPath, [import.meta.filename, name], { stdio: 'inherit' })
}
