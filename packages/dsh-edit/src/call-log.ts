// What the host and the page both know of how a call stands in the session's log.

/** As the model sent them, unchecked. */
export interface CallArguments {
  path?: unknown
  paths?: unknown
  file_path?: unknown
  pattern?: unknown
  outline?: unknown
  edits?: unknown
}

/**
 * Early hosts log no card for a call inside `run_code`, so it goes after the result, in a block of text that starts with this.
 * A field or a kind of block of our own would make later hosts refuse the whole log.
 */
export const CARD_MARK = 'Hashline card: '

export const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''

export function pathsNamedIn({ file_path: alias, path = alias, paths, edits }: CallArguments): string[] {
  const inEdits = Array.isArray(edits) ? edits.map((edit: CallArguments | null) => edit?.path) : []
  return [...new Set([path, paths, ...inEdits].flat().filter(isText))]
}
