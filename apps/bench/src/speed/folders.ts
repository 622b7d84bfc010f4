import { execFileSync } from 'node:child_process'
import { lstatSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createEditor } from '@hashline/core'
import { createLocalFileSystem, walkProject } from '@hashline/core/node'
import { printTable } from '../table.ts'
import { race } from './timing.ts'

const READ_FILES = 20

/** Searches and reads in git checkouts, and whether the files that they cover are those that git lists. */
export async function run(checkouts: string[]): Promise<void> {
  const rows = []
  for (const cwd of checkouts) {
    const covered = [...walkProject(cwd)].flatMap(({ path, kind }) => (kind === 'file' || kind === 'link' ? path : []))
    const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
    // Git lists a submodule as one path, and a tracked file even when it is gone.
    const listed = execFileSync('git', listing, { cwd, encoding: 'utf8', maxBuffer: Infinity })
      .split('\0')
      .filter((path) => lstatSync(join(cwd, path), { throwIfNoEntry: false })?.isDirectory() === false)
    const sources = covered.filter((path) => /\.(c|go|java|js|py|rs|ts)$/.test(path))
    const paths = sources.filter((_, index) => index % Math.ceil(sources.length / READ_FILES) === 0)

    const call = { fs: createLocalFileSystem({ cwd }), agent: 'main' }
    const fresh = (task: (editor: ReturnType<typeof createEditor>) => unknown) => () => {
      const editor = createEditor()
      return () => task(editor)
    }
    const times = await race(7, {
      'No match': fresh((editor) => editor.grep({ pattern: 'no such text at all' }, call)),
      '100 matches': fresh((editor) => editor.grep({ pattern: 'return' }, call)),
      'Files only': fresh((editor) => editor.grep({ pattern: 'return', files: true }, call)),
      Tree: fresh((editor) => editor.read({ path: '.' }, call)),
      [`${READ_FILES} paths`]: fresh((editor) => editor.read({ paths }, call)),
    })
    const differing = new Set(covered).symmetricDifference(new Set(listed)).size
    rows.push({ Checkout: basename(cwd), Files: covered.length, 'Differ from git': differing, ...times })
  }
  printTable('Searching and reading a whole checkout, median milliseconds', rows)
}
