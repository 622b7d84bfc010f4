// Takes snapshots of a folder in a process of its own, and prints what each cost.
import { openHistory } from '@hashline/history'
import { openSqliteStore } from '@hashline/store'

const [folder, statePath, rounds] = process.argv.slice(2) as [string, string, string]
const store = openSqliteStore(statePath)
const history = openHistory({ store })
const costs = []
for (let round = 0; round < Number(rounds); round++) {
  const [start, usage] = [performance.now(), process.cpuUsage()]
  const { notes } = await history.snapshot(folder)
  if (notes.length) throw new Error(notes[0]!.message)
  const { user, system } = process.cpuUsage(usage)
  costs.push({ wall: performance.now() - start, cpu: (user + system) / 1000 })
}
store.close()
console.log(JSON.stringify({ costs, peakMb: process.resourceUsage().maxRSS / 1024 }))
