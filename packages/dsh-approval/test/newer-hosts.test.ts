// No newer DSH is run here. The interaction follows the published types of dsh-client-ui-approval 0.1.2-alpha.2,
// and the connection follows DSH's later sources.

import { describe, expect, test, vi } from 'vitest'
import { selectAsk } from '../src/client/adapter.ts'
import { Host, linkToHost } from '../src/client/host-link.ts'
import { apply } from '../src/host/index.ts'

class PendingApproval {
  kind = 'approval'
  key = 'approval:1'
  #settlement = Promise.withResolvers()
  result = this.#settlement.promise

  constructor(sessionId, { toolName, callId, reason, displayReason }) {
    Object.assign(this, { sessionId, toolName, callId, reason, displayReason })
  }

  async answer(outcome) {
    this.#settlement.resolve(outcome)
  }
}

/** Routes under /api, and an `rpc.handle` that throws. */
function fetchConnection() {
  const routes = new Map()
  return {
    routes,
    fetch: { register: (route) => routes.set(route.path, route) },
    rpc: {
      handle: () => expect.unreachable('rpc.handle throws on this host'),
      async call(channel, method, payload) {
        const body = JSON.stringify({ type: 'client-request', rpcId: 'id', method, payload })
        const route = routes.get(`${channel}/${method}`)
        expect(route).toMatchObject({ methods: ['POST'], requestBody: 'buffered' })
        const reply = await (await route.fetch(new Request('http://dsh.test', { method: 'POST', body }))).json()
        expect(reply).toMatchObject({ type: 'server-response', rpcId: 'id' })
        return reply.result
      },
    },
  }
}

function channelConnection() {
  const channels = new Map()
  return {
    rpc: {
      handle: (channel, handler) => channels.set(channel, handler),
      call: async (channel, method, payload) => channels.get(channel)(method, payload),
    },
  }
}

/** Starts the host half, and has an agent whose session has no `events` ask about a command. */
function askOn(connection) {
  const listeners = new Map()
  const services = {
    workingDirectory: { ensure: async () => '/moved' },
    tools: { get: () => ({ parameters: { properties: { command: {}, workdir: {} } } }) },
  }
  const ctx = {
    connection,
    inject: (_services, start) => start(ctx),
    get: (name) => services[name],
    on: (name, listener) => listeners.set(name, listener),
  }
  apply(ctx)

  const agent = { session: { header: { id: 'session', cwd: '/start' } }, ctx: { on() {} }, inject: vi.fn() }
  const exec = { name: 'bash', callId: 'call', arguments: { command: 'ls' }, agent }
  listeners.get('internal/dispatch')('waterfall', 'tools/pre-execute', [exec])
  const request = { agent, toolName: 'bash', callId: 'call', reason: 'why', displayReason: { en: 'Why', zh: '原因' } }
  const { promise: pending, resolve } = Promise.withResolvers()
  const outcome = listeners.get('approval/request')(request, () => {
    const interaction = new PendingApproval('session', request)
    resolve(interaction)
    return interaction.result
  })
  return { agent, pending, outcome }
}

describe('a newer host', () => {
  test.each([
    ['fetch routes', fetchConnection],
    ['an RPC channel', channelConnection],
  ])('carries the preview, the comment and the decision over %s', async (_name, connect) => {
    const connection = connect()
    const { agent, pending, outcome } = askOn(connection)
    const ask = selectAsk({ pendingInteraction: await pending })
    expect(ask.displayReason.zh).toBe('原因')

    const host = new Host(connection)
    const link = await linkToHost(host, ask)
    expect(link.details.preview.effect).toEqual({ kind: 'command', command: 'ls', folder: '/moved' })
    await expect(link.send(ask, 'rejected', { comment: 'No.', grantNext: true })).rejects.toThrow('not offered')
    const noteId = await link.send(ask, 'rejected', { comment: 'No.', grantNext: false })
    expect(await host.call('conclude', { askId: link.details.askId, noteId })).toBe('delivered')
    expect(await outcome).toBe('rejected')
    expect(agent.inject).toHaveBeenCalledExactlyOnceWith({
      id: expect.any(String),
      role: 'user',
      content: [{ type: 'text', text: 'Rejected bash, with this comment:\nNo.' }],
      source: { kind: 'user' },
    })
  })

  test('refuses a body that is no RPC request', async () => {
    const connection = fetchConnection()
    askOn(connection)
    const route = connection.routes.get('/api/hashline-approval/stage')
    const response = await route.fetch(new Request('http://dsh.test', { method: 'POST', body: '{' }))
    expect(response.status).toBe(400)
  })
})

const known = { kind: 'approval', key: 'key', sessionId: 'session', toolName: 'bash', answer() {} }

test.each([
  ['nothing pending', { pendingInteraction: undefined }],
  ['a question', { pendingInteraction: { ...known, kind: 'question' } }],
  ['no way to answer', { pendingInteraction: { ...known, answer: undefined } }],
  ['no tool name', { pendingInteraction: { ...known, toolName: undefined } }],
  ['an unknown field for the request', { approvals: [known] }],
])("DSH's own panel is left to handle %s", (_name, owner) => {
  expect(selectAsk(owner)).toBe(null)
})
