import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type Message, type ModelRequest, type ModelReply, wireFor } from './wire.ts'

export type ToolCall = [tool: string, args: unknown]

interface Turn {
  request: ModelRequest
  reply: (reply: ModelReply) => void
}

export const textOf = ({ content }: Message): string =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')

/** Hands each item to one taker, in order. */
class Queue<Item> {
  readonly #items: Item[] = []
  readonly #takers: ((item: Item) => void)[] = []

  put(item: Item): void {
    const taker = this.#takers.shift()
    if (taker) taker(item)
    else this.#items.push(item)
  }

  async take(): Promise<Item> {
    return this.#items.shift() ?? new Promise((resolve) => this.#takers.push(resolve))
  }
}

/** The model's side of one DSH session. A script plays it, one step at a time. */
export class ScriptedAgent {
  readonly sessionId: string
  /** How many prompt tokens each reply reports. A high number makes DSH compact the context. */
  promptTokens = 1
  readonly #turns = new Queue<Turn>()
  #turn: Turn | undefined
  #callCount = 0

  constructor(sessionId: string) {
    this.sessionId = sessionId
  }

  /** The request that awaits a reply. */
  async request(): Promise<ModelRequest> {
    this.#turn ??= await this.#turns.take()
    return this.#turn.request
  }

  /** Everything that the pending request tells the model. */
  async context(): Promise<string> {
    return (await this.request()).messages.map(textOf).join('\n')
  }

  /** Resolves to the result as the model is next sent it. */
  async call(...call: ToolCall): Promise<string> {
    const [result] = await this.callTogether(call)
    return result!
  }

  /** Makes the calls in one step. */
  async callTogether(...calls: ToolCall[]): Promise<string[]> {
    const ids = await this.send(...calls)
    const { messages } = await this.request()
    return ids.map((id) => {
      const result = messages.findLast((message) => message.tool_call_id === id)
      if (!result) throw new Error(`DSH sent no result for ${id}`)
      return textOf(result)
    })
  }

  /** Makes the calls without waiting for a next request, and returns their ids. */
  async send(...calls: ToolCall[]): Promise<string[]> {
    if (calls.some(([name]) => name.startsWith('web_'))) throw new Error('A script must stay off the network')
    const toolCalls = calls.map(([name, input]) => ({
      id: `call_${process.hrtime.bigint()}_${this.#callCount++}`,
      name,
      input,
    }))
    await this.#reply({ calls: toolCalls })
    return toolCalls.map(({ id }) => id)
  }

  /** Ends the turn. */
  say(text: string): Promise<void> {
    return this.#reply({ text })
  }

  receive(turn: Turn): void {
    this.#turns.put(turn)
  }

  async #reply(reply: Omit<ModelReply, 'promptTokens'>): Promise<void> {
    await this.request()
    this.#turn?.reply({ ...reply, promptTokens: this.promptTokens })
    this.#turn = undefined
  }
}

export interface ScriptedModel {
  url: string
  /** The next session that calls the model for the first time: the main agent, then each sub-agent. */
  nextAgent(): Promise<ScriptedAgent>
  /** What a request outside the script gets: one for a title, a summary or the Auto preset's verdict. */
  aside: string
  close(): void
}

/** Serves the model's API on loopback. */
export async function startModel(): Promise<ScriptedModel> {
  const agents = new Map<string, ScriptedAgent>()
  const newAgents = new Queue<ScriptedAgent>()

  async function route(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const wire = wireFor(incoming.url)
    const request = wire.toRequest(await json(incoming))
    const reply = (answer: ModelReply) =>
      void response.writeHead(200, { 'content-type': 'text/event-stream' }).end(wire.toStream(answer))
    if (!request.tools?.length || incoming.headers['x-deepseek-harness-compact']) {
      return reply({ text: model.aside, promptTokens: 1 })
    }
    const session = String(incoming.headers['x-deepseek-harness-session-id'])
    let agent = agents.get(session)
    if (!agent) {
      agents.set(session, (agent = new ScriptedAgent(session)))
      newAgents.put(agent)
    }
    agent.receive({ request, reply })
  }

  const server = createServer((incoming, response) => {
    route(incoming, response).catch(() => response.writeHead(400).end())
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const model: ScriptedModel = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    nextAgent: () => newAgents.take(),
    aside: 'Scripted session',
    close: () => server.close().closeAllConnections(),
  }
  return model
}
