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
