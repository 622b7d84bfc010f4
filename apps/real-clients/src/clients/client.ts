import type { Reply } from '../model/dialect.ts'
import type { Conversation } from '../model/server.ts'

/** An agent program, and how a model works it. Nothing here sets Hashline up: the manual does. */
export interface Client {
  /** Its heading in the manual. */
  name: string
  package: string
  /** Where it looks for settings that an administrator made for the whole machine. */
  systemSettings: string
  /** Points it at the scripted model, and turns off what it would do on the network. */
  prepare(place: { url: string; project: string; path: string }): Preparation
  /** Turns the manual's command into one for plan mode. */
  planning(command: string): string
  /** Lets it use its shell unasked. */
  shellOption: string
  /** Adds a folder, if it passes such folders on to a server. */
  folderOption?: string
  /** Calls a tool of the MCP server. Undefined if the client does not offer it. */
  callHashline(model: Conversation, tool: string, args: object): Promise<string | undefined>
  runInShell(model: Conversation, command: string): Promise<string>
  /** How a sub-agent ends its work, if not as any turn does. */
  subAgentEnd?: Reply
  /** If the manual has a hook set-up for it. */
  hooks?: {
    /** Lets it run the hooks, and use its own file tool, unasked. */
    options: string
    /** Replaces a line with the client's own tool. */
    editFile(model: Conversation, path: string, old: string, text: string): Promise<unknown>
    /** Hands a prompt to a sub-agent, and waits for it. */
    delegate: (model: Conversation, prompt: string) => Promise<unknown>
  }
}

export interface Preparation {
  env: Record<string, string>
  /** Under the home folder. */
  files: Record<string, string>
}

export async function callListed(model: Conversation, name: string, args: object): Promise<string | undefined> {
  const tool = (await model.turn()).tools.find((listed) => listed.name === name)
  return tool && model.exchange({ kind: 'call', tool, args })
}

export const call = (model: Conversation, name: string, args: object): Promise<string> =>
  model.exchange({ kind: 'call', tool: { name }, args })
