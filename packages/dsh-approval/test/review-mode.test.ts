import { anchorOf, CODE_MODE, isEarlyHost, replaceRow, sendPrompt, shouldSkipBrowserTests } from '@hashline/testkit'
import axe from 'axe-core'
import { describe, expect, test } from 'vitest'
import { bash, eventually, newsFor, plainWrite, useWeb, write } from './support/harness.ts'

const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'It lies outside.' }

describe.skipIf(shouldSkipBrowserTests())('review mode in dsh web', () => {
  const web = useWeb({ withEditPlugin: true })

  /** A conversation whose switch the person has turned on. */
  async function reviewed(options) {
    const chat = await web.converse(options)
    const toggle = chat.page.getByRole('switch')
    async function turn(isOn) {
      await toggle.press('Space')
      await chat.page.getByRole('switch', { checked: isOn }).waitFor()
    }
    await turn(true)
    const asked = async () => (await chat.events()).filter(({ type }) => type === 'approval/asked').length
    return { ...chat, toggle, turn, asked }
  }

  /** The same with no tab. */
  async function reviewedByApi(options) {
    const chat = await web.converseByApi(options)
    const turn = (isOn) => chat.host.call('review', { sessionId: chat.sessionId, isOn })
    await turn(true)
    return { ...chat, turn }
  }

  const anchoredEdit = async (agent, path, from, to, more) => [
    'replace',
    { ...replaceRow(path, await agent.call('hashline_read', { path }), from, to), ...more },
  ]

  test("asks before our edits and DSH's, only in its own conversation, and not once it is off", async () => {
    const files = { 'a.txt': 'one\ntwo\n' }
    const { agent, page, answer, shows, onDisk, turn, asked } = await reviewed({ files })
    await page.reload()
    await page.getByRole('switch', { checked: true }).waitFor()

    await agent.send(await anchoredEdit(agent, 'a.txt', 'one', 'first'))
    await shows(/Review this edit.*first/)
    expect(onDisk('a.txt')).toBe('one\ntwo\n')
    await answer('allow')
    await agent.send(['edit', { file_path: 'a.txt', old_string: 'two', new_string: 'second' }], plainWrite('b.txt'))
    await answer('reject', 'Leave it.')
    expect(await newsFor(agent)).toMatch(
      /rejected this edit in review[^]*not run[^]*Rejected edit "a.txt".*\nLeave it\./,
    )
    expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual(['first\ntwo\n', null])

    await agent.send(['undo_last_replace', { path: 'a.txt' }])
    await answer('allow')
    await agent.request()
    expect(onDisk('a.txt')).toBe('one\ntwo\n')

    // Neither a read nor an edit that writes nothing needs the person.
    await agent.call(...(await anchoredEdit(agent, 'a.txt', 'one', 'one')))
    await agent.call('read', { file_path: 'a.txt' })
    expect(await agent.call('hashline_edit', { path: 'a.txt', edits: [{ from: 'zzz', text: 'x' }] })).toContain('[E_')

    const other = await web.converseByApi()
    await other.agent.call(...plainWrite('b.txt'))
    await turn(false)
    await agent.callTogether(await anchoredEdit(agent, 'a.txt', 'two', '2'), plainWrite('b.txt'))
    expect([other.onDisk('b.txt'), onDisk('a.txt'), onDisk('b.txt'), await asked()]).toEqual([
      'text',
      'one\n2\n',
      'text',
      3,
    ])
  })

  test("a fork keeps its parent's switch, and may edit the lines that it inherited but no others", async () => {
    const parent = await reviewedByApi({ files: { 'a.txt': 'one\n', 'b.txt': 'two\n' } })
    const inherited = await anchoredEdit(parent.agent, 'a.txt', 'one', '1')
    await parent.agent.say('Done.')
    await parent.stopped()
    const { sessionId } = await web.app.call('session.fork', { sessionId: parent.sessionId })
    await parent.turn(false)
    await web.app.prompt(parent.sessionId, 'Read more.')
    const later = await anchoredEdit(parent.agent, 'b.txt', 'two', '2')

    await web.app.prompt(sessionId, 'Go on.')
    const fork = await web.app.server.model.nextAgent()
    expect(await fork.call(...later)).toContain('never shown')
    await fork.send(inherited)
    const { page, shows, answer } = await web.openTab(sessionId)
    await shows(/Review this edit/)
    await page.getByRole('switch', { checked: true, includeHidden: true }).waitFor({ state: 'attached' })
    expect(parent.onDisk('a.txt')).toBe('one\n')
    await answer('allow')
    await fork.request()
    expect(['a.txt', 'b.txt'].map(parent.onDisk)).toEqual(['1\n', 'two\n'])
  })

  test('a call gets one panel, which names its hook and its escalation', async () => {
    const files = { 'guarded.txt': 'one\n', 'locked.txt': 'one\n' }
    const { agent, answer, shows, onDisk } = await reviewedByApi({ files })
    async function allowOnOnePanel(call, reason) {
      await agent.send(call)
      await shows(reason)
      await answer('allow')
      expect(await newsFor(agent)).not.toContain('Error')
    }
    await agent.call('read', { file_path: 'guarded.txt' })
    const escalated = 'danger-full-access.*: It lies outside'
    await allowOnOnePanel(write('a.txt', 'text', ESCALATION), RegExp(`Review this edit.*${escalated}`, 's'))
    await allowOnOnePanel(
      await anchoredEdit(agent, 'guarded.txt', 'one', '1'),
      /Review this edit.*That file is guarded/s,
    )
    const anchored = await anchoredEdit(agent, 'guarded.txt', '1', 'two', ESCALATION)
    await allowOnOnePanel(anchored, RegExp(`That file is guarded.*${escalated}`, 's'))
    await allowOnOnePanel(
      write('guarded.txt', 'three\n', ESCALATION),
      RegExp(`That file is guarded.*${escalated}`, 's'),
    )
    expect(await agent.call(...(await anchoredEdit(agent, 'locked.txt', 'one', 'two')))).toContain(
      'That file is locked',
    )
    expect(['a.txt', 'guarded.txt', 'locked.txt'].map(onDisk)).toEqual(['text', 'three\n', 'one\n'])
  })

  test('an escalation with a blank justification is not announced, since it will not happen', async () => {
    const { agent, answer, shows, onDisk } = await reviewedByApi({ files: { 'a.txt': 'one\n' } })
    await agent.send(await anchoredEdit(agent, 'a.txt', 'one', '1', { ...ESCALATION, justification: '' }))
    expect((await shows()).reason).toBe('Review this edit before it is written.')
    await answer('allow')
    await agent.request()
    expect(onDisk('a.txt')).toBe('1\n')
  })

  test('no grant lets an edit run unseen, though a command may still be granted', async () => {
    const { agent, answer, shows, turn, onDisk } = await reviewedByApi()
    await turn(false)
    await agent.send(write('a.txt'))
    await answer('reject', 'Use b.txt.', { grant: true })
    await turn(true)
    await agent.send(write('b.txt'))
    expect((await shows(/Review this edit.*b\.txt/s)).grantNext).toBe('off')
    await answer('reject', 'Use a command.')

    await agent.send(bash('touch c.txt'))
    await answer('reject', 'Use d.txt.', { grant: true })
    await agent.call(...bash('touch d.txt'))
    expect(['a.txt', 'b.txt', 'c.txt', 'd.txt'].map(onDisk)).toEqual([null, null, null, ''])
  })

  test('with it off, a grant runs a move to another name, but not the move or deletion that was rejected', async () => {
    const { agent, answer, shows, onDisk } = await web.converseByApi({ files: { 'a.txt': 'one\n', 'b.bin': '\0' } })
    const call = (...edits) => ['hashline_edit', { edits, ...ESCALATION }]
    const [move, deletion] = [
      { path: 'a.txt', rename_to: 'c.txt' },
      { path: 'b.bin', delete: true },
    ]
    for (const edits of [[move, deletion], [move], [deletion]]) {
      await agent.send(call(...edits))
      await shows(edits[0] === move ? 'a.txt → c.txt' : 'b.bin: deleted')
      await answer('reject', 'Not so.', { grant: true })
      expect(await newsFor(agent)).toContain(`Rejected hashline_edit "${edits[0].path}"`)
    }
    await agent.call(...call({ ...move, rename_to: 'd.txt' }))
    expect(['a.txt', 'b.bin', 'c.txt', 'd.txt'].map(onDisk)).toEqual([null, '\0', null, 'one\n'])
  })

  test('with it off, a grant does not run a part of a rejected change of many files', async () => {
    const { agent, answer, shows, onDisk } = await web.converseByApi({ files: { 'a.txt': 'one\n', 'b.txt': 'two\n' } })
    const edits = []
    for (const [path, line] of [
      ['a.txt', 'one'],
      ['b.txt', 'two'],
    ]) {
      edits.push({ path, from: anchorOf(await agent.call('hashline_read', { path }), line), text: 'new' })
    }
    await agent.send(['hashline_edit', { edits, ...ESCALATION }])
    await answer('reject', 'Not so.', { grant: true })
    await agent.send(write('b.txt', 'new\n'))
    await answer('allow', 'Now the other.', { grant: true })
    await agent.send(write('a.txt', 'new\n'))
    await shows('a.txt')
    expect(onDisk('a.txt')).toBe('one\n')
  })

  test('covers a program in code mode, which a plain Reject stops', async () => {
    const { agent, answer, shows, resume, onDisk } = await reviewedByApi({ preset: CODE_MODE })
    const code = `for (const name of 'abc') await tools.write({ file_path: name + '.txt', content: 'text' }).catch(() => {})`
    await agent.send(['run_code', { code, description: 'Write three files' }])
    await answer('allow')
    await shows('b.txt')
    await answer('reject')
    expect(await resume()).toContain("The user rejected this program's write call")
    expect(['a.txt', 'b.txt', 'c.txt'].map(onDisk)).toEqual(['text', null, null])
  })

  // No preset of later hosts has that tool.
  test.runIf(isEarlyHost)("covers str_replace_editor's changes, and not its view", async () => {
    const { agent, answer, workspace, onDisk } = await reviewedByApi({ preset: 'minimal', files: { 'a.txt': 'one\n' } })
    const path = `${workspace}/a.txt`
    expect(await agent.call('str_replace_editor', { command: 'view', path })).toContain('one')
    await agent.send(['str_replace_editor', { command: 'insert', path, insert_line: 0, new_str: 'zero' }])
    await answer('reject', 'No.')
    await agent.request()
    expect(onDisk('a.txt')).toBe('one\n')
  })

  describe("a sub-agent's edit", () => {
    // On later hosts a sub-agent always runs in the background.
    test.runIf(isEarlyHost)('is put to the person while the agent waits for it', async () => {
      const { agent, answer, delegate, shows, onDisk } = await reviewedByApi({ files: { 'a.txt': 'one\n' } })
      const helper = await delegate({ run_in_background: false })
      await helper.send(await anchoredEdit(helper, 'a.txt', 'one', 'two'))
      await shows(/Review a sub-agent's edit.*Asked by the sub-agent.*Help.*two/)
      await answer('allow')
      await helper.send(plainWrite('b.txt'))
      await answer('reject', 'Not that file.')
      expect(await newsFor(helper)).toMatch(/rejected this edit in review[^]*"b.txt".*\nNot that file\./)
      await helper.say('Done in part.')
      expect(await newsFor(agent)).toContain('Done in part.')
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual(['two\n', null])
    })

    test('is put to the person while the agent thinks or is idle, at no cost to its model', async () => {
      const { agent, transcript, answer, shows, delegate, stopped, resume, turn, onDisk, events } = await reviewed()
      const helper = await delegate()
      await helper.send(plainWrite('a.txt'))
      await agent.say('Waiting for the helper.')
      await shows('Asked by the sub-agent "Help".')
      await answer('allow')
      await stopped()

      await helper.send(plainWrite('b.txt'))
      await answer('allow', 'Looks right.')
      await transcript.getByText(/Allowed a sub-agent's write "b.txt".*Looks right/s).waitFor()
      // By way of the inbox, the page would show it twice for a moment.
      const mentions = (await events()).filter((event) => JSON.stringify(event).includes('Looks right'))
      expect(mentions.map(({ type }) => type)).toEqual(['user/message'])
      await turn(false)
      await helper.call(...plainWrite('c.txt'))
      await turn(true)
      await helper.send(plainWrite('d.txt'))
      await answer('reject')

      const news = await resume()
      expect(news).toMatch(/Looks right[^]*The user rejected a sub-agent's write "d.txt"/)
      expect(await agent.context()).not.toContain("waits for the user's review")
      expect(['a.txt', 'b.txt', 'c.txt', 'd.txt'].map(onDisk)).toEqual(['text', 'text', 'text', null])
    })

    test.each(['queue', 'steer', 'news'])('does not keep an idle agent from what comes meanwhile: %s', async (kind) => {
      const { agent, answer, delegate, shows, stopped, events, sessionId } = await reviewedByApi()
      const [helper, other] = [await delegate(), await delegate()]
      await agent.say('Waiting.')
      await stopped()
      await helper.send(plainWrite('a.txt'))
      await shows('a.txt')
      await (kind === 'news' ? other.say('Meanwhile.') : web.app.prompt(sessionId, 'Meanwhile.', kind))
      await eventually(async () => JSON.stringify(await events())).toContain('Meanwhile.')
      await answer('allow')
      expect(await newsFor(agent)).toContain('Meanwhile.')
      expect(await agent.context()).not.toContain("waits for the user's review")
    })

    test('is withdrawn by Stop, which also leaves a queued message waiting', async () => {
      const { agent, delegate, shows, stopped, sessionId, onDisk } = await reviewedByApi()
      const helper = await delegate()
      await agent.say('Waiting.')
      await stopped()
      await helper.send(plainWrite('a.txt'))
      await shows('a.txt')
      await web.app.prompt(sessionId, 'Meanwhile.')
      await web.app.call('session.cancel', { sessionId })
      await helper.request()
      await stopped()
      expect(onDisk('a.txt')).toBe(null)
    })

    test('waits out a plain Reject of another edit, and is then put to the person', async () => {
      const { agent, answer, delegate, shows, resume, onDisk } = await reviewedByApi()
      const helper = await delegate()
      await agent.send(plainWrite('a.txt'))
      await shows('a.txt')
      await helper.send(plainWrite('b.txt'))
      await answer('reject')
      await resume()
      await agent.say('Waiting.')
      await shows('b.txt')
      await answer('allow')
      await helper.request()
      expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual([null, 'text'])
    })
  })

  test('under policy "never" the switch says that it has no effect, and edits are written', async () => {
    const { agent, page, toggle, onDisk } = await reviewed()
    await sendPrompt(page, '/permission danger-full-access')
    await toggle.getByText('no effect').waitFor()
    await agent.call(...plainWrite('a.txt'))
    expect(onDisk('a.txt')).toBe('text')
  })

  test.each([
    { colorScheme: 'light', locale: 'en-US', hint: 'Shell commands are not covered', reason: 'Review this edit' },
    { colorScheme: 'dark', locale: 'zh-CN', hint: '不包括 Shell 命令', reason: '请在写入之前审阅' },
  ])(
    'the switch says what it leaves out, in 380 px with no axe violations: $locale',
    async ({ hint, reason, ...look }) => {
      const { agent, page, toggle, shows } = await reviewed({ viewport: { width: 380, height: 640 }, ...look })
      await toggle.hover()
      await page.getByText(hint).filter({ visible: true }).waitFor()
      const { x, width } = await toggle.boundingBox()
      expect(x + width).toBeLessThan(380)
      await page.evaluate(axe.source)
      expect((await page.evaluate(() => window.axe.run('[role=switch]'))).violations).toEqual([])
      await agent.send(plainWrite('a.txt'))
      await shows(reason)
    },
  )

  test('reviewEdits sets where a conversation starts, and its own switch outlasts a restart', async () => {
    const { sessionId, turn } = await reviewedByApi()
    await turn(false)
    await web.boot([{ id: 'hashline-approval', config: { reviewEdits: true } }])
    await (await web.openTab(sessionId)).page.getByRole('switch', { checked: false }).waitFor()

    const { agent, answer, onDisk } = await web.converseByApi()
    await agent.send(plainWrite('a.txt'))
    await answer('allow')
    await eventually(() => onDisk('a.txt')).toBe('text')
  })
})
