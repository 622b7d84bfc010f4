import { join } from 'node:path'
import { anchorOf, Dsh, launchBrowser, WebApp } from '@hashline/testkit'

const path = 'cart.ts'
const SOURCE = `export function total(prices: number[]) {
  const shipping = 5
  const sum = prices.reduce((a, b) => a + b)
  return sum + shipping
}
`

const dsh = new Dsh('web')
const browser = await launchBrowser()
await dsh.addPlugin(join(import.meta.dirname, '..'))
const workspace = dsh.createWorkspace({ [path]: SOURCE })
const app = new WebApp(await dsh.serve({ workspace }))
try {
  await app.dismissNotice(browser)
  const { sessionId, agent } = await app.startConversation(workspace, 'An empty cart should cost nothing.')
  const sum = anchorOf(await agent.call('hashline_read', { path }), SOURCE.split('\n')[2]!)
  const edits = [
    { from: sum, old: 'a + b', text: 'a + b, 0' },
    { after: sum, text: '  if (sum === 0) return 0' },
  ]
  await agent.call('hashline_edit', { path, edits })
  await agent.say('Done.')

  const page = await app.open(browser, sessionId, { deviceScaleFactor: 2, viewport: { width: 1200, height: 1100 } })
  const [read, edit] = [page.locator('[data-tool=hashline_read]'), page.locator('[data-tool=hashline_edit]')]
  await read.getByRole('button').first().click()
  await edit.getByRole('button').first().click()
  const [top, bottom] = [(await read.boundingBox())!, (await edit.boundingBox())!]
  const clip = { x: top.x - 12, y: top.y - 12, width: top.width + 24, height: bottom.y + bottom.height - top.y + 24 }
  await page.screenshot({ path: join(import.meta.dirname, '../screenshot.png'), clip, animations: 'disabled' })
} finally {
  await browser.close()
  await app.server.stop()
  await dsh.dispose()
}
