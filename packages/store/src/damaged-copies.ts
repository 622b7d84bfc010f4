import { closeSync, openSync, readdirSync, readSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { hasCode } from './connection.ts'
import { looksLikeStore, PAGE_BYTES } from './schema.ts'

const SUFFIXES = ['-wal', '-shm', '']

/** Makes way for a new database. The old one is kept only if it may be some other file, at a mistaken path. */
export function discardDamaged(path: string): void {
  const aside = `${path}.corrupt-${Date.now()}`
  for (const suffix of SUFFIXES) {
    try {
      renameSync(path + suffix, aside + suffix)
    } catch (error) {
      if (!hasCode(error, 'ENOENT')) throw error
    }
  }
  removeDamagedCopies(path, wasStore)
}

/** They hold text that nothing else would ever erase. */
export function removeDamagedCopies(path: string, isChosen: (copy: string) => boolean = () => true): void {
  const prefix = `${basename(path)}.corrupt-`
  for (const name of readdirSync(dirname(path))) {
    const copy = join(dirname(path), name)
    if (!name.startsWith(prefix) || !/^\d+$/.test(name.slice(prefix.length)) || !isChosen(copy)) continue
    for (const suffix of SUFFIXES) rmSync(copy + suffix, { force: true })
  }
}

export function wasStore(copy: string): boolean {
  const firstPage = Buffer.alloc(PAGE_BYTES)
  const descriptor = openSync(copy, 'r')
  try {
    readSync(descriptor, firstPage)
  } finally {
    closeSync(descriptor)
  }
  return looksLikeStore(firstPage)
}
