import { basename, resolve } from 'node:path'
import { printTable } from '../table.ts'
import { loadFunctionFinder } from './functions.ts'
import { replay } from './replay.ts'
import { REVISIONS } from './revisions.ts'

/** Replays the changes in these git repositories, and names each that left an anchor in another function. */
export async function reportHistories(repositories: readonly string[]): Promise<void> {
  const limit = Number(process.env.CHANGES ?? 300)
  const functionsOf = await loadFunctionFinder()
  const rows = []
  for (const repository of repositories) {
    for (const [kind, revisionsOf] of Object.entries(REVISIONS)) {
      const sum = { changes: 0, strays: 0, untouched: 0, lost: 0 }
      for await (const revision of revisionsOf(repository)) {
        const verdict = await replay(revision, functionsOf)
        if (!verdict) continue
        const { strays, untouched, lost } = verdict
        if (strays.length) console.error(`${revision.path} (${revision.label}): line ${strays[0]! + 1} strayed`)
        sum.strays += strays.length
        sum.untouched += untouched.length
        sum.lost += lost.length
        if (++sum.changes === limit) break
      }
      if (!sum.untouched) continue
      rows.push({
        Repository: basename(resolve(repository)),
        Replay: kind,
        'File changes': sum.changes,
        'In another function': sum.strays,
        'Lines of untouched functions': sum.untouched,
        Kept: `${(100 - (100 * sum.lost) / sum.untouched).toFixed(2)}%`,
      })
    }
  }
  printTable('Anchors after real changes', rows)
}
