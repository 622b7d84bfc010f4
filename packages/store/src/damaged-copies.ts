// A damaged database is renamed to `<path>.corrupt-<time>`, and stays there until its history was carried over.
import { closeSync, existsSync, openSync, readdirSync, readSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { looksLikeStore, PAGE_BYTES } from './schema.ts'

const SUFFIXES = ['-wal', '-shm', '']

/** Makes way for a new database. */
export function setAside(path: string): void {
  const copy = `${path}.corrupt-${Date.now()}`
  for (const suffix of SUFFIXES) if (existsSync(path + suffix)) renameSync(path + suffix, copy + suffix)
}

/** Newest first. */
export function damagedCopiesOf(path: string): { copy: string; time: number }[] {
  const prefix = `${basename(path)}.corrupt-`
  const times = readdirSync(dirname(path))
    .filter((name) => name.startsWith(prefix))
    .flatMap((name) => /^\d+(?=(-wal|-shm)?$)/.exec(name.slice(prefix.length))?.[0] ?? [])
  return Array.from(new Set(times), (time) => ({ copy: `${path}.corrupt-${time}`, time: Number(time) })).sort(
    (a, b) => b.time - a.time,
  )
}

export function removeCopy(copy: string): void {
  for (const suffix of SUFFIXES) rmSync(copy + suffix, { force: true })
}

/** They hold text that nothing else would ever erase. */
export function removeDamagedCopies(path: string, isChosen = (_copy: string, _time: number) => true): void {
  for (const { copy, time } of damagedCopiesOf(path)) if (isChosen(copy, time)) removeCopy(copy)
}

/** If not, it may be some other file, at a mistaken path. A young database has its tables only in its log. */
export const wasStore = (copy: string): boolean =>
  [copy, `${copy}-wal`].some((path) => existsSync(path) && looksLikeStore(startOf(path)))

function startOf(path: string): Buffer {
  const start = Buffer.alloc(2 * PAGE_BYTES)
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, start)
  } finally {
    closeSync(descriptor)
  }
  return start
}
