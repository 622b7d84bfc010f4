// The two model APIs that DSH has spoken: chat completions, and Messages from 0.1.7 on.

export interface Message {
  role: string
  content: string | { text?: string }[] | null
  tool_call_id?: string
}

/** What DSH sent to the model, in the form of chat completions. */
export interface ModelRequest {
  messages: Message[]
  tools?: { function: { name: string; description: string; parameters: unknown } }[]
}

export interface ModelReply {
  text?: string
  calls?: { id: string; name: string; input: unknown }[]
  promptTokens: number
}

export interface Wire {
  toRequest(body: unknown): ModelRequest
  /** The body of the event stream. */
  toStream(reply: ModelReply): string
}

const chatCompletions: Wire = {
  toRequest: (body) => body as ModelRequest,
  toStream({ text, calls, promptTokens }) {
    const toolCalls = calls?.map(({ id, name, input }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }))
    const usage = { prompt_tokens: promptTokens, completion_tokens: 1, total_tokens: promptTokens + 1 }
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls: toolCalls } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: calls ? 'tool_calls' : 'stop' }], usage },
    ]
    return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join('')
  },
}

interface MessagesBody {
  system?: Message['content']
  messages: {
    role: string
    content: string | { text?: string; tool_use_id?: string; content?: Message['content'] }[]
  }[]
  tools?: { name: string; description: string; input_schema: unknown }[]
}

/** Follows DSH's packages/llm/llm-deepseek/src/{serialize,translate}.ts (eb0a43c, 15762ff). */
const messages: Wire = {
  toRequest(body) {
    const { system = '', messages: sent, tools } = body as MessagesBody
    const split = sent.flatMap(({ role, content }): Message[] => {
      if (typeof content === 'string' || role === 'assistant') return [{ role, content }]
      return content.map((block) =>
        block.tool_use_id
          ? { role: 'tool', tool_call_id: block.tool_use_id, content: block.content ?? '' }
          : { role, content: [block] },
      )
    })
    return {
      messages: [{ role: 'system', content: system }, ...split],
      tools: tools?.map(({ input_schema: parameters, ...tool }) => ({ function: { ...tool, parameters } })),
    }
  },
  toStream({ text, calls, promptTokens }) {
    const blocks = calls?.map(({ id, name, input }) => [
      { type: 'tool_use', id, name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    ]) ?? [
      [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ],
    ]
    const events = [
      { type: 'message_start', message: { id: 'scripted', usage: { input_tokens: promptTokens, output_tokens: 0 } } },
      ...blocks.flatMap(([block, delta], index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: calls ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
      { type: 'message_stop' },
    ]
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
  },
}

export const wireFor = (url = ''): Wire => (/\/messages(\?|$)/.test(url) ? messages : chatCompletions)
