// Replays a repository's commits as recorded commands, and takes older ones back both with history and with git.
import { sep } from 'node:path'
import { openHistory } from '@hashline/history'
import { openSqliteStore } from '@hashline/store'
import { createScratch } from '../host.ts'
import { printTable, type TableRow } from '../table.ts'
import { git, tryGit } from './git.ts'

const COMMITS = Number(process.env.COMMITS ?? 100)

export async function run(repositories: string[]): Promise<void> {
  if (!repositories.length) throw new Error('Name one or more git repositories.')
  const rows: TableRow[] = []
  for (const repository of repositories) rows.push(await compare(repository))
  printTable(`Each of the last ${COMMITS} commits, reverted on top of the newest`, rows)
}

async function compare(repository: string): Promise<TableRow> {
  const { cwd, statePath, dispose } = createScratch()
  git(cwd, 'clone', '--quiet', '--shared', '--no-checkout', repository, '.')
  const listed = git(cwd, 'rev-list', '--first-parent', '--reverse', `--max-count=${COMMITS + 1}`, 'HEAD')
  const [first, ...commits] = listed.split('\n')
  git(cwd, 'checkout', '--quiet', '--detach', first!)
  const store = openSqliteStore(statePath)
  const history = openHistory({ store })
  for (const id of commits) {
    const call = { id, folder: cwd, author: 'bench', label: 'git checkout' }
    await history.begin(call)
    git(cwd, 'checkout', '--quiet', '--force', id)
    await history.end(call)
  }

  const treeNow = () => (git(cwd, 'add', '--all', '--force'), git(cwd, 'write-tree'))
  const newest = treeNow()
  const counts = {
    'Same result': 0,
    'Different result': 0,
    'Only git refuses': 0,
    'Only history refuses': 0,
    'Both refuse': 0,
  }
  for (const id of commits) {
    const isClean = !(await history.revert({ ids: [id] }, { dryRun: true })).clashes.length
    const change = isClean ? (await history.revert({ ids: [id] })).change : undefined
    const ours = isClean ? treeNow() : undefined
    if (change) await history.revert({ ids: [change.id] })
    if (treeNow() !== newest) throw new Error(`Redoing ${id} did not restore the tree.`)
    const theirs =
      tryGit(cwd, 'revert', '--no-commit', '--mainline', '1', id) === undefined ? undefined : git(cwd, 'write-tree')
    git(cwd, 'reset', '--quiet', '--hard')

    if (ours && theirs) counts[ours === theirs ? 'Same result' : 'Different result']++
    else counts[ours ? 'Only git refuses' : theirs ? 'Only history refuses' : 'Both refuse']++
    if (theirs && ours !== theirs)
      console.error(`${id}: ${ours ? git(cwd, 'diff', ours, theirs) : 'only history refuses'}`)
  }
  store.close()
  dispose()
  return { Repository: repository.split(sep).slice(-2).join('/'), ...counts }
}
