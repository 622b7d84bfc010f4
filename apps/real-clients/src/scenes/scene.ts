import assert from 'node:assert/strict'
import type { Client } from '../clients/client.ts'
import type { Conversation } from '../model/server.ts'
import type { Stage } from '../stage.ts'

export interface Scene {
  title: string
  appliesTo?(client: Client): boolean
  /** The manual's set-up is done, and `command` is its command. */
  play(stage: Stage, command: string): Promise<void>
}

/** The tools of the MCP server, as this conversation reaches them. */
export const toolsOf = ({ client }: Stage, model: Conversation) =>
  async function use(tool: string, args: object): Promise<string> {
    const result = await client.callHashline(model, tool, args)
    assert(result !== undefined, `${client.name} does not offer ${tool}`)
    return result
  }

export async function withSubAgent(
  stage: Stage,
  start: (prompt: string) => Promise<unknown>,
  script: (model: Conversation) => Promise<unknown>,
): Promise<void> {
  const model = stage.model.converse()
  await Promise.all([
    start(model.prompt),
    script(model).then(() => model.send(stage.client.subAgentEnd ?? { kind: 'done' })),
  ])
}

/** One is cut by its size, one by its size in bytes rather than characters, and one by its count of lines. */
export const LARGE_FILES = {
  'wide.txt': Array.from({ length: 1500 }, (_, i) => `  const item${i} = lookup(table, "key-${i}", fallback)`),
  'chinese.txt': Array.from({ length: 700 }, (_, i) => `${i} ${'汉字'.repeat(14)}`),
  'long.txt': Array.from({ length: 4500 }, (_, i) => `n${i}`),
}

/** Reads each large file page by page, from where the last row ended, and checks that no row was lost on the way. */
export async function readLargeFiles(stage: Stage, read: (path: string, offset: number) => Promise<string>) {
  for (const [path, lines] of Object.entries(LARGE_FILES)) {
    stage.write(path, `${lines.join('\n')}\n`)
    for (let done = 0; done < lines.length;) {
      const page = await read(path, done + 1)
      const rows = Array.from(page.matchAll(/^[A-Za-z0-9]{3}│(.*)$/gm), ([, text]) => text)
      assert(rows.length > 0 && page.includes('</content>'), `A page of ${path} lost its end:\n${page.slice(-500)}`)
      const lost = rows.findIndex((text, index) => text !== lines[done + index])
      assert.equal(lost, -1, `Line ${done + lost + 1} of ${path} did not arrive`)
      done += rows.length
    }
  }
}
