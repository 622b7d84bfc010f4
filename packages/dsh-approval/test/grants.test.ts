import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { escalated } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { gistOf, overlaps } from '../src/host/gist.ts'
import { bash, edit, newsFor, plainWrite, useWeb, write } from './support/harness.ts'

describe('a grant', () => {
  const web = useWeb({ withBrowser: false })

  /** A conversation in which the person has just rejected `call` and ticked the box. */
  async function granted(call, options) {
    const chat = await web.converseByApi(options)
    /** Fails unless a panel opens. That is rejected with the box ticked, ready for the next check. */
    async function expectPanel(...calls) {
      await chat.agent.send(...calls)
      await chat.answer('reject', 'Adjust it.', { grant: true })
      await chat.agent.request()
    }
    await expectPanel(call)
    return { ...chat, expectPanel }
  }

  test('runs one adjusted call unseen, and the conversation says so', async () => {
    const { agent, shows, answer, onDisk, events } = await granted(write('a.txt'))
    await agent.send(write('b.txt'), write('c.txt'))
    await shows('c.txt')
    expect([onDisk('b.txt'), onDisk('c.txt')]).toEqual(['text', null])
    await answer('allow', 'Now d.txt.', { grant: true })
    expect(await newsFor(agent)).toContain('Allowed write "b.txt" once without a panel')
    const notice = (await events()).findLast((event) => JSON.stringify(event).includes('without a panel'))
    expect(notice).toMatchObject({
      type: 'user/message',
      data: {
        source: {
          kind: expect.stringMatching(/^plugin/),
          summary: expect.stringMatching(/^Without a panel, unseen by you: write "b.txt"/),
        },
      },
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

  test('never covers a near copy of a rejected change', async () => {
    const files = { 'a.py': 'LIMIT = 5\n' }
    const { agent, expectPanel, onDisk } = await granted(edit('a.py', '5', '500'), { files })
    await expectPanel(['read', { file_path: 'a.py' }], edit('a.py', '5', '500;'))
    await agent.call(...edit('a.py', '5', '50'))
    expect(onDisk('a.py')).toBe('LIMIT = 50\n')
  })

  test('holds through a compaction between the grant and its call, which does not erase a rejection', async () => {
    const { agent, answer, onDisk, events, shows } = await web.converseByApi({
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
    const { agent, shows, onDisk } = await granted(write('a.txt'))
    const hookReason = 'escalate sandbox to danger-full-access: said the hook'
    await agent.send(write('b.txt', 'text', { description: 'hook asks', hookReason }))
    expect((await shows('said the hook')).grantNext).toBe('off')
    expect(onDisk('b.txt')).toBe(null)
  })

  test('ends with new input or the turn, and never reaches another agent', async () => {
    const { agent, sessionId, expectPanel, resume, onDisk } = await granted(write('a.txt'))
    const other = await web.converseByApi()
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

describe('a near copy of a change', () => {
  const isNearCopy = (before, rejected, after) =>
    overlaps(gistOf({ before, after: rejected }), gistOf({ before, after }))

  test.each([
    ['LIMIT = 5', 'LIMIT = 500', 'LIMIT = 500;'],
    ['LIMIT = 5', 'LIMIT = 500', 'LIMIT = (500)  # more room'],
    ['LIMIT = 5', 'LIMIT = 500 // raised', 'LIMIT = 500 // more room'],
    ['LIMIT = 5', 'LIMIT = 500', 'LIMIT: int = 5_00'],
    ['LIMIT = 5', 'LIMIT = 500', 'LIMIT = 5e2'],
    ['LIMIT = 5', 'LIMIT = 500', 'MOST = 500\nLIMIT = MOST'],
    ['#define LIMIT 5', '#define LIMIT 500', '#define LIMIT (500) /* more */'],
    ["mode = 'safe'", "mode = 'open'", 'mode = "OPEN",'],
    ['a\ncheck()\nb', 'a\nb', 'a\n// check()\nb'],
    ['if (a < b)', 'if (a <= b)', 'if ((a) <= b) {'],
    ['f(a, b)', 'f(b, a)', 'f(b, a);'],
    ['允许五次', '允许五百次', '最多允许五百次。'],
    ['# One\na\nb', '# Two\na\nb', '# Two\na\nc'],
  ])('of %j → %j is %j', (before, rejected, after) => expect(isNearCopy(before, rejected, after)).toBe(true))

  test.each([
    ['LIMIT = 5', 'LIMIT = 500', 'LIMIT = 50'],
    ['LIMIT = 5', 'LIMIT = 500;', 'LIMIT = 50;'],
    ['run()', 'runFast(now)', 'runQuickly(now)'],
  ])('of %j → %j is not %j', (before, rejected, after) => expect(isNearCopy(before, rejected, after)).toBe(false))
})
