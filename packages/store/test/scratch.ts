import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { onTestFinished } from 'vitest'
import { openSqliteStore } from '../src/index.ts'

const FOLDERS = ['work', 'state']
const isNoLock = (path) => !path.endsWith('-locks')

/** For one test: a folder of files, `cwd`, and beside it a state folder. */
export function createScratch(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'hashline-store-')))
  const [cwd, statePath] = [join(root, 'work'), join(root, 'state', 'state.db')]
  const stores = []
  onTestFinished(() => {
    for (const store of stores) store.close()
    rmSync(root, { recursive: true })
  })
  const at = (path) => join(cwd, path)
  function write(contents) {
    for (const [path, content] of Object.entries(contents)) {
      mkdirSync(dirname(at(path)), { recursive: true })
      writeFileSync(at(path), content)
    }
  }
  mkdirSync(cwd)
  write(files)
  const open = (options = {}) => stores[stores.push(openSqliteStore(statePath, options)) - 1]
  const filesUnder = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))

  return {
    root,
    cwd,
    statePath,
    at,
    write,
    open,
    call: { fs: createLocalFileSystem({ cwd }), agent: 'main' },
    /** Every file under `cwd`, with its text. */
    tree: () =>
      Object.fromEntries(filesUnder(cwd).map((path) => [path.slice(cwd.length + 1), readFileSync(path, 'utf8')])),
    /** Every byte in the state folder. Reading them drops this process's locks there. */
    stateBytes: () => Buffer.concat(filesUnder(dirname(statePath)).map((path) => readFileSync(path))),
    /** Node's arguments for a process that does `job`. Start it in `cwd`. */
    worker: (job) => [join(import.meta.dirname, 'worker.ts'), JSON.stringify({ statePath, ...job })],
    /** Returns a function that puts the files and the state back as they are now. */
    snapshot() {
      const copy = mkdtempSync(join(root, 'snapshot-'))
      for (const name of FOLDERS) cpSync(join(root, name), join(copy, name), { recursive: true, filter: isNoLock })
      return () => {
        for (const name of FOLDERS) {
          rmSync(join(root, name), { recursive: true })
          cpSync(join(copy, name), join(root, name), { recursive: true })
        }
      }
    },
    /** As one run of the command. */
    withEditor: async (task) => {
      const store = open()
      try {
        return await task(createEditor({ store }))
      } finally {
        store.close()
      }
    },
  }
}
