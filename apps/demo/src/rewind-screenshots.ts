// Makes the rewind plugin's pictures from the built packages, in the real DSH with a scripted model.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh, launchBrowser, WebApp } from '@hashline/testkit'
import { folderOf, PLUGINS } from './plugins.ts'
import { SHOP } from './shop.ts'
import { prepare } from './tour.ts'

const pathOf = (name: string) => join(folderOf(PLUGINS.rewind), 'screenshots', `${name}.png`)

const dsh = new Dsh('web')
const browser = await launchBrowser()
try {
  for (const name of [PLUGINS.edit, PLUGINS.rewind]) await dsh.addPlugin(folderOf(name))
  const app = new WebApp(await dsh.serve({ workspace: dsh.root }))
  await app.dismissNotice(browser)
  const workspace = dsh.createWorkspace(SHOP)
  const { sessionId, agent } = await app.startConversation(workspace, 'Make shipping free for large orders.')
  const [change] = await prepare(agent, workspace)
  await agent.call(...change!(5))
  await agent.call('bash', { command: "sed -i 's/a flat 5/free above 50/' NOTES.md", description: 'Update the notes' })
  await agent.say('Shipping is now free above 50.')

  const page = await app.open(browser, sessionId, { viewport: { width: 940, height: 1000 }, deviceScaleFactor: 2 })
  const [line, dialog] = [page.locator('[data-hashline-changes]'), page.locator('.hlr-dialog')]
  const box = (await line.boundingBox())!
  await page.screenshot({
    path: pathOf('turn'),
    clip: { x: box.x - 16, y: box.y - 52, width: box.width + 32, height: box.height + 62 },
  })

  await line.getByRole('button', { name: 'Review' }).click()
  await dialog.getByRole('button', { name: /^Revert the change at line 22/ }).click()
  await dialog.getByRole('button', { name: /^Restore the change at line 22/ }).waitFor()
  await dialog.getByRole('checkbox', { name: 'Viewed: src/cart.ts' }).check()
  await page.mouse.move(0, 0)
  await dialog.screenshot({ path: pathOf('review'), style: '.hlr-dialog { border-radius: 0 !important }' })

  const cart = join(workspace, 'src/cart.ts')
  writeFileSync(cart, readFileSync(cart, 'utf8').replace('> 50', '> 75'))
  await page.keyboard.press('Escape')
  await page.emulateMedia({ colorScheme: 'dark' })
  await line.getByRole('button', { name: 'Rewind' }).click()
  await dialog.locator('.hl-row').first().waitFor()
  await dialog.screenshot({ path: pathOf('rewind-dark'), style: '.hlr-dialog { border-radius: 0 !important }' })
  await app.server.stop()
} finally {
  await browser.close()
  await dsh.dispose()
}
