import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFailed, onTestFinished } from 'vitest'
import { controlsOf } from './harness.ts'

const DESKTOP = { width: 1200, height: 800 }

/**
 * Like `web.converse`, but tests share one conversation and its page, which is much quicker. Each gets the workspace
 * with only its own files, and must leave the model about to answer.
 */
export function shareChat(web) {
  let shared
  return async ({ files = {}, viewport = DESKTOP } = {}) => {
    const chat = (shared ??= await web.converse({ isKept: true }))
    const { page, workspace, agent } = chat
    await agent.request()
    const names = readdirSync(workspace)
    for (const name of names) rmSync(join(workspace, name), { recursive: true })
    // DSH's `write` refuses a file that the agent has seen, until it has also seen that it is gone.
    const gone = names.filter((name) => !(name in files))
    if (gone.length) await agent.callTogether(...gone.map((file_path) => ['read', { file_path }]))
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(workspace, path)), { recursive: true })
      writeFileSync(join(workspace, path), content)
    }
    await page.setViewportSize(viewport)
    onTestFinished(() => page.unrouteAll())
    onTestFailed(() => (shared = undefined))
    return chat
  }
}

/** Another tab of the same browser, with the same storage. */
export async function openBeside(page) {
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.evaluate(() => void window.open(location.href, '_blank', 'noopener')),
  ])
  onTestFinished(() => tab.close())
  await tab.locator('[data-phase=active]').waitFor()
  return controlsOf(tab)
}
