import { Dsh, HOST } from '@hashline/testkit'
import { folderOf, PLUGINS } from './plugins.ts'
import { tellStory } from './story.ts'
import { servePanel } from './web.ts'

const DEMOS = {
  headless: { plugins: [PLUGINS.edit], play: tellStory },
  web: { plugins: Object.values(PLUGINS), play: servePanel },
}

const unknown = process.argv.slice(2).find((argument) => argument !== '--web' && argument !== '--')
if (unknown !== undefined) {
  console.error(`Unknown argument ${unknown}. Usage: scripts/pnpm demo [--web]`)
  process.exit(2)
}

const profile = process.argv.includes('--web') ? 'web' : 'headless'
const { plugins, play } = DEMOS[profile]
const dsh = new Dsh(profile)
try {
  console.log(
    `Installing ${new Intl.ListFormat('en').format(plugins)} into a scratch DeepSeek Harness ${HOST.version}. The model is a script on loopback.`,
  )
  for (const name of plugins) await dsh.addPlugin(folderOf(name))
  await play(dsh)
} finally {
  await dsh.dispose()
}
