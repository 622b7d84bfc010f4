import { join } from 'node:path'
import { HistoryLostError, openSqliteStore, type SqliteStore } from '@hashline/store'
import envPaths from 'env-paths'

/** Says once on stderr if the store fails: a later process would refuse this one's anchors with no hint of why. */
export function openStore(): SqliteStore {
  const path = process.env.HASHLINE_STATE || join(stateFolder(), 'state.db')
  let hasWarned = false
  function onError(error: Error): void {
    const { message } = error
    if (error instanceof HistoryLostError) return console.error(`hashline: ${message}`)
    if (hasWarned) return
    hasWarned = true
    console.error(
      `hashline: cannot use ${path} (${message}), so anchors and undo end with this process. Set HASHLINE_STATE to a path that you can write.`,
    )
  }
  return openSqliteStore(path, { onError })
}

function stateFolder(): string {
  const { log, data } = envPaths('hashline', { suffix: '' })
  // env-paths calls XDG's state folder `log`. The other platforms have none.
  return process.platform === 'linux' ? log : data
}
