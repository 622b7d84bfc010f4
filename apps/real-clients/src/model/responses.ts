import { type Content, type Dialect, type Reply, textOf, type Tool } from './dialect.ts'

interface Listed {
  type: string
  name?: string
  tools?: Listed[]
}

interface Request {
  tools?: Listed[]
  input: { type?: string; role?: string; content?: Content; output?: Content; tools?: Listed[] }[]
}

const flatten = (listed: Listed[], namespace?: string): Tool[] =>
  listed.flatMap(({ type, name = type, tools }) => (tools ? flatten(tools, name) : { name, namespace }))

function itemOf(reply: Reply, id: string): object {
  switch (reply.kind) {
    case 'call': {
      const { name, namespace } = reply.tool
      return { type: 'function_call', call_id: id, name, namespace, arguments: JSON.stringify(reply.args) }
    }
    case 'script':
      return { type: 'custom_tool_call', call_id: id, name: 'exec', input: reply.source }
    case 'done':
      return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] }
  }
}

export const responses: Dialect<Request> = {
  route: /\/responses$/,

  read({ tools = [], input }) {
    const said = input.filter(({ role, type }) => role === 'user' || type === 'agent_message')
    const result = input.findLast(({ type }) => type?.endsWith('_call_output'))
    return {
      prompt: JSON.stringify(said),
      tools: flatten([...tools, ...input.flatMap((item) => item.tools ?? [])]),
      result: result && textOf(result.output),
    }
  },

  write: (reply, id) => [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', output_index: 0, item: { id, ...itemOf(reply, id) } },
    { type: 'response.completed', response: { id } },
  ],
}
