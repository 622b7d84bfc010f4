import { type History, openHistory, type Progress } from '@hashline/history'
import type { SqliteStore } from '@hashline/store'
import { openStore } from '../state.ts'

const QUIET_MS = 500
const CLEAR_LINE = '\r\x1b[K'

interface Opened {
  history: History
  store: SqliteStore
  /** Awaits a step that may scan the folder, with a line of progress if it is long and a terminal is watching. */
  scanning: <Result>(step: Promise<Result>) => Promise<Result>
}

/** Lends the user's history. `warn` is told if the store fails. */
export async function withHistory<Result>(
  work: (opened: Opened) => Promise<Result>,
  warn?: (message: string) => void,
): Promise<Result> {
  let firstHeard: number | undefined
  let isShown = false
  function onProgress({ files, bytes }: Progress): void {
    firstHeard ??= Date.now()
    if (!process.stderr.isTTY || Date.now() - firstHeard < QUIET_MS) return
    isShown = true
    process.stderr.write(`${CLEAR_LINE}hashline: taking a snapshot, ${files} files, ${Math.round(bytes / 1e6)} MB`)
  }
  function endProgress(): void {
    if (isShown) process.stderr.write(CLEAR_LINE)
    isShown = false
    firstHeard = undefined
  }
  const store = openStore(warn)
  try {
    const history = openHistory({ store, onProgress })
    return await work({ history, store, scanning: (step) => step.finally(endProgress) })
  } finally {
    store.close()
  }
}
