import { Dsh, launchBrowser, WebApp } from '@hashline/testkit'
import { pluginFolder } from '../host.ts'
import { printTable } from '../table.ts'
import { median, timed } from './timing.ts'

const ROUNDS = 5

/** The first two are drawn whole. The last has so many files that they are drawn only as they come into view. */
const SHAPES = {
  '500 hunks of 2 lines': { files: 50, hunks: 10, lines: 2 },
  '200 hunks of 10 lines': { files: 50, hunks: 4, lines: 10 },
  '1,000 hunks of 2 lines': { files: 200, hunks: 5, lines: 2 },
}

function sourceOf({ hunks, lines }: { hunks: number; lines: number }): string {
  const kept = '  context.step()\n'.repeat(4)
  const changed = '  total += oldPrice(items, discount) * rate\n'.repeat(lines)
  return Array.from({ length: hunks }, (_, n) => `export function part${n}() {\n${kept}${changed}${kept}}\n`).join('')
}

/** In the real `dsh web` and Chromium, from the packed plugins. */
export async function run(): Promise<void> {
  const dsh = new Dsh('web')
  const browser = await launchBrowser()
  try {
    for (const name of ['@hashline/dsh-edit', '@hashline/dsh-approval']) {
      await dsh.addPlugin(pluginFolder(name))
    }
    const patch = [{ id: 'hashline-approval', config: { reviewEdits: true } }]
    const app = new WebApp(await dsh.serve({ workspace: dsh.root, patch }))
    await app.dismissNotice(browser)

    async function review(source: string, fileCount: number) {
      const paths = Array.from({ length: fileCount }, (_, n) => `src/file${n}.ts`)
      const workspace = dsh.createWorkspace(Object.fromEntries(paths.map((path) => [path, source])))
      const { sessionId, agent } = await app.startConversation(workspace, 'Rename it.')
      await agent.callTogether(...paths.map((path): [string, object] => ['hashline_read', { path }]))
      const page = await app.open(browser, sessionId)
      const drawn = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))')
      await page
        .locator('[data-tool]')
        .nth(fileCount - 1)
        .waitFor()
      const edits = paths.map((path) => ({ path, old: 'oldPrice', text: 'price', all: true }))
      const asked = page.waitForRequest('**/hashline-approval/describe')
      const planned = await timed(() => agent.send(['hashline_edit', { edits }]).then(() => asked))
      const shown = await timed(() => page.waitForFunction("document.querySelector('.hl-row') !== null").then(drawn))
      const tick = await timed(() => page.evaluate("document.querySelector('.hl-diff input').click()").then(drawn))
      await page.evaluate("document.querySelector('button.hl-gutter').click()").then(drawn)
      const key = await timed(() => page.keyboard.press('a').then(drawn))
      const rows = await page.locator('.hl-row').count()
      await page.close()
      return { rows, planned, shown, tick, key }
    }

    const table = []
    for (const [name, shape] of Object.entries(SHAPES)) {
      const runs: Awaited<ReturnType<typeof review>>[] = []
      for (let round = 0; round < ROUNDS; round++) runs.push(await review(sourceOf(shape), shape.files))
      const of = (key: keyof (typeof runs)[number]) => Math.round(median(runs.map((one) => one[key])))
      table.push({
        Change: name,
        Files: shape.files,
        Rows: of('rows'),
        'Call to request': of('planned'),
        'Request to drawn diff': of('shown'),
        'Untick a file': of('tick'),
        'A key in a line comment': of('key'),
      })
    }
    printTable(`The review panel, median ms of ${ROUNDS}`, table)
    await app.server.stop()
  } finally {
    await browser.close()
    await dsh.dispose()
  }
}
