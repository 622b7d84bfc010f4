import { strict as assert } from 'node:assert'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Host } from '../host.ts'

export type Call = (name: string, args: object) => Promise<string>

export const WHOLE = 'Built-in, whole files'
export const FRUGAL = 'Built-in, search and windows'

/** A change to make, and the calls by which each set of tools makes it. */
export interface Task {
  /** Texts by path. */
  before: Record<string, string>
  after: Record<string, string>
  hunks: number
  ways: Record<string, (call: Call) => Promise<unknown>>
}

export const escapeRegex = (text: string): string => text.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&')

/** Does a task in one of its ways, in a new session and an empty folder. Rejects unless every byte comes out right. */
export async function perform(
  host: Host,
  task: Task,
  way: string,
  onCall: (name: string, args: object, result: string) => void,
): Promise<void> {
  host.newSession()
  for (const entry of readdirSync(host.cwd)) rmSync(join(host.cwd, entry), { recursive: true })
  for (const [path, text] of Object.entries(task.before)) host.write(path, text)
  await task.ways[way]!(async (name, args) => {
    const result = await host.call(name, args)
    onCall(name, args, result)
    return result
  })
  for (const [path, text] of Object.entries(task.after))
    assert.ok(host.content(path) === text, `${way}: ${path} did not come out as it should`)
}
