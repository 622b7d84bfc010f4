import { strict as assert } from 'node:assert'
import { copyFileSync, existsSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { anchorsIn, startHost } from '../host.ts'
import { type Job, SAMPLE_LINES } from './memory.ts'
import { builtinSubject, hashlineSubject, middlePageOf } from './subjects.ts'
import { pause } from './timing.ts'

const host = await startHost()
const [job, samplePath] = process.argv.slice(2) as [Job, string]
const readSample = () => readFileSync(samplePath, 'utf8')

async function fiftyTimes(task: () => Promise<unknown>): Promise<void> {
  for (let round = 0; round < 50; round++) {
    await task()
    await pause()
  }
}

async function fiftyEdits(create: typeof builtinSubject): Promise<void> {
  // The sample's text never enters this process but through the tools.
  const caller = { ...host, write: (path: string) => copyFileSync(samplePath, join(host.cwd, path)) }
  const subject = create(caller, { offset: middlePageOf(SAMPLE_LINES), content: '', contentAt: readSample }, 'file.js')
  await subject.read()
  await fiftyTimes(() => subject.change(1))
}

async function editOnce(path: string, content: string, offset: number, old: string): Promise<void> {
  host.write(path, content)
  const [from] = anchorsIn(await host.call('hashline_read', { path, offset, limit: 100 }))
  await host.call('hashline_edit', { path, edits: [{ from, old, text: 'changed' }] })
}

async function roundTrip(content: string, offset: number, old: string): Promise<void> {
  await editOnce('file', content, offset, old)
  assert.ok(host.content('file') === content.replace(old, 'changed'))
  await host.call('undo_last_replace', { path: 'file' })
  assert.ok(host.content('file') === content)
}

const jobs: Record<Job, () => Promise<void>> = {
  idle: pause,
  async floor() {
    const [target, content] = [await host.ctx.fs.resolve('file.js'), readSample()]
    await fiftyTimes(() => host.ctx.fs.writeText(target, content))
  },
  builtin: () => fiftyEdits(builtinSubject),
  hashline: () => fiftyEdits(hashlineSubject),
  async oversize() {
    host.write('file', '')
    truncateSync(join(host.cwd, 'file'), 101 * 2 ** 20)
    assert.match(await host.attempt('hashline_read', { path: 'file' }), /E_FILE_TOO_LARGE/)
  },
  longLine: () => roundTrip(`${'x'.repeat(20 * 2 ** 20)}needle\n`, 1, 'needle'),
  manyLines: () => roundTrip(`${'a line of the file\n'.repeat(999_999)}needle\n`, 1_000_000, 'needle'),
  async manyFiles() {
    const content = `needle\n${readSample().slice(0, 100_000)}`
    for (let file = 0; file < 10_000; file++) {
      await editOnce(`${file}`, content, 1, 'needle')
      rmSync(join(host.cwd, `${file}`))
    }
  },
}

await jobs[job]()
const storeBytes = ['', '-wal'].reduce(
  (sum, suffix) => sum + (existsSync(host.statePath + suffix) ? statSync(host.statePath + suffix).size : 0),
  0,
)
console.log(
  JSON.stringify({ 'Peak MB': Math.round(process.resourceUsage().maxRSS / 1024), 'Store MB': storeBytes / 2 ** 20 }),
)
host.dispose()
