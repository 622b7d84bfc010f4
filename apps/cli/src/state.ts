import { join } from 'node:path'
import { HistoryLostError, openSqliteStore, type SqliteStore } from '@hashline/store'
import envPaths from 'env-paths'
import { warn } from './streams.ts'

/** Says once if the store fails: a later process would refuse this one's anchors with no hint of why. */
export function openStore(tell: (message: string) => void = warn): SqliteStore {
  const path = process.env.HASHLINE_STATE || join(stateFolder(), 'state.db')
  let hasWarned = false
  function onError(error: Error): void {
    const { message } = error
    if (error instanceof HistoryLostError) return tell(message)
    if (hasWarned) return
    hasWarned = true
    tell(
      `cannot use ${path} (${message}), so anchors and undo end with this process. Set HASHLINE_STATE to a path that you can write.`,
    )
  }
  return openSqliteStore(path, { onError })
}

function stateFolder(): string {
  const { log, data } = envPaths('hashline', { suffix: '' })
  // env-paths calls XDG's state folder `log`. The other platforms have none.
  return process.platform === 'linux' ? log : data
}
