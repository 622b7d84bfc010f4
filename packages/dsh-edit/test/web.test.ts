import {
  isEarlyHost,
  launchBrowser,
  replaceRow,
  sendPrompt,
  shouldSkipBrowserTests,
  unfoldCalls,
  WebApp,
} from '@hashline/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { contentOf, useDsh } from './setup.ts'

describe.skipIf(shouldSkipBrowserTests())('one session of dsh web', () => {
  const dsh = useDsh('web')
  const path = 'lib/a.txt'
  const workspace = dsh.createWorkspace({ [path]: 'a\n<b>\nc\nd\n', 'lib/AGENTS.md': 'Indent with tabs here.\n' })
  let browser, page, web, sessionId, agent, rows

  beforeAll(async () => {
    browser = await launchBrowser()
    web = await dsh.serve({ workspace })
    const app = new WebApp(web)
    await app.dismissNotice(browser)
    ;({ sessionId, agent } = await app.startConversation(workspace, 'Edit the file'))
    page = await app.open(browser, sessionId)
    rows = await agent.call('hashline_read', { path })
  })
  afterAll(() => Promise.all([browser?.close(), web?.stop()]))

  test('a nested AGENTS.md loads under a preset', async () => {
    expect(await agent.context()).toContain('Indent with tabs here.')
  })

  test('reads of several paths and of a folder, and a search for files, each have a row', async () => {
    await agent.callTogether(
      ['hashline_read', { paths: [`${path}:1-2`, 'lib/AGENTS.md', 'gone.txt'] }],
      ['hashline_read', { path: 'lib' }],
      ['hashline_grep', { pattern: 'd', files: true }],
    )
    await page.getByRole('button', { name: 'Search d 2 matches in 2 files' }).click()
    await page.getByRole('button', { name: 'List lib', exact: true }).click()
    await page.getByRole('button', { name: `Read ${path}:1-2, lib/AGENTS.md, gone.txt 2 files Warning` }).click()
    expect(await page.locator('.hle-output').allTextContents()).toEqual([
      expect.stringContaining('gone.txt does not exist'),
      'AGENTS.md\na.txt\n[2 file(s).]',
      expect.stringContaining(`${path}: 1`),
    ])
    expect(await page.getByRole('button', { name: 'Open file' }).count()).toBe(0)
  })

  test('an edit shows as a diff card', async () => {
    await agent.call('replace', replaceRow(path, rows, '<b>', '<i>\nmore'))
    await agent.say('Edited.')
    await page.getByText('Edited.').waitFor()
    await unfoldCalls(page)
    await page.getByRole('button', { name: `Edit ${path} +2 −1` }).click()
    expect(await page.locator('.hl-row :is(del, ins)').allTextContents()).toEqual(['<b>', '<i>', 'more'])
  })

  test.skipIf(isEarlyHost)("DSH's card of changed files has the edit, though the folder is no repository", async () => {
    await page.locator('[data-changed-files]', { hasText: /a\.txt.*\+2.*[-−]1/s }).waitFor()
  })

  test('a resumed session keeps its seen marks', async () => {
    await web.stop()
    web = await dsh.serve({ workspace })
    page = await new WebApp(web).open(browser, sessionId)
    await page.getByText('Edited.').waitFor()
    await sendPrompt(page, 'Go on')
    agent = await web.model.nextAgent()
    expect(await agent.call('replace', replaceRow(path, rows, 'd', 'D'))).toContain('Successfully')
    await agent.say('Resumed.')
  })

  test('switched to read-only, it is denied with the sandbox marker', async () => {
    await page.getByText('Resumed.').waitFor()
    await page.getByRole('button', { name: /^Access mode/ }).click()
    await page.getByText('Read Only').click()
    await page.getByRole('button', { name: 'Access mode, current: Read Only' }).waitFor()
    await sendPrompt(page, 'Edit again')
    const marker = '[sandbox: file access denied under read-only mode]'
    expect(await agent.call('replace', replaceRow(path, rows, 'a', 'x'))).toContain(marker)
    expect(await agent.call('undo_last_replace', { path })).toContain(marker)
    expect(contentOf(workspace, path)).toBe('a\n<i>\nmore\nc\nD\n')
  })

  test('escalation asks only about an edit that would apply, and holds for that one call', async () => {
    const escalation = { sandbox_permissions: 'workspace-write', justification: 'You asked for it' }
    const edit = (line) => agent.call('replace', { ...replaceRow(path, rows, line, 'x'), ...escalation })
    const panel = page.locator('[data-approval-key]')
    expect(await edit('<b>')).toContain('[E_STALE_ANCHOR]')

    const rejected = edit('a')
    expect(await panel.innerText()).toContain(`You asked for it (${path}: +1 -1 lines)`)
    await panel.getByRole('button', { name: 'Reject' }).click()
    expect(await rejected).toContain('the user rejected')
    await panel.waitFor({ state: 'detached' })

    const allowed = edit('c')
    await panel.getByRole('button', { name: 'Allow once' }).click()
    expect(await allowed).toContain('Successfully')
    expect(await agent.call('replace', replaceRow(path, rows, 'a', 'x'))).toContain('[sandbox: ')
    expect(contentOf(workspace, path)).toBe('a\n<i>\nmore\nx\nD\n')
  })
})
