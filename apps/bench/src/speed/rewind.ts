import { Dsh, launchBrowser, type ToolCall, WebApp } from '@hashline/testkit'
import { pluginFolder } from '../host.ts'
import { printTable } from '../table.ts'
import { median, race, timed } from './timing.ts'

const ROUNDS = 15
const OPENINGS = 5
const FILES_PER_FOLDER = 20
const CHANGED_FILES = 500

const bash = (command: string): ToolCall => ['bash', { command, description: 'Run it' }]

const CALLS: Record<string, ToolCall> = {
  read: ['read', { file_path: 'src/part0/file0.ts' }],
  'a command that changes nothing': bash('true'),
  'a command that changes a file': bash('echo >> src/part0/file1.ts'),
}

function filesOf(count: number): Record<string, string> {
  const entries = Array.from({ length: count }, (_, n) => [
    `src/part${Math.floor(n / FILES_PER_FOLDER)}/file${n}.ts`,
    Array.from({ length: 60 }, (_line, line) => `export const value${line} = compute(${n}, ${line})\n`).join(''),
  ])
  return Object.fromEntries(entries)
}

/** Two real `dsh web`, one with the packed plugin and one without, take turns at the same calls. */
export async function run(): Promise<void> {
  const [plain, recording] = [new Dsh('web'), new Dsh('web')]
  try {
    await recording.addPlugin(pluginFolder('@hashline/dsh-rewind'))
    const serve = async (dsh: Dsh) => new WebApp(await dsh.serve({ workspace: dsh.root }))
    const [plainApp, app] = [await serve(plain), await serve(recording)]

    const waits = []
    for (const count of [2000, 30_000]) {
      const files = filesOf(count)
      const { agent: without } = await plainApp.startConversation(plain.createWorkspace(files), 'Begin.')
      const { agent } = await app.startConversation(recording.createWorkspace(files), 'Begin.')
      // This model thinks for no time at all, so its first command waits for the whole first snapshot.
      const first =
        (await timed(() => agent.call(...bash('true')))) - (await timed(() => without.call(...bash('true'))))
      const row: Record<string, number> = { Files: count, 'the first command': Math.round(first) }
      for (const [name, call] of Object.entries(CALLS)) {
        const times = await race(ROUNDS, {
          without: () => () => without.call(...call),
          with: () => () => agent.call(...call),
        })
        row[name] = Math.round(times.with - times.without)
      }
      waits.push(row)
      await Promise.all([without.say('Done.'), agent.say('Done.')])
    }
    printTable(`Milliseconds that a call takes longer, median of ${ROUNDS}`, waits)
    await plainApp.server.stop()
    await openLargeTurn(recording, app)
    await app.server.stop()
  } finally {
    await Promise.all([plain.dispose(), recording.dispose()])
  }
}

async function openLargeTurn(dsh: Dsh, app: WebApp): Promise<void> {
  const { sessionId, agent } = await app.startConversation(dsh.createWorkspace(filesOf(CHANGED_FILES)), 'Rename it.')
  await agent.call(...bash("sed -i 's/value\\([135]\\)0 /price\\10 /' src/*/*.ts"))
  await agent.say('Done.')
  const browser = await launchBrowser()
  try {
    await app.dismissNotice(browser)
    const page = await app.open(browser, sessionId)
    const row: Record<string, number> = { Files: CHANGED_FILES }
    for (const name of ['Review', 'Rewind']) {
      const button = page.locator('[data-hashline-changes]').getByRole('button', { name })
      const times = []
      for (let round = 0; round < OPENINGS; round++) {
        await button.focus()
        times.push(
          await timed(async () => {
            await page.keyboard.press('Enter')
            await page.waitForFunction("document.querySelector('.hlr-dialog .hl-row') !== null")
          }),
        )
        await page.keyboard.press('Escape')
        await page.locator('.hlr-dialog').waitFor({ state: 'detached' })
      }
      row[name] = Math.round(median(times))
    }
    printTable(`Milliseconds from the button to the first rows of the diff, median of ${OPENINGS}`, [row])
  } finally {
    await browser.close()
  }
}
