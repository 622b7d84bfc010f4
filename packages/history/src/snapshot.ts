import { basename, dirname, sep } from 'node:path'
import { type ListedEntry, Listing, SELF } from './listing.ts'

/** The listing of files that are left out, but watched since a file tool wrote them. Its names are whole paths. */
export const WATCHED = ''

export const pathIn = (folder: string, name: string): string =>
  folder === WATCHED || folder.endsWith(sep) ? folder + name : folder + sep + name

/** A folder as it was at one scan: a listing for each folder in it that is not left out, by its path. */
export class Snapshot {
  readonly listings: ReadonlyMap<string, Listing>

  constructor(listings: ReadonlyMap<string, Listing> = new Map()) {
    this.listings = listings
  }

  get isEmpty(): boolean {
    return !this.listings.size
  }

  get watched(): Listing {
    return this.listings.get(WATCHED) ?? Listing.of(new Map())
  }

  /** `unknown` if something may have been there that was left out. */
  at(path: string): ListedEntry | undefined | 'unknown' {
    const own = this.listings.get(path)?.entryAt(0) ?? this.listings.get(WATCHED)?.get(path)
    if (own) return own
    for (let inner = path; dirname(inner) !== inner; inner = dirname(inner)) {
      const listing = this.listings.get(dirname(inner))
      if (!listing) continue
      const entry = listing.get(basename(inner))
      if (entry?.type === 'folder') return 'unknown'
      return inner !== path ? undefined : entry?.isLeftOut ? 'unknown' : entry
    }
    return 'unknown'
  }

  /** All that a listing speaks of, by path. A folder that has its own listing is described there. */
  *entriesIn(folder: string): Iterable<[string, ListedEntry]> {
    const listing = this.listings.get(folder)
    for (const [index, name] of listing?.names.entries() ?? []) {
      const path = name === SELF ? folder : pathIn(folder, name)
      if (name === SELF || !this.listings.has(path)) yield [path, listing!.entryAt(index)]
    }
  }
}
