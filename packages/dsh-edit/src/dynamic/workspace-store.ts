import { changesInLogs, type ChangeStore, createMemoryStore, type FileSystem, keysOf, type Store } from '@hashline/core'
import { createJsonStore } from '@hashline/store/json'

const FOLDER = '.dsh-hashline'

const withSlashes = (path: string) => path.replaceAll('\\', '/')

/** Keeps each file's state in the workspace that holds the file. Everything else stays in memory. */
export function createWorkspaceStore(): { store: Store; enter: (fs: FileSystem) => Promise<void> } {
  const memory = createMemoryStore()
  const workspaces = new Map<string, { fs: FileSystem; store: Store }>()
  const storeFor = (key: string) =>
    [...workspaces].find(([root]) => withSlashes(key).startsWith(`file:${root}/`))?.[1].store ?? memory

  /** `fs` has the calling session's folder and sandbox policy. */
  async function enter(fs: FileSystem): Promise<void> {
    const root = withSlashes((await fs.resolve('.')).key)
    async function resolve(path: string) {
      const file = await workspaces.get(root)!.fs.resolve(path)
      // A checkout could hold a link there that leads to one of the user's files.
      if (withSlashes(file.key) !== path) throw new Error(`${FOLDER} holds a link`)
      return file
    }
    workspaces.set(root, {
      fs,
      store: workspaces.get(root)?.store ?? createJsonStore({ resolve }, `${root}/${FOLDER}`),
    })
  }

  /** A change lies in a workspace only if all of its files do. */
  function changesFor(keys: readonly string[]): ChangeStore {
    const [store = memory, other] = new Set(keys.map((key) => storeFor(`file:${key}`)))
    return changesInLogs(other ? memory : store)
  }
  const everywhere = <Found>(find: (changes: ChangeStore) => Promise<Found>) =>
    Promise.all([memory, ...workspaces.values().map(({ store }) => store)].map((store) => find(changesInLogs(store))))
  const get = async (id: string) => (await everywhere((changes) => changes.get(id))).find(Boolean)

  return {
    enter,
    store: {
      changes: {
        ...changesInLogs(memory),
        get,
        put: (change, contents) => changesFor(keysOf(change.files)).put(change, contents),
        remove: async (id) => changesFor(keysOf((await get(id))?.files ?? [])).remove(id),
        content: async (hash) => (await everywhere((changes) => changes.content(hash))).find(Boolean),
        unfinishedOf: async (keys) => (await everywhere((changes) => changes.unfinishedOf(keys))).flat(),
        async idsOf(keys, limit) {
          const lists = (await everywhere((changes) => changes.idsOf(keys, limit))).filter((ids) => ids.length)
          if (lists.length < 2) return lists.flat()
          const records = (await Promise.all(lists.flat().map(get))).flatMap((record) => record ?? [])
          return records.sort((a, b) => b.time - a.time).map(({ id }) => id)
        },
      },
      read: (key, since) => storeFor(key).read(key, since),
      append: (key, end, entry) => storeFor(key).append(key, end, entry),
      restart: (key, epoch, entry) => storeFor(key).restart(key, epoch, entry),
      remove: async (key) => storeFor(key).remove?.(key),
      lock: (key) => storeFor(key).lock(key),
    },
  }
}
