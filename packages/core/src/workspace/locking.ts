import { HashlineError } from '../errors.ts'
import type { Store } from '../ports.ts'
import type { Locks } from '../state/locks.ts'

type Release = () => void

/** Takes the keys in this process, then in the store. One order for everyone means that no two calls deadlock. */
export async function lockAll(here: Locks, store: Store, keys: string[], signal?: AbortSignal): Promise<Release> {
  const sorted = [...new Set(keys)].sort()
  const releases: Release[] = []
  const release = () => releases.forEach((releaseOne) => releaseOne())
  for (const key of sorted) releases.push(await here.acquire(key))
  try {
    if (store.lockAll) releases.push(await store.lockAll(sorted, signal))
    else for (const key of sorted) releases.push(await store.lock(key, signal))
  } catch (error) {
    // A broken store must not stop edits. The version check on the write still guards them.
    if (!(error instanceof HashlineError || signal?.aborted)) return release
    release()
    throw error
  }
  return release
}
