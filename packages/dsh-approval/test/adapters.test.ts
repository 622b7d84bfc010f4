import { mountEndpoints } from '@hashline/dsh-shared/host'
import { expect, test } from 'vitest'
import { selectAsk } from '../src/client/adapter.ts'

test("a later host's route refuses a body that is no RPC request", async () => {
  const routes = []
  mountEndpoints({ fetch: { register: (route) => routes.push(route) } }, 'hashline-approval', {
    stage: () => expect.unreachable(),
  })
  const response = await routes[0].fetch(new Request('http://dsh.test', { method: 'POST', body: '{' }))
  expect(response.status).toBe(400)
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
