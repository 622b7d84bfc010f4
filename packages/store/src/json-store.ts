import { createMemoryStore, type FileSystem, isHistoryKey, type Store } from '@hashline/core'

const FORMAT = 3
const MAX_LOGS = 256
/** An edit takes one for itself, and up to three for each of its files. */
const MAX_HISTORY_LOGS = 2048
const MAX_JSON_BYTES = 2 ** 29

/** `index.json`: the keys in the order that their logs were started, each with the number of its file. */
interface Index {
  slots: [key: string, slot: number][]
}

/** `<slot>.json`. Each entry has one character for each byte. */
interface Log {
  key: string
  epoch: number
  entries: string[]
}

const toBytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0))

function fromBytes(bytes: Uint8Array): string {
  let text = ''
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192))
  return text
}

/**
 * A store for hosts without SQLite: JSON files in a folder that ignores itself in git.
 * The port cannot delete, so the oldest file is reused. Its lock holds within one process.
 */
export function createJsonStore(fs: FileSystem, folder: string): Store {
  const locks = createMemoryStore()

  async function open(name: string) {
    const file = await fs.resolve(`${folder}/${name}`)
    const version = (await file.stat())?.version
    async function write(text: string): Promise<void> {
      if (!(await file.write(new TextEncoder().encode(text), version, { isPrivate: true })))
        throw new Error(`another process changed ${name}`)
    }
    return { file, version, write }
  }

  async function openJson<Value extends object>(name: string) {
    const { file, version, write } = await open(name)
    const text = version === undefined ? '' : new TextDecoder().decode(await file.read(MAX_JSON_BYTES))
    let value: (Value & { format: number }) | undefined
    try {
      value = JSON.parse(text) as typeof value
    } catch {
      // Absent or damaged: it is written anew.
    }
    if (value && value.format > FORMAT) throw new Error(`${name} is from a newer release of Hashline`)
    return { value, save: (next: Value) => write(JSON.stringify({ ...next, format: FORMAT })) }
  }

  async function openLog(key: string) {
    const slot = (await openJson<Index>('index.json')).value?.slots.find(([name]) => name === key)?.[1]
    const json = slot === undefined ? undefined : await openJson<Log>(`${slot}.json`)
    return json?.value?.key === key ? { log: json.value, save: json.save } : undefined
  }

  return {
    async read(key, since) {
      const log = (await openLog(key))?.log
      if (!log) return undefined
      const { epoch, entries } = log
      return {
        cursor: { epoch, length: entries.length },
        entries: entries.slice(since?.epoch === epoch ? since.length : 0).map(toBytes),
      }
    },

    async append(key, end, entry) {
      const opened = await openLog(key)
      if (opened?.log.epoch !== end.epoch || opened.log.entries.length !== end.length) return false
      await opened.save({ ...opened.log, entries: [...opened.log.entries, fromBytes(entry)] })
      return true
    },

    async restart(key, epoch, entry) {
      const release = await locks.lock('')
      try {
        const index = await openJson<Index>('index.json')
        const ignore = await open('.gitignore')
        if (ignore.version === undefined) await ignore.write('*\n')
        const slots = index.value?.slots ?? []
        const pool = slots.filter(([name]) => isHistoryKey(name) === isHistoryKey(key))
        const isFull = pool.length >= (isHistoryKey(key) ? MAX_HISTORY_LOGS : MAX_LOGS)
        const reused = pool.find(([name]) => name === key) ?? (isFull ? pool[0] : undefined)
        const slot = reused?.[1] ?? slots.length
        await index.save({ slots: [...slots.filter((other) => other !== reused), [key, slot]] })
        await (await openJson<Log>(`${slot}.json`)).save({ key, epoch, entries: [fromBytes(entry)] })
      } finally {
        release()
      }
    },

    remove: async (key) => (await openLog(key))?.save({} as Log),

    lock: (key) => locks.lock(key),
  }
}
