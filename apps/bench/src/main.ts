import { execFileSync } from 'node:child_process'

const SUITES: Record<string, () => Promise<{ run: (args: string[]) => Promise<void> }>> = {
  speed: () => import('./speed/beside-builtin.ts'),
  workloads: () => import('./speed/workloads.ts'),
  interfaces: () => import('./speed/interfaces.ts'),
  memory: () => import('./speed/memory.ts'),
  outside: () => import('./outside/report.ts'),
  tokens: () => import('./tokens/report.ts'),
}

const asked = process.argv.slice(2)
// `outside` takes git repositories to replay.
const args = asked[0] === 'outside' ? asked.splice(1) : []
const names = asked.length ? asked : ['speed', 'workloads', 'interfaces', 'memory']
const unknown = names.filter((name) => !Object.hasOwn(SUITES, name))
if (unknown.length) {
  console.error(`Unknown suite: ${unknown.join(', ')}. Choose from ${Object.keys(SUITES).join(', ')}.`)
  process.exitCode = 2
} else if (names.length === 1) {
  await (await SUITES[names[0]!]!()).run(args)
} else {
  // A process each, so that no suite inherits another's heap or peak.
  for (const name of names) execFileSync(process.execPath, [import.meta.filename, name], { stdio: 'inherit' })
}
