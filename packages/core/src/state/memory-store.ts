import type { Store } from '../ports.ts'
import { isHistoryKey } from './changes-in-logs.ts'
import { Locks } from './locks.ts'
import { LruMap } from './lru-map.ts'

const MAX_LOGS = 4096
const MAX_HISTORY_LOGS = 65_536
const MAX_BYTES = 256 * 1024 * 1024

interface Log {
  epoch: number
  entries: Uint8Array[]
}

/** A store that lasts as long as the process. */
export function createMemoryStore(): Store {
  const [cache, history] = [MAX_LOGS, MAX_HISTORY_LOGS].map((count) => new LruMap<Log>(count, MAX_BYTES))
  const poolOf = (key: string) => (isHistoryKey(key) ? history! : cache!)
  const locks = new Locks()
  const keep = (key: string, epoch: number, entries: Uint8Array[]) => {
    const bytes = entries.reduce((sum, entry) => sum + entry.length, 0)
    poolOf(key).set(key, { epoch, entries }, bytes)
  }
  return {
    async read(key, since) {
      const log = poolOf(key).get(key)
      if (!log) return undefined
      const { epoch, entries } = log
      return {
        cursor: { epoch, length: entries.length },
        entries: entries.slice(since?.epoch === epoch ? since.length : 0),
      }
    },
    async append(key, end, entry) {
      const log = poolOf(key).get(key)
      if (log?.epoch !== end.epoch || log.entries.length !== end.length) return false
      keep(key, log.epoch, [...log.entries, entry])
      return true
    },
    async restart(key, epoch, entry) {
      keep(key, epoch, [entry])
    },
    remove: async (key) => poolOf(key).delete(key),
    lock: (key) => locks.acquire(key),
  }
}
