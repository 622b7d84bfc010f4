// One process that reads files in the current folder and then makes calls, as its JSON argument says.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { DatabaseSync } from 'node:sqlite'

const {
  statePath,
  agent = 'main',
  read = [],
  calls,
  waits,
  killAt,
  signal = 'SIGKILL',
  bytesPerWrite,
} = JSON.parse(process.argv[2])

// A step ends with each system call that changes a file, and with each commit to the store.
const steps = []
let isCounting = false
let lastOpened = ''
function count(owner, name, isStep = () => true) {
  const original = owner[name]
  owner[name] = function (...args) {
    if (name === 'openSync') lastOpened = String(args[0])
    if (name === 'writeSync' && bytesPerWrite && isStep(...args)) args[3] = Math.min(args[3], bytesPerWrite)
    const result = original.apply(this, args)
    if (isCounting && isStep(...args) && steps.push(name) === killAt) process.kill(process.pid, signal)
    return result
  }
}
const isWork = (path) => path.startsWith(process.cwd())
const isOpenWork = () => isWork(lastOpened)
count(DatabaseSync.prototype, 'exec', (sql) => sql === 'COMMIT')
count(fs, 'openSync', (path, flags) => flags === 'wx' && isWork(path))
for (const name of ['mkdirSync', 'renameSync', 'unlinkSync', 'rmdirSync']) count(fs, name, isWork)
for (const name of ['writeSync', 'ftruncateSync']) count(fs, name, isOpenWork)
syncBuiltinESMExports()

const { createEditor } = await import('@hashline/core')
const { createLocalFileSystem } = await import('@hashline/core/node')
const { openSqliteStore } = await import('../dist/index.js')
const editor = createEditor({ store: openSqliteStore(statePath) })
const call = { fs: createLocalFileSystem(), agent }

// In a call, `a.txt#2` stands for the anchor of that file's second line.
const anchors = new Map()
for (const path of read) {
  for (const { line, anchor } of (await editor.read({ path }, call)).rows) anchors.set(`${path}#${line}`, anchor)
}
if (waits) {
  console.log('ready')
  await process.stdin.toArray()
}
isCounting = true
const outcomes = []
for (const [tool, args] of JSON.parse(JSON.stringify(calls), (_key, value) => anchors.get(value) ?? value)) {
  outcomes.push(
    await editor[tool](args, call).then(
      ({ warnings }) => warnings[0]?.code ?? 'ok',
      (error) => error.code ?? error.message,
    ),
  )
}
isCounting = false
console.log(JSON.stringify({ outcomes, steps }))
