import { type Content, type Dialect, textOf } from './dialect.ts'

interface Request {
  tools?: { function: { name: string } }[]
  messages: { role: string; content: Content }[]
}

export const chat: Dialect<Request> = {
  route: /\/chat\/completions$/,

  read({ tools = [], messages }) {
    const from = (sender: string) =>
      messages.filter(({ role }) => role === sender).map(({ content }) => textOf(content))
    return { prompt: from('user').join('\n'), tools: tools.map((tool) => tool.function), result: from('tool').at(-1) }
  },

  write(reply, id) {
    const call = reply.kind === 'call' && { name: reply.tool.name, arguments: JSON.stringify(reply.args) }
    const delta = call ? { tool_calls: [{ index: 0, id, type: 'function', function: call }] } : { content: 'Done.' }
    return [
      { choices: [{ index: 0, delta }] },
      { choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }] },
      '[DONE]',
    ]
  },
}
