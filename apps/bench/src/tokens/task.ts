import { strict as assert } from 'node:assert'
import { execSync } from 'node:child_process'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { BenchHost } from '../host.ts'

/** A refusal throws, unless it is allowed for. */
export type CallTool = (name: string, args: object, mayBeRefused?: boolean) => Promise<string>

export const WHOLE = 'Built-in, whole files'
export const FRUGAL = 'Built-in, search and windows'
export const SHELL = 'Shell, by line number'
export const HASHLINE = 'Hashline'

/** A change to make, and the calls by which each set of tools makes it. */
export interface Task {
  /** Texts by path. */
  before: Record<string, string>
  /** Undefined for a file that must be gone. */
  after: Record<string, string | undefined>
  hunks: number
  ways: Record<string, (call: CallTool) => Promise<unknown>>
}

export const escapeRegex = (text: string): string => text.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&')

const runShell = ({ cwd }: BenchHost, { command = '' }: { command?: string }): string =>
  execSync(command, { cwd, shell: 'bash', encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

/** Does a task in one of its ways, in a new session and an empty folder. Rejects unless every byte comes out right. */
export async function perform(
  host: BenchHost,
  task: Task,
  way: string,
  onCall: (name: string, args: object, result: string) => void,
): Promise<void> {
  host.newSession()
  for (const entry of readdirSync(host.cwd)) rmSync(join(host.cwd, entry), { recursive: true })
  for (const [path, text] of Object.entries(task.before)) host.write(path, text)
  await task.ways[way]!(async (name, args, mayBeRefused) => {
    const send = mayBeRefused ? host.attempt : host.call
    const result = name === 'bash' ? runShell(host, args) : await send(name, args)
    onCall(name, args, result)
    return result
  })
  for (const [path, text] of Object.entries(task.after)) {
    const found = existsSync(join(host.cwd, path)) ? host.content(path) : undefined
    assert.ok(found === text, `${way}: ${path} did not come out as it should`)
  }
}
