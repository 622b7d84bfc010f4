/** Tests one item, or with `undefined` stands for any run of items, as `*` does in a name and `**` in a path. */
export type Wildcard = ((item: string) => boolean) | undefined

/** Only the latest run is ever retried, so the time is at most wildcards times items. A regex can take far longer. */
export function matchesInOrder(wildcards: readonly Wildcard[], items: ArrayLike<string>): boolean {
  let at = 0
  let retry: { at: number; item: number } | undefined
  for (let item = 0; item < items.length;) {
    if (at < wildcards.length && !wildcards[at]) retry = { at: ++at, item }
    else if (wildcards[at]?.(items[item]!)) [at, item] = [at + 1, item + 1]
    else if (retry) [at, item] = [retry.at, ++retry.item]
    else return false
  }
  return wildcards.slice(at).every((each) => !each)
}

export const MAX_ALTERNATIVES = 200

/** What `{a,b}` stands for, or undefined if that is too many. */
export function expandBraces(glob: string): string[] | undefined {
  const globs = new Set([glob])
  for (const each of globs) {
    const [, before, choices, after] = /^(.*)\{([^{}]*)\}(.*)$/s.exec(each) ?? []
    if (choices === undefined) continue
    globs.delete(each)
    for (const choice of choices.split(',')) globs.add(before + choice.trim() + after)
    if (globs.size > MAX_ALTERNATIVES) return undefined
  }
  return [...globs]
}
