// Plays the scenes with one client. `main.ts` starts it in namespaces of its own.
import { mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLIENTS } from './clients/index.ts'
import { seal } from './isolation.ts'
import { documented } from './manual.ts'
import { SCENES } from './scenes/index.ts'
import { Stage } from './stage.ts'

const [realHome, name, scratch, titles] = process.argv.slice(2) as [string, string, string, string]
const client = CLIENTS.find((candidate) => candidate.name === name)!
const { setUp, command } = documented(name)
const path = `${join(scratch, 'node_modules/.bin')}:${seal([realHome, client.systemSettings], scratch)}`

const manifest = readFileSync(join(scratch, 'node_modules', client.package, 'package.json'), 'utf8')
console.log(`\n${name} ${(JSON.parse(manifest) as { version: string }).version}`)

for (const [index, scene] of SCENES.entries()) {
  if (scene.appliesTo?.(client) === false || !new RegExp(titles).test(scene.title)) continue
  const folder = join(scratch, 'runs', `${name.replace(' ', '-')}-${index}`)
  // In the empty folder that covers the real home: Codex's sandbox would let a home under /tmp be written.
  const stage = await Stage.create(client, { folder, home: mkdtempSync(join(realHome, 'home-')), path })
  try {
    stage.follow(setUp)
    await scene.play(stage, command)
    console.log(`  ok    ${scene.title}`)
  } catch (error) {
    console.log(`  FAIL  ${scene.title} (${stage.folder})\n${String(error).slice(0, 3000)}`)
    process.exitCode = 1
  } finally {
    stage.model.close()
  }
}
process.exit()
