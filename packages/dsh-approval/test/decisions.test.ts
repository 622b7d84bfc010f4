import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CODE_MODE, escalated, isEarlyHost, shouldSkipBrowserTests } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { bash, edit, eventually, newsFor, plainWrite, RESPOND, useWeb, write } from './support/harness.ts'

const STUBBORN_PROGRAM = `
  const [, args] = ${JSON.stringify(write('a.txt'))}
  await tools.write(args).catch(() => {})
  for (;;) await tools.write({ file_path: 'b.txt', content: 'text' }).catch(() => {})`

/** Later hosts leave a plugin's notices out of the Chat tab. */
const showNotices = (page) => isEarlyHost || page.getByRole('tab', { name: 'Trajectory' }).click()

describe.skipIf(shouldSkipBrowserTests())('in dsh web', () => {
  const web = useWeb()

  describe('the four outcomes', () => {
    test('Allow once runs the call, and a comment follows its result', async () => {
      const { agent, answer, onDisk, page } = await web.converse()
      await agent.send(write('a.txt'))
      await answer('allow')
      expect(await newsFor(agent)).toMatch(/^tool: (?![^]*\nuser: )/)
      expect(onDisk('a.txt')).toBe('text')

      const comment = '  Keep <b>it</b> short, $& {tool}.\n请用中文 🙂'
      await agent.send(write('b.txt'))
      await answer('allow', comment)
      expect((await newsFor(agent)).split('\nuser: ')).toEqual([
        expect.stringContaining('Created file'),
        `Allowed write "b.txt" once, with this comment:\n${comment}`,
      ])
      expect(onDisk('b.txt')).toBe('text')
      await page.getByText('Keep <b>it</b> short').waitFor()
    })

    test('Reject stops the turn and the rest of its step, and a blank comment is no comment', async () => {
      const { agent, answer, onDisk, resume } = await web.converse()
      await agent.send(write('a.txt'), plainWrite('b.txt'), write('c.txt'))
      await answer('reject', ' \n\u3000')
      const news = await resume()
      expect(news).toContain('the user rejected')
      expect(news).not.toContain('comment')
      expect(['a.txt', 'b.txt', 'c.txt'].map(onDisk)).toEqual([null, null, null])

      await agent.call(...plainWrite('b.txt'))
      expect(onDisk('b.txt')).toBe('text')
    })

    test('Reject with a comment skips the rest of the step, and the model carries on', async () => {
      const { agent, answer, onDisk } = await web.converse()
      const passedByHook = plainWrite('d.txt', { description: 'hook allows' })
      await agent.send(write('a.txt'), plainWrite('b.txt'), write('c.txt'), passedByHook)
      await answer('reject', 'Use b.txt.')
      expect((await newsFor(agent)).split(/\n(?=tool|user)/)).toEqual([
        expect.stringContaining('the user rejected escalating'),
        ...Array(3).fill('tool: Error: not run, because the user rejected a write call in the same step'),
        'user: Rejected write "a.txt", with this comment:\nUse b.txt.',
      ])
      expect(['a.txt', 'b.txt', 'c.txt', 'd.txt'].map(onDisk)).toEqual([null, null, null, null])

      await agent.call(...plainWrite('b.txt'))
      expect(onDisk('b.txt')).toBe('text')
    })

    test('two escalated calls in one step get a panel each, and the first comment outlives a Reject', async () => {
      const { agent, answer, onDisk, shows, comment, resume } = await web.converse()
      await agent.send(write('a.txt'), write('b.txt'))
      await answer('allow', 'Only this one.')
      await shows('b.txt')
      expect(await comment.inputValue()).toBe('')
      await answer('reject')
      expect(await resume()).toMatch(/Created file[^]*the user rejected[^]*Only this one\.[^]*Resume now/)
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual(['text', null])
    })

    test('a rejection withdraws the requests of parallel calls', async () => {
      const { agent, answer, onDisk, shows } = await web.converse()
      await agent.send(...['one', 'two', 'three'].map((label) => escalated('probe', { label })))
      await answer('allow')
      await shows('two')
      await answer('reject', 'Enough.')
      expect(await newsFor(agent)).toMatch(
        /^tool: ran\ntool: Error: rejected\ntool: Error: .*\nuser: Rejected probe {"label":"two"}/,
      )
      expect(onDisk('ran.txt')).toBe('one\n')
    })

    test('an unrelated steer is neither taken for a comment nor lost', async () => {
      const { agent, answer, panel, sessionId, resume } = await web.converse()
      await agent.send(write('a.txt'))
      await panel.waitFor()
      await web.app.prompt(sessionId, 'First aside.', 'steer')
      await answer('reject', 'A comment.')
      expect(await newsFor(agent)).toMatch(
        /user: First aside\.\nuser: Rejected write "a\.txt", with this comment:\nA comment\./,
      )

      await agent.send(write('b.txt'))
      await panel.waitFor()
      await web.app.prompt(sessionId, 'Second aside.', 'steer')
      await answer('reject')
      expect(await resume()).toContain('user: Second aside.')
    })

    test('a comment outlives a Stop that comes as the next step picks it up', async () => {
      const { agent, answer, onDisk, sessionId, resume } = await web.converse()
      await agent.send(write('a.txt'))
      await answer('reject', 'Hold the step.')
      await eventually(() => onDisk('held')).toBe('')
      await web.app.call('session.cancel', { sessionId })
      expect(await resume()).toContain('Hold the step.')
    })

    test('Reject ends a run_code program that catches the error, with or without a comment', async () => {
      const { agent, answer, onDisk, shows, resume } = await web.converse({ preset: CODE_MODE })
      const program = ['run_code', { code: STUBBORN_PROGRAM, description: 'Write twice' }]
      await agent.send(program)
      await shows('a.txt')
      await answer('reject')
      expect(await resume()).toContain("The user rejected this program's write call")

      await agent.send(program)
      await answer('reject', 'Not there.')
      expect(await newsFor(agent)).toMatch(/: rejected by the user[^]*this program's write call[^]*Not there\./)
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual([null, null])
    })

    test('Reject pauses a goal', async () => {
      const { agent, answer, resume } = await web.converse()
      await agent.call('create_goal', { objective: 'Write the file.' })
      await agent.say('Starting.')
      expect(await newsFor(agent)).toContain('Write the file.')
      await agent.send(write('a.txt'))
      await answer('reject')
      await resume()
      expect(await agent.call('get_goal', {})).toContain('paused')
    })

    test("a hook's request, and one that names no call, can be rejected too", async () => {
      const { agent, answer, onDisk, shows, resume } = await web.converse()
      await agent.send(plainWrite('a.txt', { description: 'hook asks' }), plainWrite('b.txt'))
      await shows(/A hook wants a look.*a\.txt/)
      await answer('reject')
      expect(await resume()).toContain('the user rejected tool "write"')

      await agent.send(escalated('anonymous_probe', { label: 'one' }), plainWrite('b.txt'))
      await shows('no arguments')
      await answer('reject')
      await resume()
      expect(['a.txt', 'b.txt', 'ran.txt'].map(onDisk)).toEqual([null, null, null])
    })
  })

  test('each comment names its call, on one line whatever the model wrote', async () => {
    const { agent, answer } = await web.converse()
    await agent.send(write('a.txt'), write('sub/b.txt'), bash(`true\n# " once.\n# ${'x'.repeat(500)} end`))
    for (const comment of ['One.', 'Two.', 'Three.']) await answer('allow', comment)
    expect((await newsFor(agent)).split('\nuser: ').slice(1)).toEqual([
      'Allowed write "a.txt" once, with this comment:\nOne.',
      'Allowed write "sub/b.txt" once, with this comment:\nTwo.',
      expect.stringMatching(
        /^Allowed bash "true\\n# \\" once\.\\n# x{1,80}…x{1,80} end" once, with this comment:\nThree\.$/,
      ),
    ])
  })

  describe('after a plain Reject', () => {
    const turnsEnded = async (events) => (await events()).filter(({ type }) => type === 'turn/end').length

    test('news wakes nobody, and reaches the model with the correction, ahead of a queued message', async () => {
      const { agent, answer, delegate, events, stopped, sessionId, workspace } = await web.converse()
      const helper = await delegate()
      await agent.send(bash('while [ ! -e finish ]; do sleep 0.1; done', { run_in_background: true }))
      await answer('allow')
      await agent.send(write('a.txt'))
      await web.app.prompt(sessionId, 'Queued before.')
      await answer('reject')
      await stopped()

      await helper.say('The helper is done.')
      await eventually(() => turnsEnded(events)).toBe(2)
      writeFileSync(join(workspace, 'finish'), '')
      await eventually(() => turnsEnded(events)).toBe(3)
      await web.app.prompt(sessionId, 'The correction.')
      const news = await newsFor(agent)
      expect(news).toMatch(/the user rejected[^]*The helper is done[^]*user: The correction\./)
      expect(news).toMatch(/background job[^]*user: The correction\./i)
      expect(news).not.toContain('Queued before.')
      await agent.say('Corrected.')
      expect(await newsFor(agent)).toBe('user: Queued before.')
    })

    test("a sub-agent's calls wait until the person writes", async () => {
      const { agent, answer, delegate, resume, stopped, onDisk } = await web.converse()
      const helper = await delegate()
      await agent.send(write('a.txt'))
      await answer('reject')
      await stopped()
      await helper.send(plainWrite('b.txt', { description: 'hook allows' }))

      // Long enough for another conversation to do the same write.
      const other = await web.converse()
      await other.agent.call(...plainWrite('b.txt'))
      expect([other.onDisk('b.txt'), onDisk('b.txt')]).toEqual(['text', null])
      await resume()
      expect(await newsFor(helper)).toContain('Created file')
    })
  })

  describe("a sub-agent's request", () => {
    test('gets no panel by default', async () => {
      const { delegate, onDisk } = await web.converse()
      const helper = await delegate()
      expect(await helper.call(...write('a.txt'))).toContain('rejected')
      expect(onDisk('a.txt')).toBe(null)
    })

    test('gets one where its policy allows, and a plain Reject there stops the whole conversation', async () => {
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
      expect(await newsFor(helper)).toMatch(
        /Created file[^]*Allowed write "a.txt" once, with this comment:\nWell done\./,
      )

      await agent.say('Waiting.')
      await helper.send(write('b.txt'))
      // The main agent is idle already, so only the reply tells that DSH has the answer.
      await Promise.all([page.waitForResponse(RESPOND), answer('reject')])
      expect(await resume()).toMatch(/The user rejected a sub-agent's write "b.txt"/)
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual(['text', null])
    })
  })

  describe('grant-next', () => {
    /** A conversation in which the person has just rejected `call` and ticked the box. */
    async function granted(call, options) {
      const chat = await web.converse(options)
      /** Fails unless a panel opens. That is rejected with the box ticked, ready for the next check. */
      async function expectPanel(...calls) {
        await chat.agent.send(...calls)
        await chat.answer('reject', 'Adjust it.', { grant: true })
        await chat.agent.request()
      }
      await expectPanel(call)
      return { ...chat, expectPanel }
    }

    test('is offered only with a comment, unticked, and a comment alone grants nothing', async () => {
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

    test('runs one adjusted call unseen, and the conversation says so', async () => {
      const { agent, page, shows, answer, onDisk, events } = await granted(write('a.txt'))
      await agent.send(write('b.txt'), write('c.txt'))
      await shows('c.txt')
      expect([onDisk('b.txt'), onDisk('c.txt')]).toEqual(['text', null])
      await answer('allow', 'Now d.txt.', { grant: true })
      expect(await newsFor(agent)).toContain('Allowed write "b.txt" once without a panel')
      await showNotices(page)
      await page.getByText('Allowed write "b.txt" once without a panel').first().waitFor()
      const notice = (await events()).findLast((event) => JSON.stringify(event).includes('without a panel'))
      expect(notice).toMatchObject({
        type: 'user/message',
        data: { source: { kind: expect.stringMatching(/^plugin/) } },
      })

      await agent.call(...write('d.txt'))
      expect(onDisk('d.txt')).toBe('text')
    })

    test('never covers a repeat of a rejected call, however it is put', async () => {
      const { expectPanel, workspace, onDisk } = await granted(write('a.txt'), { files: { 'sub/c.txt': '' } })
      await expectPanel(write('a.txt', 'text', { justification: 'Please.' }))
      await expectPanel(write(`${workspace}/sub/../a.txt`, 'text\n', { ignored: 1 }))
      await expectPanel(bash('touch a.txt'))
      await expectPanel(bash(' touch  a.txt\n', { description: 'Harmless', workdir: '.', timeoutMs: 5000 }))
      await expectPanel(bash('touch "./a.txt";'))
      await expectPanel(write('b.txt'))
      await expectPanel(write('./a.txt'))
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual([null, null])
    })

    test('never covers the same edit in other words', async () => {
      const files = { 'a.txt': 'one two\n' }
      const { agent, expectPanel, onDisk } = await granted(edit('a.txt', 'two', '2'), { files })
      await expectPanel(edit('a.txt', 'one two', 'one 2'))
      await agent.callTogether(['read', { file_path: 'a.txt' }], edit('a.txt', 'one', '1'))
      expect(onDisk('a.txt')).toBe('1 two\n')
    })

    test('never covers a rejected change by another tool, on lines that have shifted, or beside another change', async () => {
      const files = { 'a.txt': 'one\ntwo\nthree\nfour\n' }
      const { agent, expectPanel, workspace, onDisk } = await granted(write('a.txt', 'one\n2\nthree\n4\n'), { files })
      await expectPanel(edit('a.txt', 'three', '3'))
      writeFileSync(join(workspace, 'a.txt'), `zero\n${files['a.txt']}`)
      await expectPanel(['read', { file_path: 'a.txt' }], edit('a.txt', 'two', '2'))
      await expectPanel(edit('a.txt', 'zero\none\ntwo', '0\n1\n2'))
      await agent.call(...edit('a.txt', 'two', 'II'))
      expect(onDisk('a.txt')).toBe('zero\none\nII\nthree\nfour\n')
    })

    test('holds through a compaction between the grant and its call, which does not erase a rejection', async () => {
      const { agent, answer, onDisk, events, shows } = await web.converse({
        files: { 'long.txt': 'A line.\n'.repeat(2000) },
      })
      await agent.call('read', { file_path: 'long.txt' })
      agent.promptTokens = 990_000
      await agent.send(write('a.txt'))
      agent.promptTokens = 1
      await answer('reject', 'Use b.txt.', { grant: true })
      expect(await agent.context()).toContain('Use b.txt.')
      expect((await events()).map(({ type }) => type).join()).toMatch(/approval\/decided.*compaction\//)
      await agent.send(write('b.txt'), write('c.txt'))
      await answer('allow', 'One more.', { grant: true })
      await agent.send(write('a.txt'))
      await shows('a.txt')
      expect(['a.txt', 'b.txt'].map(onDisk)).toEqual([null, 'text'])
    })

    test("ends when the person answers the agent's question", async () => {
      const { agent, page, shows, onDisk } = await granted(write('a.txt'))
      await agent.send(['ask_user_question', { questions: [{ id: 'q', question: 'May I?' }] }], write('b.txt'))
      await page.getByPlaceholder('Type your answer').fill('No.')
      await page.keyboard.press('Enter')
      await shows('b.txt')
      expect(onDisk('b.txt')).toBe(null)
    })

    test('ends when the person narrows the permissions', async () => {
      const { page, expectPanel, onDisk } = await granted(write('a.txt'))
      await page.getByText('Workspace Write').click()
      await page.getByRole('menuitem', { name: 'Read Only' }).click()
      await page.getByRole('button', { name: 'Access mode, current: Read Only' }).waitFor()
      await expectPanel(write('b.txt'))
      expect(onDisk('b.txt')).toBe(null)
    })

    test('covers only the first call of the tool in the very next step', async () => {
      const { agent, answer, shows, expectPanel, onDisk } = await granted(write('a.txt'))
      await agent.call('glob', { pattern: '*' })
      await expectPanel(write('b.txt'))
      await expectPanel(plainWrite('plain.txt'), write('c.txt'))

      await agent.send(bash('true'), bash('touch same-step.txt'))
      await answer('allow', 'Go on.', { grant: true })
      await shows('same-step.txt')
      expect(['b.txt', 'c.txt', 'same-step.txt'].map(onDisk)).toEqual([null, null, null])
    })

    test('covers the same or a narrower mode, and not a wider one', async () => {
      const probe = (label, sandbox_permissions) => escalated('probe', { label, sandbox_permissions })
      const { agent, expectPanel, onDisk } = await granted(probe('first', 'workspace-write'))
      await expectPanel(probe('wider', 'danger-full-access'))
      await agent.call(...probe('narrower', 'workspace-write'))
      expect(onDisk('ran.txt')).toBe('narrower\n')
    })

    test("never covers a hook's request, even one worded like an escalation", async () => {
      const { agent, comment, grant, shows, onDisk } = await granted(write('a.txt'))
      const hookReason = 'escalate sandbox to danger-full-access: said the hook'
      await agent.send(write('b.txt', 'text', { description: 'hook asks', hookReason }))
      await shows('said the hook')
      await comment.fill('A comment.')
      expect(await grant.count()).toBe(0)
      expect(onDisk('b.txt')).toBe(null)
    })

    test('ends with new input or the turn, and never reaches another agent', async () => {
      const { agent, sessionId, expectPanel, resume, onDisk } = await granted(write('a.txt'))
      const other = await web.converse()
      await other.agent.send(write('b.txt'))
      await other.shows('b.txt')

      await web.app.prompt(sessionId, 'Wait.', 'steer')
      await expectPanel(write('b.txt'))
      await agent.say('Giving up.')
      await resume()
      await expectPanel(write('c.txt'))
      expect([onDisk('b.txt'), onDisk('c.txt'), other.onDisk('b.txt')]).toEqual([null, null, null])
    })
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
        const chat = await web.converse({ files })
        await chat.agent.send(slowCommand)
        await chat.answer('allow', comment)
        await eventually(() => chat.onDisk('started')).toBe('')
        chats.push({ ...chat, comment })
      }
      const unseen = await web.converse()
      await unseen.agent.send(bash('true'))
      await unseen.answer('reject', 'Wait instead.', { grant: true })
      await unseen.agent.send(slowCommand)
      await eventually(() => unseen.onDisk('started')).toBe('')
      chats.push({ ...unseen, comment: 'once without a panel' })
      await chats[0].page.getByRole('button', { name: /^Stop/ }).click()
      await chats[0].stopped()
      for (const { page } of chats) await page.close()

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
      const { agent, answer, sessionId } = await web.converse()
      await agent.send(write('a.txt'), ['glob', { pattern: 'crash DSH' }])
      await answer('allow', 'Said before the crash.')
      await eventually(() => web.app.isRunning(sessionId).catch(() => 'gone')).toBe('gone')
      await web.boot()
      await (await web.openTab(sessionId)).page.getByText('Said before the crash.').waitFor()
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
      const off = await web.converse()
      await off.agent.send(write('a.txt'))
      await off.comment.fill('Use b.txt.')
      expect(await off.grant.count()).toBe(0)
    })

    test('under policy "never" a request is refused with no panel, and the step goes on', async () => {
      const presets = { unattended: { sandbox: 'workspace-write', approval: 'never' } }
      await web.boot([
        { id: 'approval', config: { policy: 'never' } },
        { id: 'permission', config: { presets } },
      ])
      const { agent, onDisk } = await web.converse()
      const [refused] = await agent.callTogether(write('a.txt'), plainWrite('b.txt'))
      expect(refused).toContain('rejected')
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual([null, 'text'])
    })

    test('after removal an old conversation loads and continues, with the built-in panel', async () => {
      await web.boot()
      const { agent, answer, sessionId, resume } = await web.converse()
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
