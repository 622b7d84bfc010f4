import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { composerOf, Dsh, escalated, launchBrowser, textIn, textOf, WebApp } from '@hashline/testkit'
import axe from 'axe-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { panelByApi } from './panel-by-api.ts'

export const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))
const EDIT_PACKAGE = join(PACKAGE, '../dsh-edit')
const fixture = (id) => new URL(`${id}-plugin.js`, import.meta.url)

/** The route by which DSH's page sends a decision. */
export const RESPOND = /\/api\/(respond|\$events\/result)$/

export const eventually = (read) => expect.poll(read, { timeout: 30_000 })
export const plainWrite = (file_path, more = {}) => ['write', { file_path, content: 'text', ...more }]
export const write = (file_path, content = 'text', more = {}) => escalated('write', { file_path, content, ...more })
export const edit = (file_path, old_string, new_string, more = {}) =>
  escalated('edit', { file_path, old_string, new_string, ...more })
export const bash = (command, more = {}) => escalated('bash', { command, description: 'Run it', ...more })

/** The packed plugin in one `dsh web` and one browser, shared by the tests of a file. */
export function useWeb({ withEditPlugin = false, patch: firstPatch = [], buildPlugin, withBrowser = true } = {}) {
  // The fixture stands in for the edit plugin's preview service.
  const plugins = (withEditPlugin ? ['rules'] : ['rules', 'fixture']).map(fixture)
  const web = {
    async boot(patch = []) {
      await web.app?.server.stop()
      web.app = new WebApp(await web.dsh.serve({ workspace: web.dsh.root, plugins, patch }))
    },

    /** A new conversation in a tab, with the model about to answer the first prompt. */
    async converse({ files, preset, ...pageOptions } = {}) {
      const chat = await web.begin({ files, preset })
      return { ...chat, ...(await web.openTab(chat.sessionId, pageOptions)) }
    },

    /** The same with no tab, which is much quicker. Its requests are answered by the routes that a tab uses. */
    async converseByApi(options) {
      const chat = await web.begin(options)
      return { ...chat, ...(await panelByApi(web.app, chat.sessionId)) }
    },

    async begin({ files, preset } = {}) {
      const workspace = web.dsh.createWorkspace(files)
      const { sessionId, agent } = await web.app.startConversation(workspace, 'Begin.', preset)
      const onDisk = (path) => (existsSync(join(workspace, path)) ? readFileSync(join(workspace, path), 'utf8') : null)
      const stopped = () => eventually(() => web.app.isRunning(sessionId)).toBe(false)
      /** Proves that the turn stopped: the model's next request is the one that a new prompt causes. */
      async function resume() {
        await stopped()
        await web.app.prompt(sessionId, 'Resume now.')
        const news = await newsFor(agent)
        expect(news).toContain('Resume now.')
        return news
      }
      /** Has the agent start a sub-agent, and resolves to the model's side of that. */
      async function delegate(more = {}) {
        await agent.send(['subagent', { description: 'Help', prompt: 'Help out.', ...more }])
        return web.app.server.model.nextAgent()
      }
      const events = () => web.app.events(sessionId)
      return { workspace, sessionId, agent, onDisk, stopped, resume, delegate, events }
    },

    /** With `via`, the tab reaches DSH at that address. One that `isKept` outlives the test. */
    async openTab(sessionId, { via = new URL(web.app.server.url).origin, isKept, ...options } = {}) {
      const page = await new WebApp({ ...web.app.server, url: via + new URL(web.app.server.url).search }).open(
        web.browser,
        sessionId,
        options,
      )
      if (!isKept) onTestFinished(() => page.close())
      return controlsOf(page)
    },
  }

  beforeAll(async () => {
    web.dsh = new Dsh('web')
    await web.dsh.addPlugin(PACKAGE)
    if (withEditPlugin) await web.dsh.addPlugin(EDIT_PACKAGE)
    if (buildPlugin) await web.dsh.addPlugin(await buildPlugin(web.dsh.root))
    await web.boot(firstPatch)
    if (!withBrowser) return
    web.browser = await launchBrowser()
    await web.app.dismissNotice(web.browser)
  })
  afterAll(async () => {
    await web.browser?.close()
    await web.app?.server.stop()
    await web.dsh?.dispose()
  })
  return web
}

export function controlsOf(page) {
  const panel = page.locator('[data-hashline-approval]')
  const controls = {
    page,
    panel,
    builtin: page.locator('[data-approval-key]'),
    /** Without the messages that wait in the inbox, whose rows DSH takes away a moment after it has added them here. */
    transcript: page.locator('[data-chat-flow-kind]'),
    composer: composerOf(page),
    typed: () => textIn(composerOf(page)),
    comment: panel.locator('.hla-form textarea'),
    grant: panel.locator('.hla-grant input'),
    allow: panel.getByRole('button', { name: /^Allow once/ }),
    reject: panel.getByRole('button', { name: /^Reject/ }),
    shows: (text) => panel.filter({ hasText: text }).waitFor(),
    /** Answers by keyboard, which need not wait for the buttons to arm, and returns when that panel has gone. */
    answer: async (button, comment, { grant } = {}) => {
      const answered = await panel.elementHandle()
      if (comment !== undefined) await controls.comment.fill(comment)
      if (grant) await controls.grant.check()
      await controls[button].press('Enter')
      await answered.waitForElementState('hidden')
    },
  }
  return controls
}

/** What the pending request tells the model since its own last message. */
export async function newsFor(agent) {
  const { messages } = await agent.request()
  const news = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  return news.map((message) => `${message.role}: ${textOf(message)}`).join('\n')
}

const PANEL = '[data-hashline-approval]'

export async function axeViolations(page, selector = PANEL) {
  if (selector === PANEL) await page.locator(`${PANEL} [aria-disabled=false]`).first().waitFor()
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(
    (within) => window.axe.run(within, { rules: { 'label-content-name-mismatch': { enabled: true } } }),
    selector,
  )
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.failureSummary + node.html).join()}`)
}
