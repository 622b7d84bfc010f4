import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { pack, Project } from '@hashline/testkit'
import { CLIENTS } from './clients/index.ts'
import { runIsolated } from './isolation.ts'
import { documented } from './manual.ts'

const options = { latest: { type: 'boolean' }, scene: { type: 'string', default: '' } } as const
const { values, positionals } = parseArgs({ allowPositionals: true, options })
const chosen = CLIENTS.filter(
  ({ name }) => !positionals.length || positionals.some((word) => name.toLowerCase().startsWith(word.toLowerCase())),
)
if (!chosen.length) throw new Error(`Name one of ${CLIENTS.map(({ name }) => name).join(', ')}.`)
if (process.platform !== 'linux') throw new Error('The clients are kept apart by namespaces, which takes Linux.')

const scratch = new Project()
const packages = chosen.map(
  (client) => `${client.package}@${values.latest ? 'latest' : documented(client.name).version}`,
)
console.log(`Installing ${packages.join(', ')} in ${scratch.root}`)
const tarball = await pack(join(import.meta.dirname, '../../cli'), scratch.root)
await scratch.run('npm', ['install', '--prefix', '.', '--no-audit', '--no-fund', tarball, ...packages])

for (const { name } of chosen) {
  if (!(await runIsolated(join(import.meta.dirname, 'run-client.ts'), [name, scratch.root, values.scene])))
    process.exitCode = 1
}
if (process.exitCode) console.log(`Each scene's files and requests are kept in ${join(scratch.root, 'runs')}`)
else scratch.dispose()
