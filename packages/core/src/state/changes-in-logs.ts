import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { keysOf } from '../change/change-set.ts'
import { applyDeltas, type Content, encodeDelta, MAX_DELTA_DEPTH } from '../change/content.ts'
import type { ChangeRecord, ChangeStore, Store } from '../ports.ts'
import { decodeEntry, encodeEntry, type EventCodec } from './codec.ts'

const PREFIX = 'history:'
const MAX_CHANGES_OF_A_FILE = 128

/** Whether a log is part of the history, which the logs that reads make should not push out of a store. */
export const isHistoryKey = (key: string): boolean => key.startsWith(PREFIX)

/** Each log has one of these as its only entry. */
interface Item {
  change?: ChangeRecord
  /** The changes of one file, newest first. */
  ids?: string[]
  /** A content, whole or as a delta from `base`. Its chain of `depth` deltas starts at `root`. */
  bytes?: Uint8Array
  delta?: { base: string; root: string; depth: number }
}

const codec: EventCodec<Item> = {
  swapBytes: (item, swap) => (item.bytes ? { ...item, bytes: swap(item.bytes) } : item),
}

/** Keeps changes in a store that has nothing but logs. Its users must hold the locks of a change's files. */
export function changesInLogs(store: Store): ChangeStore {
  const hash = (bytes: Uint8Array) => bytesToHex(sha256(bytes))
  const write = (key: string, item: Item) => store.restart(PREFIX + key, 0, encodeEntry(codec, [item], 0))
  async function read(key: string): Promise<Item | undefined> {
    const entry = (await store.read(PREFIX + key))?.entries[0]
    try {
      return entry && decodeEntry(codec, entry, 0)[0]
    } catch {
      return undefined
    }
  }
  const get = async (id: string) => (await read(`change:${id}`))?.change
  const idsOfFile = async (key: string) => (await read(`file:${key}`))?.ids ?? []

  /** Undefined unless it can be read. A store drops the oldest logs first, so only the chain's root is looked for. */
  async function chainOf(contentHash: string): Promise<{ root: string; depth: number } | undefined> {
    const item = await read(`content:${contentHash}`)
    if (!item?.delta) return item && { root: contentHash, depth: 0 }
    return (await read(`content:${item.delta.root}`)) && item.delta
  }

  async function keep(content: Content): Promise<void> {
    if (await chainOf(content.hash)) return
    const { delta } = content
    const chain = delta && (await chainOf(delta.base))
    await write(
      `content:${content.hash}`,
      chain && chain.depth < MAX_DELTA_DEPTH
        ? { bytes: encodeDelta(delta.patches), delta: { base: delta.base, root: chain.root, depth: chain.depth + 1 } }
        : { bytes: content.bytes() },
    )
  }

  return {
    hash,
    get,
    async put(change, contents) {
      for (const content of contents) await keep(content)
      await write(`change:${change.id}`, { change })
      for (const key of keysOf(change.files)) {
        const ids = await idsOfFile(key)
        if (ids.includes(change.id)) continue
        await write(`file:${key}`, { ids: [change.id, ...ids].slice(0, MAX_CHANGES_OF_A_FILE) })
      }
    },
    // Its contents go when the store drops them: nothing here knows which other changes need them.
    remove: (id) => write(`change:${id}`, {}),
    async idsOf(keys, limit) {
      const lists = await Promise.all(keys.map(idsOfFile))
      return [...new Set(lists.flat())].slice(0, limit)
    },
    async unfinishedOf(keys) {
      const latest = new Set((await Promise.all(keys.map(idsOfFile))).flatMap((ids) => ids.slice(0, 1)))
      return (await Promise.all(Array.from(latest, get))).flatMap((change) => (change?.unfinished ? [change.id] : []))
    },
    async content(contentHash) {
      const deltas: Uint8Array[] = []
      let item = await read(`content:${contentHash}`)
      for (; item?.delta && deltas.length < MAX_DELTA_DEPTH; item = await read(`content:${item.delta.base}`)) {
        deltas.unshift(item.bytes!)
      }
      const bytes = item?.bytes && applyDeltas(item.bytes, deltas)
      return bytes && hash(bytes) === contentHash ? bytes : undefined
    },
  }
}
