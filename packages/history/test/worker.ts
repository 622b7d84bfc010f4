// One process that makes the calls of history that its JSON argument lists, or as a thread, serves them.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { DatabaseSync } from 'node:sqlite'
import { isMainThread } from 'node:worker_threads'

const { statePath, calls, killAt } = isMainThread ? JSON.parse(process.argv[2]) : {}

// A step ends with each commit to the store, and with each system call that changes the folder.
let steps = 0
const stepping = (original, isStep) =>
  new Proxy(original, {
    apply(target, self, values) {
      const result = Reflect.apply(target, self, values)
      if (isStep(values[0]) && ++steps === killAt) process.kill(process.pid, 'SIGKILL')
      return result
    },
  })
DatabaseSync.prototype.exec = stepping(Reflect.get(DatabaseSync.prototype, 'exec'), (sql) => sql === 'COMMIT')
for (const name of ['write', 'mkdir', 'rename', 'link', 'symlink', 'unlink', 'rmdir', 'chmod']) {
  const isWork = (path) => typeof path === 'number' || name === 'symlink' || path.startsWith(process.cwd())
  fs[`${name}Sync`] = stepping(fs[`${name}Sync`], isWork)
}
syncBuiltinESMExports()

const { openHistory, serveHistory } = await import('../dist/index.js')
const { openSqliteStore } = await import('@hashline/store')
if (isMainThread) {
  // Past a limit on file size a write then fails, as it does on a full disk.
  process.on('SIGXFSZ', () => {})
  const history = openHistory({ store: openSqliteStore(statePath) })
  const results = []
  for (const [method, ...values] of calls) {
    results.push(await history[method](...values).catch(({ message }) => ({ error: message })))
  }
  console.log(JSON.stringify(results))
} else serveHistory()
