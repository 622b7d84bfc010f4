import { strict as assert } from 'node:assert'
import { startHost } from '../host.ts'
import { joinLines, loadSource, soundSlice } from '../source.ts'
import { printTable } from '../table.ts'
import { type Contender, race } from './timing.ts'

const FILES = 50
const LINES = 200

/** A search and a rename in 50 files. The built-in must read each file before it may edit it. */
export async function run(): Promise<void> {
  const host = await startHost()
  const body = soundSlice(loadSource(), LINES - 2)
  const contentWith = (name: string) => joinLines([`import { ${name} } from './names.js'`, ...body, `${name}()`])

  type Rename = (folder: string, paths: string[], old: string, text: string) => Promise<unknown>
  const contender =
    (label: string, extension: string, rename: Rename): Contender =>
    (round) => {
      const pathsIn = (folder: string) => Array.from({ length: FILES }, (_, file) => `${folder}/${file}.${extension}`)
      for (const path of round ? pathsIn(`${label}-${round - 1}`) : [])
        assert.ok(host.content(path) === contentWith('newName'))
      const folder = `${label}-${round}`
      const paths = pathsIn(folder)
      host.newSession()
      for (const path of paths) host.write(path, contentWith('formerName'))
      return () => rename(folder, paths, 'formerName', 'newName')
    }
  const hashline: Rename = async (path, _, old, text) => {
    await host.call('hashline_grep', { pattern: old, path })
    await host.call('hashline_edit', { path, edits: [{ old, text, all: true, word: true }] })
  }
  const times = await race(11, {
    'Built-in': contender('builtin', 'js', async (path, paths, old_string, new_string) => {
      await host.call('grep', { pattern: old_string, path })
      for (const file_path of paths) {
        await host.call('read', { file_path })
        await host.call('edit', { file_path, old_string, new_string, replace_all: true })
      }
    }),
    Hashline: contender('checked', 'js', hashline),
    'No syntax check': contender('unchecked', 'txt', hashline),
  })
  const builtin = times['Built-in']
  printTable(`Search, then rename in ${FILES} files of ${LINES} lines, median milliseconds`, [
    { ...times, 'Times faster': builtin / times.Hashline, 'With no check': builtin / times['No syntax check'] },
  ])
  host.dispose()
}
