import { execFileSync } from 'node:child_process'
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { openSqliteStore } from '@hashline/store'
import { onTestFinished } from 'vitest'
import { openHistory } from '../src/index.ts'

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  EMAIL: 'test@example.com',
  GIT_AUTHOR_NAME: 'Test',
  GIT_COMMITTER_NAME: 'Test',
}

export const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join('')

/** Every file, link and folder, with its mode and bytes. */
export function treeOf(folder, prefix = '') {
  const entries = readdirSync(folder).flatMap((name) => {
    const path = join(folder, name)
    const stats = lstatSync(path)
    const mode = (stats.mode & 0o7777).toString(8)
    if (name === '.git') return []
    if (stats.isSymbolicLink()) return [[prefix + name, `-> ${readlinkSync(path)}`]]
    if (stats.isDirectory()) return [[`${prefix}${name}/`, mode], ...Object.entries(treeOf(path, `${prefix}${name}/`))]
    return [[prefix + name, `${mode} ${readFileSync(path, 'latin1')}`]]
  })
  return Object.fromEntries(entries)
}

/** For one test: a folder of files, and a history whose store lies beside it. */
export function createScratch(files = {}, options = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'hashline-history-')))
  const [folder, statePath] = [join(root, 'work'), join(root, 'state', 'state.db')]
  const stores = []
  onTestFinished(() => {
    for (const store of stores) store.close()
    rmSync(root, { recursive: true })
  })
  const at = (path) => join(folder, path)
  function write(contents) {
    for (const [path, content] of Object.entries(contents)) {
      mkdirSync(dirname(at(path)), { recursive: true })
      writeFileSync(at(path), content)
    }
  }
  mkdirSync(folder)
  write(files)
  /** As another process would. */
  function open(path = statePath) {
    const store = stores[stores.push(openSqliteStore(path)) - 1]
    return { store, history: openHistory({ store, ...options }) }
  }
  const { store, history } = open()
  const editor = createEditor({ store })
  const sh = (script, input?) =>
    execFileSync('sh', ['-ec', script], {
      cwd: folder,
      input,
      encoding: 'utf8',
      env: { ...process.env, ...GIT_ENV },
      stdio: 'pipe',
    })
  let calls = 0
  const callOf = (fields = {}) => ({ id: `call ${++calls}`, folder, author: 'agent', label: 'shell', ...fields })

  return {
    root,
    folder,
    statePath,
    store,
    history,
    open,
    at,
    write,
    sh,
    callOf,
    read: (path) => readFileSync(at(path), 'utf8'),
    tree: () => treeOf(folder),
    /** Records a script or a function as a call, and resolves to the selection of its turn. */
    run: async (work, fields = {}) => {
      const call = callOf(fields)
      await history.begin(call)
      await (typeof work === 'string' ? sh(work) : work())
      await history.end(call)
      return { ids: [call.turn ?? call.id] }
    },
    /** Replaces a line with Hashline's own editor. */
    edit: async (path, line, text, fields = {}) => {
      const call = { fs: createLocalFileSystem({ cwd: folder }), agent: 'cli:agent', ...fields }
      const { rows } = await editor.read({ path }, call)
      await editor.edit({ path, edits: [{ from: rows.find((row) => row.text === line).anchor, text }] }, call)
    },
    /** Each file of a total as `a`, `+created`, `-deleted` or `old>new`. */
    names: async (selection) => {
      const name = (side) => side.path.slice(folder.length + 1)
      return (await history.total(selection)).files.map(({ before, after }) =>
        !before
          ? `+${name(after)}`
          : !after
            ? `-${name(before)}`
            : before.path === after.path
              ? name(after)
              : `${name(before)}>${name(after)}`,
      )
    },
  }
}
