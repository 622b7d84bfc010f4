import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  anchorOf,
  composerOf,
  Dsh,
  escalated,
  launchBrowser,
  replaceRow,
  shouldSkipBrowserTests,
  textIn,
  WebApp,
} from '@hashline/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { inRepository, PLUGINS } from '../packages.ts'

describe.skipIf(shouldSkipBrowserTests())("the plugins' tarballs", () => {
  const dsh = new Dsh('web')
  let browser
  beforeAll(async () => {
    for (const folder of Object.values(PLUGINS)) await dsh.addPlugin(inRepository(folder))
    browser = await launchBrowser()
  })
  afterAll(() => Promise.all([browser?.close(), dsh.dispose()]))

  test('read, search, edit, undo, escalate, carry a comment and rewind', async () => {
    const workspace = dsh.createWorkspace({ 'a.txt': 'alpha\r\nbeta\r\n', 'lib/b.txt': 'gamma\n' })
    const contents = () => ['a.txt', 'lib/b.txt'].map((path) => readFileSync(join(workspace, path), 'utf8'))
    const app = new WebApp(await dsh.serve({ workspace }))
    onTestFinished(() => app.server.stop())
    await app.dismissNotice(browser)
    const { sessionId, agent } = await app.startConversation(workspace, 'Edit it')
    const page = await app.open(browser, sessionId, { locale: 'zh-CN' })
    onTestFinished(() => page.close())

    const rows = await agent.call('hashline_read', { path: 'a.txt' })
    const hits = await agent.call('hashline_grep', { pattern: 'gamma' })
    const edits = [
      { path: 'a.txt', from: anchorOf(rows, 'alpha'), text: 'first' },
      { path: 'lib/b.txt', from: anchorOf(hits, 'gamma'), text: 'third' },
    ]
    await agent.call('hashline_edit', { edits })
    expect(contents()).toEqual(['first\r\nbeta\r\n', 'third\n'])
    await agent.call('undo_last_replace', { path: 'lib/b.txt' })
    expect(contents()).toEqual(['alpha\r\nbeta\r\n', 'gamma\n'])

    const result = agent.call(...escalated('replace', replaceRow('a.txt', rows, 'beta', 'second')))
    const panel = page.locator('[data-hashline-approval]')
    await panel.filter({ hasText: /beta[^]*second/ }).waitFor()
    expect(await panel.innerText()).toContain('允许此次编辑使用 danger-full-access 权限')
    await panel.getByRole('textbox').last().fill('Then add a test.')
    await panel.getByRole('button', { name: /^允许一次/ }).press('Enter')
    await result
    expect(contents()).toEqual(['alpha\r\nsecond\r\n', 'gamma\n'])
    expect(await agent.context()).toContain('Then add a test.')

    await agent.say('Edited.')
    await page.locator('[data-hashline-row][data-tool=replace]', { hasText: 'a.txt' }).waitFor()

    // Before the first turn there is nothing to fork, so the switch has to be carried over.
    await page.getByRole('switch').click()
    await page.getByRole('switch', { checked: true }).waitFor()
    await page.locator('[data-hashline-changes]').getByRole('button', { name: '回退' }).click()
    await page.locator('.hlr-dialog').getByRole('button', { name: '回退', exact: true }).click()
    await expect.poll(() => textIn(composerOf(page)), { timeout: 30_000 }).toBe('Edit it')
    expect(contents()).toEqual(['alpha\r\nbeta\r\n', 'gamma\n'])
    await page.getByRole('switch', { checked: true }).waitFor()
  })
})
