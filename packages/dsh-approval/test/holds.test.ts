import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isEarlyHost } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { bash, eventually, newsFor, plainWrite, useWeb, write } from './support/harness.ts'

const web = useWeb({ withBrowser: false })

const turnsEnded = async (events) => (await events()).filter(({ type }) => type === 'turn/end').length

/** A conversation that the person has stopped with a plain Reject while a sub-agent was at work. */
async function stoppedWithHelper(beforeReject) {
  const chat = await web.converseByApi()
  const helper = await chat.delegate()
  await chat.agent.send(write('a.txt'))
  await beforeReject?.(chat)
  await chat.answer('reject')
  await chat.stopped()
  const paused = () => chat.host.call('paused', { sessionId: chat.sessionId })
  /** Resolves once the sub-agent's write waits. */
  async function helperWrites() {
    await helper.send(plainWrite('b.txt', { description: 'hook allows' }))
    await eventually(paused).toEqual([{ id: helper.sessionId, label: 'Help', calls: ['write "b.txt"'] }])
  }
  return { ...chat, helper, paused, helperWrites }
}

describe('after a plain Reject', () => {
  test('news wakes nobody, and reaches the model with the correction, ahead of a queued message', async () => {
    const { agent, answer, delegate, events, stopped, sessionId, workspace } = await web.converseByApi()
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

  test.each(['before', 'after'])('a message that comes just %s news is turned away is read with it', async (moment) => {
    const chat = await stoppedWithHelper(({ sessionId }) => web.app.prompt(sessionId, 'Queued before.'))
    const { agent, helper, sessionId, workspace, onDisk } = chat
    const stall = join(workspace, `stall-${moment}`)
    writeFileSync(stall, '')
    await helper.say('The helper is done.')
    await eventually(() => onDisk(`stall-${moment}`)).toBe('stalled')
    await web.app.prompt(sessionId, 'The correction.')
    rmSync(stall)

    const news = await newsFor(agent)
    expect(news).toMatch(/The helper is done[^]*user: The correction\./)
    expect(news).not.toMatch(/Queued before|stopped the work there/)
    await agent.say('Corrected.')
    expect(await newsFor(agent)).toBe('user: Queued before.')
  })

  test.each([1, 2])('news and a queued message outlast %i restart(s), and still wait their turn', async (restarts) => {
    const { helper, events, sessionId } = await stoppedWithHelper(async (chat) => {
      for (const text of ['Queued before.', 'Taken back.']) await web.app.prompt(chat.sessionId, text)
    })
    await helper.say('The helper is done.')
    await eventually(() => turnsEnded(events)).toBe(2)
    const { id: itemId } = (await events())
      .flatMap(({ data }) => data.inserted ?? [])
      .find(({ content }) => content[0].text === 'Taken back.')
    await web.app.call('session.updateQueue', { sessionId, itemId, action: { kind: 'remove' } })

    for (let count = 0; count < restarts; count++) {
      await web.boot()
      // This loads the conversation's agent.
      if (count < restarts - 1) await web.app.call('session.rename', { sessionId, title: 'Stopped' })
    }
    await web.app.prompt(sessionId, 'Go on.')
    const agent = await web.app.server.model.nextAgent()
    const news = await newsFor(agent)
    expect(news).toMatch(/the user rejected[^]*The helper is done[^]*user: Go on\./)
    expect(news).not.toMatch(/Queued before|stopped the work there/)
    await agent.say('Going on.')
    expect(await newsFor(agent)).toBe('user: Queued before.')
    await agent.say('Done.')
    await eventually(() => web.app.isRunning(sessionId)).toBe(false)
  })
})

describe("a sub-agent's call after a plain Reject", () => {
  test("waits until the model has answered the person's message, and been told of it", async () => {
    const { agent, helper, helperWrites, resume, paused, onDisk } = await stoppedWithHelper()
    await helperWrites()
    expect(await resume()).toContain(`- "Help" (agent_id ${helper.sessionId}), about to run write "b.txt"`)
    expect([(await paused()).length, onDisk('b.txt')]).toEqual([1, null])
    await agent.say('Carrying on.')
    expect(await newsFor(helper)).toContain('Created file')
    expect(await paused()).toEqual([])
  })

  test('never runs if the model interrupts it, even after another call of that step', async () => {
    const { agent, helper, helperWrites, resume, onDisk } = await stoppedWithHelper()
    await helperWrites()
    await resume()
    await agent.callTogether(plainWrite('c.txt'), ['interrupt_agent', { agent_id: helper.sessionId }])
    await eventually(() => web.app.isRunning(helper.sessionId)).not.toBe(true)
    expect([onDisk('b.txt'), onDisk('c.txt')]).toEqual([null, 'text'])
  })

  test('goes on waiting if that turn is stopped, and the person can stop it', async () => {
    const { helper, helperWrites, resume, stopped, host, paused, sessionId, onDisk } = await stoppedWithHelper()
    await helperWrites()
    await resume()
    await web.app.call('session.cancel', { sessionId })
    await stopped()
    expect(await paused()).toHaveLength(1)
    await host.call('stopPaused', { sessionId })
    await eventually(() => web.app.isRunning(helper.sessionId)).not.toBe(true)
    expect([await paused(), onDisk('b.txt')]).toEqual([[], null])
  })

  test("gives way to a message on the sub-agent's page, which wakes nobody else", async () => {
    const { helper, helperWrites, resume, events, sessionId, onDisk } = await stoppedWithHelper()
    await helperWrites()
    await web.app.promptSubAgent(sessionId, helper.sessionId, 'Use c.txt.')
    expect(await newsFor(helper)).toMatch(/not run, because you have a new message[^]*user: Use c\.txt\./)
    await helper.call(...plainWrite('c.txt'))
    await helper.say('The helper is done.')
    await eventually(() => turnsEnded(events)).toBe(2)
    expect(await resume()).toContain('The helper is done.')
    expect([onDisk('b.txt'), onDisk('c.txt')]).toEqual([null, 'text'])
  })

  test('is still put up for review once the sub-agent has been let go, with no harm to the queue', async () => {
    const chat = await stoppedWithHelper(({ sessionId }) => web.app.prompt(sessionId, 'Queued before.'))
    const { agent, helper, answer, sessionId } = chat
    await chat.host.call('review', { sessionId, isOn: true })
    await chat.helperWrites()
    await web.app.promptSubAgent(sessionId, helper.sessionId, 'Use c.txt.')
    await helper.send(plainWrite('c.txt'))
    await answer('allow')
    await helper.send(plainWrite('d.txt'))
    await answer('reject')
    expect(await chat.resume()).not.toContain('Queued before.')
    await agent.say('Going on.')
    expect(await newsFor(agent)).toBe('user: Queued before.')
    expect(['b.txt', 'c.txt', 'd.txt'].map(chat.onDisk)).toEqual([null, 'text', null])
  })

  test("under review, does not put news or the queue ahead of the person's next message", async () => {
    const chat = await stoppedWithHelper(({ sessionId }) => web.app.prompt(sessionId, 'Queued before.'))
    const { agent, helper, answer, shows, sessionId } = chat
    await chat.host.call('review', { sessionId, isOn: true })
    await chat.helperWrites()
    await web.app.promptSubAgent(sessionId, helper.sessionId, 'Use c.txt.')
    await helper.send(plainWrite('c.txt'))
    await shows('c.txt')
    await web.app.prompt(sessionId, 'The correction.')
    await answer('allow')

    const news = await newsFor(agent)
    expect(news).toContain('user: The correction.')
    expect(news).not.toMatch(/Queued before|stopped the work there/)
    await agent.say('Corrected.')
    expect(await newsFor(agent)).toBe('user: Queued before.')
  })

  test('gives way to a message from the model, and holds up no new sub-agent', async () => {
    const { agent, helper, helperWrites, resume, onDisk } = await stoppedWithHelper()
    await helperWrites()
    await resume()
    const to = isEarlyHost ? 'subagent_id' : 'agent_id'
    await agent.send(
      ['send_message', { [to]: helper.sessionId, message: 'Leave b.txt.' }],
      ['subagent', { description: 'Second', prompt: 'Help too.', ...(isEarlyHost && { run_in_background: false }) }],
    )
    expect(await newsFor(helper)).toMatch(/not run[^]*Leave b\.txt\./)
    await (await web.app.server.model.nextAgent()).call(...plainWrite('c.txt'))
    expect([onDisk('b.txt'), onDisk('c.txt')]).toEqual([null, 'text'])
  })
})

// On later hosts a sub-agent always runs in the background.
test.runIf(isEarlyHost)("a foreground sub-agent's request is put in the conversation, under its name", async () => {
  const { answer, shows, delegate, resume, onDisk } = await web.converseByApi({ files: { 'sub-agents-may-ask': '' } })
  const helper = await delegate({ run_in_background: false })
  await helper.send(write('a.txt'))
  expect((await shows('a.txt')).reason).toMatch(/^escalate sandbox.*\nAsked by the sub-agent "Help"\.$/)
  await answer('allow', 'Well done.')
  expect(await newsFor(helper)).toMatch(/Created file[^]*Well done\./)
  await helper.send(write('b.txt'), plainWrite('c.txt'))
  await answer('reject')
  expect(await resume()).toMatch(/Well done[^]*The user rejected a sub-agent's write "b.txt"/)
  expect(['a.txt', 'b.txt', 'c.txt'].map(onDisk)).toEqual(['text', null, null])
})
