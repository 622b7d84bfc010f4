import { type Content, type Dialect, textOf } from './dialect.ts'

interface Request {
  tools?: { name: string }[]
  messages: { role: string; content: string | { type: string; text?: string; content?: Content }[] }[]
}

export const anthropic: Dialect<Request> = {
  route: /\/messages(\?|$)/,

  read({ tools = [], messages }) {
    const contents = messages.filter(({ role }) => role === 'user').map(({ content }) => content)
    const result = contents
      .flatMap((content) => (typeof content === 'string' ? [] : content))
      .findLast(({ type }) => type === 'tool_result')
    return { prompt: contents.map(textOf).join('\n'), tools, result: result && textOf(result.content) }
  },

  write(reply, id) {
    const [block, delta, reason] =
      reply.kind === 'call'
        ? [
            { type: 'tool_use', id, name: reply.tool.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(reply.args) },
            'tool_use',
          ]
        : [{ type: 'text', text: '' }, { type: 'text_delta', text: 'Done.' }, 'end_turn']
    const usage = { input_tokens: 1, output_tokens: 1 }
    return [
      { type: 'message_start', message: { id, type: 'message', role: 'assistant', content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: reason }, usage },
      { type: 'message_stop' },
    ]
  },
}
