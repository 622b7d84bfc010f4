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

const MANUAL = readFileSync(join(import.meta.dirname, '../../../docs/cli.md'), 'utf8')

/** A block that is meant for a file follows the file's name and a colon. */
const BLOCK = /(?:`(?<file>[^`\n]+)`:\n\n)?```(?<language>\w+)\n(?<code>.*?)```/gs

/** What the manual says under a client's heading. */
export function documented(client: string): Documented {
  const section = MANUAL.split(/^##+ /m).find((text) => text.startsWith(`${client}\n`)) ?? ''
  const version = /Run\swith\sversion\s(\d+(?:\.\d+)+)/.exec(section)?.[1]
  const blocks = Array.from(section.matchAll(BLOCK), ({ groups }) => ({
    file: groups!.language === 'sh' ? undefined : groups!.file,
    code: groups!.code!,
  }))
  const run = blocks.find(({ code }) => code.includes('$PROMPT'))
  if (!version || !run) throw new Error(`docs/cli.md needs a section "${client}" with a version and a command.`)
  return { version, setUp: blocks.filter((block) => block !== run), command: run.code.trim() }
}
