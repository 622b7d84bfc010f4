// Tells the model which of its changes were reverted since it last answered. It is never given their text.

import { type ChangeSet, changesMode, type FileChange, type Hunk, pathOf } from '@hashline/core'
import { type Context, pluginNotice, type Session, type UserMessage, logOf } from '@hashline/dsh-shared/host'
import { CHANNEL } from '../protocol.ts'
import type { Activity } from './activity.ts'
import { nameIn } from './files.ts'
import { causeOf, inTime, type State } from './state.ts'
import { locate, selectionOf, turnsIn, withChanges } from './turns.ts'

const MAX_FILES = 40
const MAX_PLACES = 8

export function tellOfReverts(ctx: Context, state: State, activity: Activity): void {
  /** Read from the two logs, so that it holds after a restart, in a fork, and for `hashline revert`. */
  async function noticeFor(session: Session): Promise<UserMessage | undefined> {
    const log = logOf(session)
    const since = log.findLast(
      ({ type, data }) =>
        type === 'assistant/message' || (type === 'user/message' && data.id?.startsWith(`${CHANNEL}:`)),
    )?.time
    if (since === undefined) return undefined
    await activity.quiet
    const turns = await withChanges(state.history, turnsIn(log))
    const reverts = await state.history.reverts(selectionOf(turns))
    const untold = withoutUndone(reverts.filter(({ time }) => time >= since))
    if (!untold.length) return undefined
    const { folder } = await locate(ctx, session.header.cwd ?? process.cwd())
    return pluginNotice(CHANNEL, session, describe(untold, reverts, folder), 'The model was told what you reverted')
  }

  ctx.on('agent/pre-step', async ({ agent: { session }, step, signal }, next) => {
    const decision = await next()
    const isOpening = step === 1 && decision.kind === 'enter' && decision.messages.length > 0
    if (!isOpening || session.header.origin === 'subagent') return decision
    const notice = await inTime(noticeFor(session), signal).catch((error: unknown) => {
      if (!signal.aborted) state.warn(`The model could not be told of reverts: ${causeOf(error)}`)
    })
    return notice ? { ...decision, messages: [...decision.messages, notice] } : decision
  })
}

/** A revert and its undo come to nothing. */
function withoutUndone(reverts: readonly ChangeSet[]): ChangeSet[] {
  const left: ChangeSet[] = []
  for (const revert of reverts) {
    const undone = revert.isPartial ? -1 : left.findIndex(({ id }) => revert.reverts?.join() === id)
    if (undone < 0) left.push(revert)
    else left.splice(undone, 1)
  }
  return left
}

function describe(untold: readonly ChangeSet[], all: readonly ChangeSet[], folder: string): string {
  const restores = ({ reverts }: ChangeSet): boolean => {
    const undone = all.find(({ id }) => reverts?.includes(id))
    return undone !== undefined && !restores(undone)
  }
  const rows = untold.flatMap((revert) =>
    revert.files
      .filter(({ before, after }) => (before ?? after)!.type !== 'folder')
      .map(
        (file) =>
          `- ${restores(revert) ? 'Restored' : 'Reverted'} ${quote(pathOf(file), folder)}: ${whatBecameOf(file, folder)}`,
      ),
  )
  const rest = rows.length > MAX_FILES ? [`- and ${rows.length - MAX_FILES} more files`] : []
  return [
    'Since your last turn, the user reverted or restored some of your changes, in this order:',
    ...rows.slice(0, MAX_FILES),
    ...rest,
    'Read these places again before you edit them. Redo a reverted change only if asked to.',
  ].join('\n')
}

const quote = (path: string, folder: string) => JSON.stringify(nameIn(folder, path))

function whatBecameOf(file: FileChange, folder: string): string {
  const { before, after, hunks } = file
  if (!before || !after) return after ? 'it is back' : 'it is deleted'
  const facts = [
    ...(before.path === after.path ? [] : [`moved back from ${quote(before.path, folder)}`]),
    ...(changesMode(file) ? ['its mode'] : []),
    ...hunks.slice(0, MAX_PLACES).map(placeOf),
    ...(hunks.length > MAX_PLACES ? [`${hunks.length - MAX_PLACES} more places`] : []),
  ]
  return facts.join(', ') || 'its content'
}

function placeOf({ newStart, newEnd }: Hunk): string {
  if (newStart === newEnd) return newStart ? `lines removed after line ${newStart}` : 'lines removed at the top'
  return newEnd - newStart === 1 ? `line ${newEnd}` : `lines ${newStart + 1}-${newEnd}`
}
