import type { CallFacts } from './call-facts.ts'
import { type Gist, gistOf, overlaps } from './gist.ts'
import type { PreviewedFile } from './preview/previewed-file.ts'

/** The calls that the person rejected in one conversation. It errs toward a repeat, which costs one more panel. */
export class Rejections {
  readonly #fingerprints = new Set<string | undefined>()
  readonly #changes: [realPath: string, Gist][] = []
  #hasUnknownChange = false

  add({ fingerprint, files }: CallFacts): void {
    this.#fingerprints.add(fingerprint)
    this.#hasUnknownChange ||= !files
    for (const file of files ?? []) this.#changes.push([realPathOf(file), gistOf(file)])
  }

  /** True unless the call is known to repeat none of them, and no part of one, by whatever tool. */
  mayRepeat({ fingerprint, files }: CallFacts): boolean {
    if (fingerprint === undefined || !files || this.#fingerprints.has(fingerprint)) return true
    return files.some((file) => {
      if (this.#hasUnknownChange) return true
      const earlier = this.#changes.filter(([path]) => path === realPathOf(file))
      if (!earlier.length) return false
      const gist = gistOf(file)
      return earlier.some(([, rejected]) => overlaps(gist, rejected))
    })
  }
}

const realPathOf = ({ path, linksTo }: PreviewedFile) => linksTo ?? path
