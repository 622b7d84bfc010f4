import { randomUUID } from 'node:crypto'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { type ApprovalFeed, followApprovals } from './approval-feed.ts'
import { openPage } from './browser.ts'
import type { WebServer } from './dsh.ts'
import { isEarlyHost } from './host.ts'
import type { ScriptedAgent } from './model.ts'

export interface Conversation {
  sessionId: string
  agent: ScriptedAgent
}

export interface LoggedEvent {
  type: string
  seq: number
  data: unknown
}

/** Later hosts print a URL with a token, which buys a cookie: DSH's packages/client/connection/src/browser-auth.ts. */
async function logIn(url: string): Promise<string | undefined> {
  if (!new URL(url).searchParams.has('token')) return undefined
  const response = await fetch(url, { redirect: 'manual' })
  const [cookie] = response.headers.getSetCookie()
  if (!cookie) throw new Error(`dsh web answered the login with status ${response.status} and no cookie`)
  return cookie.split(';')[0]
}

/** The hosts that want a login also name their methods, and wrap their arguments, in this way. */
function asRemoteCall(name: string, request: object): { method: string; payload: object } {
  const fields = name.endsWith('.prompt') ? { requestId: randomUUID(), ...request } : request
  const args = name === 'session.list' ? { _request: fields } : { request: fields }
  return { method: name.replace('subagent.', 'subagents.').replace('.', '/'), payload: { args } }
}

/** Works a running `dsh web` through the API that its own page uses. */
export class WebApp {
  readonly server: WebServer
  #cookie: Promise<string | undefined> | undefined

  constructor(server: WebServer) {
    this.server = server
  }

  /** Takes the method and payload as 0.1.0-rc.8 has them. */
  async call<Value>(name: string, request: object): Promise<Value> {
    const { method, payload } = isEarlyHost ? { method: name, payload: request } : asRemoteCall(name, request)
    return this.#rpc('/api', method, payload)
  }

  /** Calls an endpoint of a plugin's host half, as the plugin's page would. */
  async callPlugin<Value>(channel: string, name: string, request: object): Promise<Value> {
    const [path, method] = isEarlyHost ? [`/${channel}`, name] : ['/api', `${channel}/${name}`]
    const reply = await this.#rpc<{ value: Value } | { refusal: string }>(path, method, request)
    if ('refusal' in reply) throw new Error(`${name} was refused: ${reply.refusal}`)
    return reply.value
  }

  async followApprovals(): Promise<ApprovalFeed> {
    return followApprovals({
      url: this.server.url,
      cookie: await this.#logIn(),
      post: (path, body) => this.#post(path, body),
      rpc: (path, method, payload) => this.#rpc(path, method, payload),
    })
  }

  /** Makes the folder a workspace, with one empty conversation. */
  async createSession(folder: string, agentPreset?: string): Promise<string> {
    const { workspace } = await this.call<{ workspace: { workspaceId: string } }>('workspace.create', { path: folder })
    const { workspaceId } = workspace
    return (await this.call<{ sessionId: string }>('session.create', { workspaceId, agentPreset })).sessionId
  }

  /** Resolves when the model has its first request. Start one at a time. */
  async startConversation(folder: string, prompt: string, agentPreset?: string): Promise<Conversation> {
    const sessionId = await this.createSession(folder, agentPreset)
    await this.prompt(sessionId, prompt)
    return { sessionId, agent: await this.server.model.nextAgent() }
  }

  async prompt(sessionId: string, text: string, mode: 'queue' | 'steer' = 'queue'): Promise<void> {
    await this.call('session.prompt', { sessionId, mode, content: [{ type: 'text', text }] })
  }

  /** As from the sub-agent's own page. */
  async promptSubAgent(parentSessionId: string, childSessionId: string, text: string): Promise<void> {
    const request = { parentSessionId, childSessionId, mode: 'continuable', content: [{ type: 'text', text }] }
    await this.call('subagent.prompt', isEarlyHost ? request : { ...request, delivery: 'queue' })
  }

  async isRunning(sessionId: string): Promise<boolean | undefined> {
    const { items } = await this.call<{ items: { sessionId: string; running: boolean }[] }>('session.list', {})
    return items.find((item) => item.sessionId === sessionId)?.running
  }

  /** A conversation's log, oldest first. */
  async events(sessionId: string): Promise<LoggedEvent[]> {
    type Records = { event: LoggedEvent }[]
    if (isEarlyHost) {
      return (await this.call<{ events: Records }>('session.history', { sessionId })).events.map(({ event }) => event)
    }
    const { asOfSeq } = await this.call<{ asOfSeq: number }>('session.projections', { sessionId })
    const request = { address: { kind: 'session', sessionId }, throughSeq: asOfSeq, maxMessages: 1000 }
    return (await this.call<{ records: Records }>('session.page', request)).records.map(({ event }) => event)
  }

  /** Shows a conversation that has begun, in a browser profile of its own. */
  async open(browser: Browser, sessionId: string, options?: BrowserContextOptions): Promise<Page> {
    const { url } = this.server
    const localStorage = [{ name: 'dsh.sessions.current', value: JSON.stringify({ sessionId }) }]
    const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] }
    const page = await openPage(browser, url, { storageState, ...options })
    // A page that is reloaded any sooner forgets which conversation it was to show.
    await page.locator('[data-phase=active]').waitFor()
    return page
  }

  /** Accepts the notice that covers the first visit to a new home. */
  async dismissNotice(browser: Browser): Promise<void> {
    const page = await openPage(browser, this.server.url)
    await page.getByRole('button', { name: 'Continue', exact: true }).click()
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    await page.close()
  }

  #logIn(): Promise<string | undefined> {
    return (this.#cookie ??= logIn(this.server.url))
  }

  async #post(path: string, body: object): Promise<unknown> {
    const cookie = await this.#logIn()
    const response = await fetch(new URL(path, this.server.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(cookie && { cookie }) },
      body: JSON.stringify(body),
    })
    return response.json()
  }

  async #rpc<Value>(path: string, method: string, payload: object): Promise<Value> {
    const envelope = { type: 'client-request', rpcId: randomUUID(), method, payload }
    const { result } = (await this.#post(`${path}/${method}`, envelope)) as { result: { ok: boolean; value: Value } }
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result)}`)
    return result.value
  }
}
