import { EventEmitter, on, once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { anthropic } from './anthropic.ts'
import { chat } from './chat.ts'
import type { Dialect, Reply, Turn } from './dialect.ts'
import { gemini } from './gemini.ts'
import { responses } from './responses.ts'

const DIALECTS: Dialect[] = [anthropic, chat, gemini, responses]

interface Pending extends Turn {
  answer(reply: Reply): void
}

/** The model's side of one conversation. */
export class Conversation {
  /** Given to a client or a sub-agent, it brings that one's requests here. */
  readonly prompt: string
  readonly #requests: AsyncIterator<Pending[], undefined>
  #pending: Pending | undefined

  constructor(prompt: string, requests: EventEmitter) {
    this.prompt = prompt
    this.#requests = on(requests, prompt)
  }

  /** The request that awaits a reply. */
  async turn(): Promise<Turn> {
    return (this.#pending ??= (await this.#requests.next()).value![0]!)
  }

  async send(reply: Reply): Promise<void> {
    await this.turn()
    this.#pending?.answer(reply)
    this.#pending = undefined
  }

  /** Resolves to the result as the model is next sent it. */
  async exchange(reply: Reply): Promise<string> {
    await this.send(reply)
    return (await this.turn()).result ?? ''
  }
}

export interface Model {
  url: string
  converse(): Conversation
  close(): void
}

/** Serves four model APIs on loopback, and keeps each request in `folder`. */
export async function startModel(folder: string): Promise<Model> {
  const requests = new EventEmitter()
  let requestCount = 0
  let conversationCount = 0

  async function route(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const dialect = DIALECTS.find((candidate) => candidate.route.test(incoming.url ?? ''))
    if (incoming.method !== 'POST' || !dialect) return void response.writeHead(404).end()
    const id = `request_${++requestCount}`
    const body = await text(incoming)
    writeFileSync(join(folder, `${id}.json`), body)
    const turn = dialect.read(JSON.parse(body) as never)
    const answer = (reply: Reply) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(dialect.write(reply, id).map(toEvent).join(''))
    const prompt = turn.prompt.match(/Play script \d+\./g)?.at(-1)
    // A request with no tools, as for a title, is no part of a script.
    if (!prompt || !turn.tools.length) answer({ kind: 'done' })
    else requests.emit(prompt, { ...turn, answer })
  }

  const server = createServer((incoming, response) => {
    route(incoming, response).catch((error: unknown) => response.writeHead(400).end(String(error)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    converse: () => new Conversation(`Play script ${++conversationCount}.`, requests),
    close: () => server.close().closeAllConnections(),
  }
}

function toEvent(data: object | string): string {
  if (typeof data === 'string') return `data: ${data}\n\n`
  return `${'type' in data ? `event: ${String(data.type)}\n` : ''}data: ${JSON.stringify(data)}\n\n`
}
