import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { launchBrowser, openPage, sendPrompt, shouldSkipBrowserTests } from '@hashline/testkit'
import { expect, onTestFinished, test } from 'vitest'

test.skipIf(shouldSkipBrowserTests())('demo --web can be played to its end, and cleans up', async () => {
  const demo = spawn(process.execPath, [join(import.meta.dirname, '../src/main.ts'), '--web'])
  onTestFinished(() => void demo.kill())
  let output = ''
  for (const pipe of [demo.stdout, demo.stderr]) pipe.on('data', (text) => (output += text))
  await expect.poll(() => output, { timeout: 90_000 }).toContain('Ctrl+C')
  const [, url, workspace] = /Open (\S+)[^]*works in (.+), which/.exec(output)

  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await openPage(browser, url)
  await page.getByRole('button', { name: 'Continue', exact: true }).click()
  await page.getByRole('textbox', { name: /^Describe what you want to build/ }).waitFor()
  await sendPrompt(page, 'Hello')

  const panelWith = (hasText) => page.locator('[data-hashline-approval]').filter({ hasText })
  await panelWith('goods > 50').getByRole('textbox').fill('Make it a hundred.')
  await panelWith('goods > 50').getByRole('button', { name: 'Reject' }).click()
  await panelWith('goods > 100')
    .getByRole('checkbox', { name: /line 22/ })
    .uncheck()
  for (const text of ['goods > 100', 'free above', 'head -n']) {
    await panelWith(text).getByRole('button', { name: 'Allow once' }).click()
  }
  await page.getByText(/I was sent: Rejected hashline_edit/).waitFor()
  expect(readFileSync(join(workspace, 'src/cart.ts'), 'utf8')).toContain('goods > 100')
  expect(readFileSync(join(workspace, 'src/routes.ts'), 'utf8')).toMatch(/discount \?\? 0[^]*requireAdmin\(request\)/)

  await page.locator('[data-hashline-changes]', { hasText: '4 files' }).getByRole('button', { name: 'Review' }).click()
  await page.getByRole('button', { name: 'Revert all' }).click()
  await page.getByText('Reverted in 4 files.').waitFor()
  expect(readFileSync(join(workspace, 'src/cart.ts'), 'utf8')).not.toContain('goods > 100')
  expect(existsSync(join(workspace, 'CHANGES.md'))).toBe(false)

  demo.kill('SIGINT')
  expect(await once(demo, 'close')).toEqual([0, null])
  expect(existsSync(workspace)).toBe(false)
})
