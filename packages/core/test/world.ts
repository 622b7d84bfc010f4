import { expect } from 'vitest'
import { createEditor, createMemoryStore, HashlineError } from '../src/index.ts'

export const PATH = 'file.txt'

export const numbered = (count, label = 'line') =>
  Array.from({ length: count }, (_, i) => `${label} ${i + 1}\n`).join('')

/** Files in memory, an editor over them, and agents that call it. */
export function createWorld(content, { store = createMemoryStore(), textOnly = false, canRemove = true, syntax } = {}) {
  const files = new Map()
  let clock = 0
  let salt = 0
  const start = () => createEditor({ store, syntax, salt: () => ++salt })

  const fs = {
    textOnly,
    resolve: async (path) => ({
      key: path,
      stat: async () => files.get(path) && { type: 'file', size: files.get(path).bytes.length, ...files.get(path) },
      read: async () => files.get(path).bytes,
      async write(bytes, version) {
        await world.beforeWrite?.(path)
        if (files.get(path)?.version !== version) return undefined
        world.writes++
        world.set(bytes, path)
        await world.afterWrite?.(path)
        return files.get(path).version
      },
      checkWritable: async () => world.checkWritable?.(path),
      remove: canRemove ? async (version) => files.get(path)?.version === version && files.delete(path) : undefined,
    }),
  }

  function agent(name, extra = {}) {
    const call = { fs, agent: name, ...extra }
    const read = (args = {}) => world.editor.read({ path: PATH, ...args }, call)
    return {
      call,
      read,
      anchors: async (args = {}) => (await read(args)).rows.map((row) => row.anchor),
      replace: (from, to, text, path = PATH) =>
        world.editor.replace({ path, remove_from: from, remove_to: to, replacement_text: text }, call),
      edit: (...edits) => world.editor.edit({ path: PATH, edits }, call),
      /** An anchor may be given as its line's number in a file that this agent has read whole. */
      async change(...edits) {
        const named = async (fields, home) => {
          const { path = home } = fields
          const anchored = { ...fields }
          for (const name of ['from', 'to', 'after', 'before']) {
            if (typeof fields[name] === 'number') anchored[name] = (await read({ path })).rows[fields[name] - 1].anchor
          }
          for (const name of ['move_to', 'copy_to']) if (fields[name]) anchored[name] = await named(fields[name], path)
          return anchored
        }
        return world.editor.edit({ path: PATH, edits: await Promise.all(edits.map((edit) => named(edit, PATH))) }, call)
      },
      undo: (path = PATH) => world.editor.undo({ path }, call),
    }
  }

  const world = {
    ...agent('main'),
    agent,
    files,
    store,
    editor: start(),
    writes: 0,
    beforeWrite: undefined,
    afterWrite: undefined,
    /** An outside change. */
    set: (bytes, path = PATH) => files.set(path, { bytes: Buffer.from(bytes), version: String(++clock) }),
    bytes: (path = PATH) => files.get(path).bytes,
    text: (path = PATH) => world.bytes(path).toString(),
    texts: () => Object.fromEntries(Array.from(files, ([path, { bytes }]) => [path, bytes.toString()])),
    restart() {
      world.editor = start()
    },
    /** Checks that the call is refused with the code and writes nothing. */
    async refused(code, pending) {
      const { writes } = world
      const error = await pending.then(
        ({ text }) => expect.unreachable(`Expected ${code}, got: ${text}`),
        (thrown) => thrown,
      )
      expect(error).toBeInstanceOf(HashlineError)
      expect(error.message).toMatch(new RegExp(`^\\[${code}\\] `))
      expect(Buffer.byteLength(error.message)).toBeLessThan(48_000)
      expect(world.writes).toBe(writes)
      return error
    },
  }
  const initial = typeof content === 'string' || ArrayBuffer.isView(content) ? { [PATH]: content } : content
  for (const [path, bytes] of Object.entries(initial)) world.set(bytes, path)
  return world
}

export const anchorOf = ({ rows }, text) => rows.find((row) => row.text === text).anchor
export const textsOf = ({ rows }) => rows.map((row) => row.text)
export const codesOf = ({ warnings }) => warnings.map((warning) => warning.code)
