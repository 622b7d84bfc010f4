// Takes snapshots of a folder as a host does, in a thread of a process of its own, and prints what each cost.
import { isMainThread } from 'node:worker_threads'
import { openHistoryThread, serveHistory } from '@hashline/history'

async function measure(folder: string, statePath: string, rounds: string): Promise<void> {
  const history = openHistoryThread(import.meta.filename, { statePath })
  // So that the thread's start is not timed.
  await history.running(folder)
  const costs = []
  for (let round = 0; round < Number(rounds); round++) {
    const [start, usage] = [performance.now(), process.cpuUsage()]
    const { notes } = await history.snapshot(folder)
    if (notes.length) throw new Error(notes[0]!.message)
    const { user, system } = process.cpuUsage(usage)
    costs.push({ wall: performance.now() - start, cpu: (user + system) / 1000 })
  }
  await history.close()
  console.log(JSON.stringify({ costs, peakMb: process.resourceUsage().maxRSS / 1024 }))
}

if (isMainThread) await measure(...(process.argv.slice(2) as [string, string, string]))
else serveHistory()
