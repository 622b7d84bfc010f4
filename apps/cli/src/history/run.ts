import { newChangeId } from '@hashline/core'
import type { RecordedCall } from '@hashline/history'
import { enclosingRun, RUN_VARIABLE } from '../identity.ts'
import { messageOf, warn } from '../streams.ts'
import { type Ending, endLike, runChild } from './child.ts'
import { withHistory } from './open.ts'
import { authorOfShell, countOf, keptLabel, listedFiles } from './words.ts'

export async function runRecorded(command: string[]): Promise<void> {
  const id = newChangeId()
  let ending: Promise<Ending> | undefined
  const run = () => (ending ??= runChild(command, { ...process.env, [RUN_VARIABLE]: id }))
  try {
    await record(id, command, run)
  } catch (error) {
    warn(`Changes could not be recorded: ${messageOf(error)}`)
  }
  endLike(await run())
}

function record(id: string, command: string[], run: () => Promise<unknown>): Promise<void> {
  return withHistory(async ({ history, scanning }) => {
    const folder = process.cwd()
    const author = authorOfShell()
    // Inside another run, or an agent's shell call, it is part of that turn. As a turn of its own it would overlap it.
    const outer = (await history.running(folder).catch(() => [])).findLast(
      (call) => call.id === enclosingRun(process.env) || call.adopts?.includes(author),
    )
    const call: RecordedCall = {
      id,
      folder,
      author: outer?.author ?? author,
      label: keptLabel(command.map(quoted).join(' ')),
      turn: outer?.turn ?? id,
      conversation: outer?.conversation,
      pid: process.pid,
    }
    const begun = await scanning(history.begin(call))
    for (const { message } of begun.notes) warn(message)
    await run()
    const { changes, notes } = await scanning(history.end(call))
    for (const { message } of notes) if (!begun.notes.some((note) => note.message === message)) warn(message)
    const count = new Set(changes.flatMap((change) => listedFiles(change, folder)).map(({ path }) => path)).size
    if (count && process.stderr.isTTY)
      warn(`${countOf(count, 'file')} changed. To take that back: hashline revert ${call.turn}`)
  })
}

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)
