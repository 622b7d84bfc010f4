export interface Tool {
  name: string
  /** The Responses API groups tools. */
  namespace?: string
}

/** One request of a client, whichever API it speaks. */
export interface Turn {
  /** What the user, or a parent agent, has said. */
  prompt: string
  tools: Tool[]
  /** The latest tool result, as the model gets it. */
  result: string | undefined
}

export type Reply =
  | { kind: 'call'; tool: Tool; args: unknown }
  /** Codex has the model write a script that calls the tool. */
  | { kind: 'script'; source: string }
  | { kind: 'done' }

/** A model API, as far as a scripted model needs it. */
export interface Dialect<Request = never> {
  route: RegExp
  read(request: Request): Turn
  /** The server-sent events of a reply. */
  write(reply: Reply, id: string): (object | string)[]
}

export type Content = string | { text?: string }[] | null | undefined

export const textOf = (content: Content): string =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n')
