import { type Dialect, textOf } from './dialect.ts'

interface Request {
  tools?: { functionDeclarations?: { name: string }[] }[]
  contents: {
    role: string
    parts: { text?: string; functionResponse?: { response: { output?: string; error?: string } } }[]
  }[]
}

export const gemini: Dialect<Request> = {
  route: /:streamGenerateContent/,

  read({ tools = [], contents }) {
    const parts = contents.filter(({ role }) => role === 'user').flatMap((content) => content.parts)
    const response = parts.findLast((part) => part.functionResponse)?.functionResponse?.response
    return {
      prompt: textOf(parts),
      tools: tools.flatMap((group) => group.functionDeclarations ?? []),
      result: response?.output ?? response?.error,
    }
  },

  write(reply) {
    const part =
      reply.kind === 'call' ? { functionCall: { name: reply.tool.name, args: reply.args } } : { text: 'Done.' }
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }]
  },
}
