import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A code block: commands to run, or text to add to a file. */
export interface Step {
  file: string | undefined
  code: string
}

export interface Documented {
  version: string
  setUp: Step[]
  /** Runs `$PROMPT` with nobody to ask. */
  command: string
}

/** A block that is meant for a file follows the file's name and a colon. */
const BLOCK = /(?:`(?<file>[^`\n]+)`:\n\n)?```(?<language>\w+)\n(?<code>.*?)```/gs

function sectionOf(page: string, client: string): { text: string; blocks: Step[] } {
  const sections = readFileSync(join(import.meta.dirname, '../../../docs', page), 'utf8').split(/^##+ /m)
  const text = sections.find((section) => section.startsWith(`${client}\n`)) ?? ''
  const blocks = Array.from(text.matchAll(BLOCK), ({ groups }) => ({
    file: groups!.language === 'sh' ? undefined : groups!.file,
    code: groups!.code!,
  }))
  return { text, blocks }
}

/** What the manual says under a client's heading. */
export function documented(client: string): Documented {
  const { text, blocks } = sectionOf('cli.md', client)
  const version = /Run\swith\sversion\s(\d+(?:\.\d+)+)/.exec(text)?.[1]
  const run = blocks.find(({ code }) => code.includes('$PROMPT'))
  if (!version || !run) throw new Error(`docs/cli.md needs a section "${client}" with a version and a command.`)
  return { version, setUp: blocks.filter((block) => block !== run), command: run.code.trim() }
}

/** The JSON to merge into a client's settings. */
export function documentedHooks(client: string): { file: string; code: string } {
  const { file, code = '' } = sectionOf('history.md', client).blocks[0] ?? {}
  if (!file) throw new Error(`docs/history.md needs a section "${client}" with a file and its hooks.`)
  return { file, code }
}
