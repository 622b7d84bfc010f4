import { CODE_MODE, escalated } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { bash, eventually, newsFor, plainWrite, useWeb, write } from './support/harness.ts'
import { panelByApi } from './support/panel-by-api.ts'

const STUBBORN_PROGRAM = `
  const [, args] = ${JSON.stringify(write('a.txt'))}
  await tools.write(args).catch(() => {})
  for (;;) await tools.write({ file_path: 'b.txt', content: 'text' }).catch(() => {})`

const web = useWeb({ withBrowser: false })

describe('the four outcomes', () => {
  test('Allow once runs the call, and a comment follows its result', async () => {
    const { agent, answer, onDisk } = await web.converseByApi()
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
  })

  test('Reject stops the turn and the rest of its step, and a blank comment is no comment', async () => {
    const { agent, answer, onDisk, resume } = await web.converseByApi()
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
    const { agent, answer, onDisk } = await web.converseByApi()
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
    const { agent, answer, onDisk, shows, resume } = await web.converseByApi()
    await agent.send(write('a.txt'), write('b.txt'))
    await answer('allow', 'Only this one.')
    await shows('b.txt')
    await answer('reject')
    expect(await resume()).toMatch(/Created file[^]*the user rejected[^]*Only this one\.[^]*Resume now/)
    expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual(['text', null])
  })

  test('a rejection withdraws the requests of parallel calls', async () => {
    const { agent, answer, onDisk, shows } = await web.converseByApi()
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
    const { agent, answer, shows, sessionId, resume } = await web.converseByApi()
    await agent.send(write('a.txt'))
    await shows()
    await web.app.prompt(sessionId, 'First aside.', 'steer')
    await answer('reject', 'A comment.')
    expect(await newsFor(agent)).toMatch(
      /user: First aside\.\nuser: Rejected write "a\.txt", with this comment:\nA comment\./,
    )

    await agent.send(write('b.txt'))
    await shows()
    await web.app.prompt(sessionId, 'Second aside.', 'steer')
    await answer('reject')
    expect(await resume()).toContain('user: Second aside.')
  })

  test('a comment outlives a Stop that comes as the next step picks it up', async () => {
    const { agent, answer, onDisk, sessionId, resume } = await web.converseByApi()
    await agent.send(write('a.txt'))
    await answer('reject', 'Hold the step.')
    await eventually(() => onDisk('held')).toBe('')
    await web.app.call('session.cancel', { sessionId })
    expect(await resume()).toContain('Hold the step.')
  })

  test('Reject ends a run_code program that catches the error, with or without a comment', async () => {
    const { agent, answer, onDisk, shows, resume } = await web.converseByApi({ preset: CODE_MODE })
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
    const { agent, answer, resume } = await web.converseByApi()
    await agent.call('create_goal', { objective: 'Write the file.' })
    await agent.say('Starting.')
    expect(await newsFor(agent)).toContain('Write the file.')
    await agent.send(write('a.txt'))
    await answer('reject')
    await resume()
    expect(await agent.call('get_goal', {})).toContain('paused')
  })

  test("a hook's request, and one that names no call, can be rejected too", async () => {
    const { agent, answer, onDisk, shows, resume } = await web.converseByApi()
    await agent.send(plainWrite('a.txt', { description: 'hook asks' }), plainWrite('b.txt'))
    await shows(/A hook wants a look.*a\.txt/)
    await answer('reject')
    expect(await resume()).toContain('the user rejected tool "write"')

    await agent.send(escalated('anonymous_probe', { label: 'one' }), plainWrite('b.txt'))
    await shows('"otherArguments":[]')
    await answer('reject')
    await resume()
    expect(['a.txt', 'b.txt', 'ran.txt'].map(onDisk)).toEqual([null, null, null])
  })
})

test('each comment names its call, on one line whatever the model wrote', async () => {
  const { agent, answer } = await web.converseByApi()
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

test("a sub-agent's request gets no panel by default", async () => {
  const { delegate, onDisk } = await web.converseByApi()
  const helper = await delegate()
  expect(await helper.call(...write('a.txt'))).toContain('rejected')
  expect(onDisk('a.txt')).toBe(null)
})

test("a comment on a sub-agent's call is read in the agent's next step, and causes none", async () => {
  const { agent, delegate, resume } = await web.converseByApi({ files: { 'sub-agents-may-ask': '' } })
  const helper = await delegate()
  const panel = await panelByApi(web.app, helper.sessionId)
  async function comment(text) {
    await agent.request()
    await helper.send(write('a.txt'))
    await panel.answer('reject', text)
  }
  await comment('The first.')
  await agent.send(plainWrite('b.txt'))
  expect(await newsFor(agent)).toMatch(/^tool: [^]*\nuser: Rejected a sub-agent's write.*\nThe first\.$/)
  await comment('The second.')
  await agent.say('Done.')
  expect(await resume()).toMatch(/^user: Rejected a sub-agent's write.*\nThe second\.\nuser: Resume now/)
})

test("a comment on a sub-agent's call reaches the conversation, though DSH restarts in mid-turn", async () => {
  const { delegate, sessionId } = await web.converseByApi({ files: { 'sub-agents-may-ask': '' } })
  const helper = await delegate()
  await helper.send(write('a.txt'))
  await (await panelByApi(web.app, helper.sessionId)).answer('reject', 'Not that file.')
  await helper.request()
  await web.boot()
  await web.app.prompt(sessionId, 'Go on.')
  const context = await (await web.app.server.model.nextAgent()).context()
  expect(context.match(/Rejected a sub-agent's write "a.txt".*\nNot that file\./g)).toHaveLength(1)
})

test('under policy "never" a request is refused with no panel, and the step goes on', async () => {
  const presets = { unattended: { sandbox: 'workspace-write', approval: 'never' } }
  await web.boot([
    { id: 'approval', config: { policy: 'never' } },
    { id: 'permission', config: { presets } },
  ])
  const { agent, onDisk } = await web.converseByApi()
  const [refused] = await agent.callTogether(write('a.txt'), plainWrite('b.txt'))
  expect(refused).toContain('rejected')
  expect([onDisk('a.txt'), onDisk('b.txt')]).toEqual([null, 'text'])
})
