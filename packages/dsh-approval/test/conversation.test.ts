import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { escalated, isEarlyHost, shouldSkipBrowserTests } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { axeViolations, bash, eventually, newsFor, plainWrite, RESPOND, useWeb, write } from './support/harness.ts'

/** Later hosts leave a plugin's notices out of the Chat tab. */
const showNotices = (page) => isEarlyHost || page.getByRole('tab', { name: 'Trajectory' }).click()

describe.skipIf(shouldSkipBrowserTests())("in a conversation's page", () => {
  const web = useWeb()

  test('each of the four answers does what it says, and a comment stays text', async () => {
    const { agent, answer, shows, comment, transcript, resume, onDisk } = await web.converse()
    await agent.send(write('a.txt'), write('b.txt'), write('c.txt'), plainWrite('d.txt'))
    await answer('allow', '  Keep <b>it</b> short, $& {tool}.\n请用中文 🙂')
    await shows('b.txt')
    expect(await comment.inputValue()).toBe('')
    await answer('allow')
    await answer('reject', 'No more.')
    expect((await newsFor(agent)).split('\nuser: ').slice(1)).toEqual([
      'Allowed write "a.txt" once, with this comment:\n  Keep <b>it</b> short, $& {tool}.\n请用中文 🙂',
      'Rejected write "c.txt", with this comment:\nNo more.',
    ])
    await transcript.getByText('Keep <b>it</b> short').waitFor()

    await agent.send(escalated('anonymous_probe', { label: 'one' }), plainWrite('d.txt'))
    await shows('no arguments')
    await answer('reject', ' \n\u3000')
    expect(await resume()).not.toContain('comment')
    expect(['a.txt', 'b.txt', 'c.txt', 'd.txt', 'ran.txt'].map(onDisk)).toEqual(['text', 'text', null, null, null])
  })

  test('paused sub-agents are shown with their calls, and can be stopped', async () => {
    const { agent, answer, delegate, page, onDisk } = await web.converse({ viewport: { width: 380, height: 640 } })
    const helper = await delegate({ description: '<b>Help</b>' })
    await agent.send(write('a.txt'))
    await answer('reject')
    const dock = page.locator('[data-hashline-paused]')
    await dock.waitFor()
    await helper.send(plainWrite('b.txt'))
    await dock.getByText('<b>Help</b> waits to run write "b.txt"').waitFor()
    expect(await axeViolations(page, '[data-hashline-paused]')).toEqual([])
    await dock.getByRole('button', { name: 'Stop them now' }).press('Enter')
    await dock.waitFor({ state: 'detached' })
    expect(onDisk('b.txt')).toBe(null)
  })

  test('a sub-agent with policy ask has its panel, and a plain Reject there stops the whole conversation', async () => {
    const { agent, page, composer, answer, delegate, resume, onDisk } = await web.converse({
      files: { 'sub-agents-may-ask': '' },
    })
    const helper = await delegate()
    await helper.send(write('a.txt'))
    await page.locator('button[aria-haspopup=tree]').click()
    await page.getByRole('treeitem', { name: /Help/ }).click()
    await answer('allow', 'Well done.')
    // Review mode is the conversation's, so a sub-agent's page has no switch.
    await composer.waitFor()
    await page.waitForTimeout(500)
    expect(await page.getByRole('switch').count()).toBe(0)
    expect(await newsFor(helper)).toMatch(/Created file[^]*Allowed write "a.txt" once, with this comment:\nWell done\./)

    await agent.say('Waiting.')
    await helper.send(write('b.txt'))
    // The main agent is idle already, so only the reply tells that DSH has the answer.
    await Promise.all([page.waitForResponse(RESPOND), answer('reject')])
    expect(await resume()).toMatch(/The user rejected a sub-agent's write "b.txt"/)
    expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual(['text', null])
  })

  test('a grant is offered only with a comment, unticked, and a comment alone grants nothing', async () => {
    const { agent, answer, comment, grant, shows, onDisk } = await web.converse()
    await agent.send(write('a.txt'))
    await comment.waitFor()
    expect(await grant.count()).toBe(0)
    await comment.fill('Do not do that.')
    await shows('next write call run unseen')
    expect(await grant.isChecked()).toBe(false)
    await answer('reject')

    await agent.send(write('b.txt'))
    await comment.fill('Ticked, and then erased.')
    await grant.check()
    await answer('allow', '')
    await agent.send(write('c.txt'))
    await shows('c.txt')
    expect(onDisk('c.txt')).toBe(null)
  })

  test('a grant ends when the person answers a question or narrows the permissions, and its use is shown', async () => {
    const { agent, page, shows, answer, onDisk } = await web.converse()
    async function grantAt(path) {
      await shows(path)
      await answer('reject', 'Adjust it.', { grant: true })
      await agent.request()
    }
    await agent.send(write('a.txt'))
    await grantAt('a.txt')

    await agent.send(['ask_user_question', { questions: [{ id: 'q', question: 'May I?' }] }], write('b.txt'))
    await page.getByPlaceholder('Type your answer').fill('No.')
    await page.keyboard.press('Enter')
    await grantAt('b.txt')

    await page.getByText('Workspace Write').click()
    await page.getByRole('menuitem', { name: 'Read Only' }).click()
    await page.getByRole('button', { name: 'Access mode, current: Read Only' }).waitFor()
    await agent.send(write('c.txt'))
    await grantAt('c.txt')

    await agent.call(...write('d.txt'))
    expect(['a.txt', 'b.txt', 'c.txt', 'd.txt'].map(onDisk)).toEqual([null, null, null, 'text'])
    await showNotices(page)
    await page.getByText('without a panel').first().waitFor()
  })

  describe('across restarts', () => {
    test('comments and notices survive Stop, shutdown and a second restart', async () => {
      const slowCommand = bash('touch started; while [ ! -e finish ]; do sleep 0.1; done')
      const chats = []
      for (const [comment, files] of [
        ['Said before Stop.'],
        ['Said before shutdown.'],
        ['Said before closing.', { 'agent-closes': '' }],
      ]) {
        const chat = await web.converseByApi({ files })
        await chat.agent.send(slowCommand)
        await chat.answer('allow', comment)
        await eventually(() => chat.onDisk('started')).toBe('')
        chats.push({ ...chat, comment })
      }
      const unseen = await web.converseByApi()
      await unseen.agent.send(bash('true'))
      await unseen.answer('reject', 'Wait instead.', { grant: true })
      await unseen.agent.send(slowCommand)
      await eventually(() => unseen.onDisk('started')).toBe('')
      chats.push({ ...unseen, comment: 'without a panel' })
      await web.app.call('session.cancel', { sessionId: chats[0].sessionId })
      await chats[0].stopped()

      await web.boot()
      for (const { sessionId, comment } of chats) {
        const { page } = await web.openTab(sessionId)
        await showNotices(page)
        await page.getByText(comment).first().waitFor()
        await page.close()
      }
      await web.boot()
      for (const { sessionId, comment, workspace } of chats) {
        writeFileSync(join(workspace, 'finish'), '')
        await web.app.prompt(sessionId, 'Go on.')
        const agent = await web.app.server.model.nextAgent()
        expect((await agent.context()).split(comment)).toHaveLength(2)
      }
    })

    test('a comment survives a crash', async () => {
      const { agent, answer, sessionId } = await web.converseByApi()
      await agent.send(write('a.txt'), ['glob', { pattern: 'crash DSH' }])
      await answer('allow', 'Said before the crash.')
      await eventually(() => web.app.isRunning(sessionId).catch(() => 'gone')).toBe('gone')
      await web.boot()
      await (await web.openTab(sessionId)).transcript.getByText('Said before the crash.').waitFor()
      await web.app.prompt(sessionId, 'Go on.')
      expect((await (await web.app.server.model.nextAgent()).context()).split('before the crash')).toHaveLength(2)
    })

    test('the config sets the checkbox', async () => {
      await web.boot([{ id: 'hashline-approval', config: { grantNext: 'always' } }])
      const always = await web.converse()
      await always.agent.send(write('a.txt'))
      await always.answer('reject', 'Use b.txt.')
      await always.agent.call(...write('b.txt'))
      expect(always.onDisk('b.txt')).toBe('text')

      await web.boot([{ id: 'hashline-approval', config: { grantNext: 'off' } }])
      const off = await web.converseByApi()
      await off.agent.send(write('a.txt'))
      expect((await off.shows()).grantNext).toBe('off')
    })

    test('after removal an old conversation loads and continues, with the built-in panel', async () => {
      await web.boot()
      const { agent, answer, sessionId, resume } = await web.converseByApi()
      await agent.send(write('a.txt'))
      await answer('reject', 'Use b.txt.', { grant: true })
      await agent.call(...write('b.txt'))
      await agent.send(write('c.txt'))
      await answer('reject')
      await resume()

      await web.app.server.stop()
      await web.dsh.removePlugin('@hashline/dsh-approval')
      await web.boot()
      const { page, builtin } = await web.openTab(sessionId)
      await page.getByText('Use b.txt.').waitFor()
      await web.app.prompt(sessionId, 'Go on.')
      const resumed = await web.app.server.model.nextAgent()
      expect(await resumed.context()).toMatch(
        /the user rejected[^]*Use b\.txt\.[^]*without a panel[^]*the user rejected/,
      )
      await resumed.send(write('d.txt'))
      await builtin.waitFor()
    })
  })
})
