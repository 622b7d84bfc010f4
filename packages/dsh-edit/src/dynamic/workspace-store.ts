import { createMemoryStore, type FileSystem, type Store } from '@hashline/core'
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

  return {
    enter,
    store: {
      read: (key, since) => storeFor(key).read(key, since),
      append: (key, end, entry) => storeFor(key).append(key, end, entry),
      restart: (key, epoch, entry) => storeFor(key).restart(key, epoch, entry),
      remove: async (key) => storeFor(key).remove?.(key),
      lock: (key) => storeFor(key).lock(key),
    },
  }
}
