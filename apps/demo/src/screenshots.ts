// Makes the READMEs' pictures from the built packages, in the real DSH with a scripted model.

import { join } from 'node:path'
import { Dsh, escalated, launchBrowser, type ToolCall, WebApp } from '@hashline/testkit'
import { folderOf, PLUGINS } from './plugins.ts'
import { SHOP } from './shop.ts'
import { prepare, REVIEW_MODE } from './tour.ts'

type Look = Parameters<WebApp['open']>[2]

const dsh = new Dsh('web')
const browser = await launchBrowser()
try {
  for (const name of [PLUGINS.edit, PLUGINS.approval]) await dsh.addPlugin(folderOf(name))
  const app = new WebApp(await dsh.serve({ workspace: dsh.root, patch: REVIEW_MODE }))
  await app.dismissNotice(browser)

  /** Opens the panel of a call, which is the demo's first unless another is given. */
  async function review(look: Look, call?: ToolCall) {
    const workspace = dsh.createWorkspace({ ...SHOP, Makefile: '\uFEFFbuild:\r\n\ttsc --build\n\tnode pack.js\n' })
    const { sessionId, agent } = await app.startConversation(workspace, 'Make shipping free for large orders.')
    const [change] = await prepare(agent, workspace)
    await agent.call(
      ...((call ? ['read', { file_path: 'Makefile' }] : ['hashline_grep', { pattern: 'SHIPPING' }]) as ToolCall),
    )
    const page = await app.open(browser, sessionId, { ...look, deviceScaleFactor: 2 })
    // The scratch folder's random name would change the picture on every run.
    await page.route('**/hashline-approval/describe', async (route) => {
      const response = await route.fetch()
      await route.fulfill({ response, body: (await response.text()).replaceAll(workspace, '/projects/shop') })
    })
    await agent.send(call ?? change!(5))
    const panel = page.locator('[data-hashline-approval]')
    async function shoot(name: string): Promise<void> {
      await panel.locator('[aria-disabled=false]').last().waitFor()
      await page.mouse.click(0, 0)
      await panel.screenshot({ path: join(folderOf(PLUGINS.approval), 'screenshots', `${name}.png`) })
    }
    return { page, panel, agent, shoot }
  }

  const { page, panel, agent, shoot } = await review({ viewport: { width: 1100, height: 1300 } })
  await panel.getByRole('checkbox', { name: /line 22/ }).uncheck()
  await panel.getByRole('button', { name: 'Comment on removed line 22' }).click()
  await page.keyboard.type('Keep this check. Only an admin may refund.')
  await shoot('review')

  await panel.getByRole('button', { name: 'Allow once' }).click()
  await agent.say('Done.')
  await page.getByText('Done.').waitFor()
  const rowOf = (tool: string) => page.locator(`[data-tool=${tool}]`)
  for (const tool of ['hashline_grep', 'hashline_edit']) await rowOf(tool).getByRole('button').first().click()
  const [top, bottom] = [(await rowOf('hashline_grep').boundingBox())!, (await rowOf('hashline_edit').boundingBox())!]
  const clip = { x: top.x - 12, y: top.y - 10, width: top.width + 24, height: bottom.y + bottom.height - top.y + 18 }
  await page.screenshot({ path: join(folderOf(PLUGINS.edit), 'screenshot.png'), clip })

  const command = escalated('bash', {
    command: 'rm -rf node_modules dist\u200b &&\n  npm install --global typescript',
    description: 'Reinstall the compiler',
    justification: 'A global install writes outside the workspace.',
  })
  await (await review({ colorScheme: 'dark' }, command)).shoot('command-dark')

  const write: ToolCall = ['write', { file_path: 'Makefile', content: 'build:\n    tsc --build\n\tnode pack.js\n' }]
  const narrow = await review({ locale: 'zh-CN', viewport: { width: 380, height: 760 } }, write)
  await narrow.panel.getByRole('textbox').fill('请保留制表符。')
  await narrow.shoot('write-narrow-zh')
  await app.server.stop()
} finally {
  await browser.close()
  await dsh.dispose()
}
