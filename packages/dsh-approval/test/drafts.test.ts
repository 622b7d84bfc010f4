import { isEarlyHost, shouldSkipBrowserTests, textIn } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { bash, eventually, newsFor, RESPOND, useWeb, write } from './support/harness.ts'
import { startRelay } from './support/relay.ts'
import { openBeside, shareChat } from './support/tabs.ts'

const DESCRIBE = '**/hashline-approval/describe'
const CONCLUDE = '**/hashline-approval/conclude'

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement)

/** A rich editor can miss a selection that is made just before the key. */
const erase = (composer) =>
  eventually(async () => {
    for (const key of ['ControlOrMeta+a', 'Backspace']) await composer.press(key)
    return textIn(composer)
  }).toBe('')

describe.skipIf(shouldSkipBrowserTests())('in dsh web', () => {
  const web = useWeb()
  const converse = shareChat(web)

  test('an answer gives the composer the focus, and a key that is still held types nothing there', async () => {
    const { agent, page, composer, typed, comment, allow, reject, resume } = await converse()
    await composer.fill('Half')
    await agent.send(write('a.txt'))
    await comment.fill('Sent.')
    await allow.focus()
    await page.keyboard.down('Enter')
    await eventually(() => hasFocus(composer)).toBe(true)
    await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
    await page.keyboard.type(' a thought')

    await agent.send(write('b.txt'))
    await reject.click()
    await eventually(() => hasFocus(composer)).toBe(true)
    expect(await typed()).toBe('Half a thought')
    await erase(composer)
    await resume()
  })

  test('the checkbox says how long a grant lasts, and for a shell that any command may run', async () => {
    const { agent, comment, answer, panel } = await converse()
    const labels = []
    for (const call of [write('a.txt'), bash('true')]) {
      await agent.send(call)
      await comment.fill('No.')
      labels.push(await panel.locator('.hla-grant').textContent())
      await answer('reject')
    }
    expect(labels).toEqual([
      expect.stringMatching(/next write call run unseen, without asking me\. This lasts one step/),
      expect.stringMatching(/Any command may run, even one that I rejected\. This lasts one step/),
    ])
  })

  describe('a draft', () => {
    test("survives a reload, and joins the composer's text when the turn is stopped", async () => {
      const { agent, page, composer, typed, comment, grant, sessionId } = await converse()
      await composer.fill('Typed before.')
      await agent.send(write('a.txt'))
      await comment.fill('A draft.')
      await grant.check()
      await page.reload()
      expect([await grant.isChecked(), await comment.inputValue()]).toEqual([true, 'A draft.'])

      await web.app.call('session.cancel', { sessionId })
      const notice = page.getByText(/was stopped or ran out of time.*in the message box/)
      await notice.waitFor()
      await page.reload()
      await notice.waitFor()
      expect(await typed()).toBe('Typed before.\n\nA draft.')
      await composer.press('Enter')
      expect(await newsFor(agent)).toContain('A draft.')
      await notice.waitFor({ state: 'detached' })
    })

    test('is neither sent nor wiped by a second tab, is offered to the next panel, and outlives its own tab', async () => {
      const { agent, page, panel, composer, typed, comment, answer, shows } = await converse()
      const errors = []
      page.on('pageerror', (error) => errors.push(error))
      await agent.send(write('a.txt'), write('b.txt'))
      await comment.fill('A draft.')
      const second = await openBeside(page)
      await second.answer('allow')
      await shows(/b\.txt.*answered without your comment.*message box.*A draft\./)
      expect(await comment.inputValue()).toBe('')
      await panel.getByRole('button', { name: 'Move it here' }).click()
      await answer('reject')
      expect((await newsFor(agent)).match(/.*\nA draft\./g)).toEqual([expect.stringContaining('Rejected write')])
      expect([await typed(), errors]).toEqual(['', []])

      await agent.send(write('c.txt'))
      await comment.fill('Mine.')
      await second.answer('allow', 'Theirs.')
      expect(await newsFor(agent)).toMatch(/comment:\nTheirs\.$/)
      const notice = page.getByText('Your unsent comment is in the message box')
      await notice.waitFor()
      expect(await typed()).toBe('Mine.')
      await composer.fill('Mine, and more.')
      await agent.say('Done.')
      await second.composer.fill('Go on.')
      await second.composer.press('Enter')
      expect(await newsFor(agent)).toContain('Go on.')
      await page.reload()
      await notice.waitFor()
      expect(await typed()).toBe('Mine, and more.')
      await erase(composer)

      await agent.send(write('d.txt'))
      await comment.fill('First tab.')
      // A browser without windows does not send this by itself. It can come before the other tab's last write does.
      await page.evaluate(() => dispatchEvent(new Event('focus')))
      await second.comment.fill('Closed tab.')
      await second.page.close()
      await eventually(() => comment.inputValue()).toBe('First tab.\n\nClosed tab.')

      // The host hears that the note was sent, but the tab is gone before the reply.
      await page.route(CONCLUDE, (route) => route.fetch().then(() => route.abort()))
      await answer('reject')
      expect(await newsFor(agent)).toContain('First tab.\n\nClosed tab.')
      await page.goto('about:blank')
      await page.unrouteAll({ behavior: 'ignoreErrors' })
      await page.goBack()
      await eventually(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':draft:')
      expect(await typed()).toBe('')
    })

    test('comes back in a page that is too busy to hear at once that the old one has gone', async () => {
      const { agent, page, comment } = await web.converse()
      await agent.send(write('a.txt'))
      await comment.fill('A draft.')
      await page.addInitScript(() => {
        const request = navigator.locks.request.bind(navigator.locks)
        navigator.locks.request = (...values) => {
          const [granted, until] = [request(...values), performance.now() + 600]
          while (performance.now() < until);
          return granted
        }
      })
      await page.reload()
      await eventually(() => comment.inputValue()).toBe('A draft.')
    })

    test.skipIf(isEarlyHost)('outlives an upgrade of the plugin under the open page', async () => {
      const { agent, page, typed, comment, sessionId } = await web.converse()
      await agent.send(write('a.txt'))
      await comment.fill('A draft.')
      const oldBox = await comment.elementHandle()
      web.dsh.touchPlugin('@hashline/dsh-approval')
      await oldBox.waitForElementState('hidden')
      await eventually(() => comment.inputValue()).toBe('A draft.')

      await web.app.call('session.cancel', { sessionId })
      await eventually(typed).toBe('A draft.')
      const keys = await page.evaluate(() => Object.keys(localStorage))
      expect(keys.filter((key) => key.includes(':draft:'))).toHaveLength(1)
    })

    test.skipIf(isEarlyHost)("leaves the composer's references as they are, coming and going", async () => {
      const { agent, page, panel, composer, typed, comment, sessionId } = await web.converse({
        files: { 'notes.md': '' },
      })
      await composer.pressSequentially('See @not')
      await page.getByRole('option', { name: /notes\.md/ }).click()
      const [chips, before] = [composer.locator('[data-composer-chip]'), await typed()]
      await agent.send(write('a.txt'), write('b.txt'))
      await comment.fill('A draft.')
      await (await web.openTab(sessionId)).answer('allow')
      await eventually(typed).toBe(`${before}\n\nA draft.`)
      expect(await chips.count()).toBe(1)
      await panel.getByRole('button', { name: 'Move it here' }).click()
      await eventually(typed).toBe(before)
      expect(await chips.count()).toBe(1)
    })
  })

  describe('on a poor network', () => {
    test("a note that was reported as not sent does nothing when DSH's own Reject is used", async () => {
      const { agent, page, panel, builtin, typed, comment, grant, reject, answer, composer, resume, shows } =
        await converse()
      await agent.send(bash('touch a.txt'))
      await comment.fill('Never sent.')
      await grant.check()
      // From the answer on, nothing gets through.
      await page.route(RESPOND, async (route) => {
        await page.route('**/hashline-approval/*', (other) => other.abort())
        await route.abort()
      })
      await reject.click()
      // Later hosts open the panel anew, which gives way by itself when it gets no preview.
      if (isEarlyHost) await panel.getByRole('button', { name: "Use DSH's own panel" }).click()
      await builtin.waitFor()
      await page.unroute(RESPOND)
      await builtin.getByRole('button', { name: 'Reject' }).click()
      await page.unrouteAll()

      expect(await resume()).not.toContain('Never sent.')
      await eventually(typed).toBe('Never sent.')
      await erase(composer)
      await agent.send(bash('touch b.txt'))
      await shows('b.txt')
      await answer('reject', 'No.')
    })

    test("a preview that fails is tried again, with DSH's own panel standing in", async () => {
      const { agent, page, builtin, comment, answer, shows } = await converse()
      await agent.send(write('a.txt'))
      await comment.fill('A draft.')
      await page.route(DESCRIBE, (route) => route.abort())
      await page.reload()
      await page.getByText(/The preview did not load \(.+\)\. Trying again/).waitFor()
      await builtin.waitFor()
      await page.unroute(DESCRIBE)
      await shows('a.txt')
      expect(await comment.inputValue()).toBe('A draft.')
      await answer('reject')
    })

    test('a waiting panel outlives a dropped connection, one that was answered meanwhile does not, and a draft outlives a restart', async () => {
      const relay = await startRelay(web)
      const { agent, page, panel, answer, comment, composer, typed, sessionId } = await web.converse({ via: relay.url })
      async function dropConnection(meanwhile) {
        relay.cut()
        await (isEarlyHost ? page.waitForEvent('requestfailed') : panel.waitFor({ state: 'detached' }))
        await meanwhile?.()
        relay.mend()
        if (isEarlyHost) await page.waitForResponse('**/api/session.history')
      }
      await agent.send(write('a.txt'))
      await comment.fill('A draft.')
      await dropConnection()
      await answer('reject')
      expect(await newsFor(agent)).toContain('A draft.')

      await agent.send(write('b.txt'))
      await comment.fill('Too late.')
      await dropConnection(async () => (await web.openTab(sessionId)).answer('allow'))
      await eventually(typed).toBe('Too late.')
      expect(await panel.count()).toBe(0)

      await erase(composer)
      await agent.send(write('c.txt'))
      await comment.fill('Before the restart.')
      await web.boot()
      // Later hosts reload their modules after a restart, which can leave their page blank.
      if (!isEarlyHost) await page.reload()
      await page.getByText(/DSH restarted.*Your unsent comment is in the message box/).waitFor()
      expect(await typed()).toBe('Before the restart.')
    })
  })
})
