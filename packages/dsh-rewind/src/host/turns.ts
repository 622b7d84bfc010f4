// A conversation's turns, read from DSH's log of it, and what history has of each.

import type { ChangeSet } from '@hashline/core'
import { type Context, isLocal, logOf, type Session, type SessionEvent } from '@hashline/dsh-shared/host'
import type { History } from '@hashline/history'

export interface Turn {
  number: number
  /** In history. It comes from the turn's first message, which a fork inherits, so the fork has the turn's changes too. */
  id: string
  /** What the person wrote to start it. */
  message: string
  /** The place in the log where the turn before it ended. */
  previousEnd?: number
  isOver: boolean
}

export interface RecordedTurn extends Turn {
  /** Newest first. */
  changes: ChangeSet[]
}

/** A turn with no message never reached a model, and is left out. */
export function turnsIn(log: readonly SessionEvent[]): Turn[] {
  const turns: Turn[] = []
  let previousEnd: number | undefined
  /** The turn that has begun, until the model first answers. */
  let opening: number | undefined
  for (const { type, seq, data } of log) {
    if (type === 'turn/start') opening = data.turn
    else if (type === 'assistant/message') opening = undefined
    else if (type === 'turn/end') {
      ;[opening, previousEnd] = [undefined, seq]
      if (turns.length) turns.at(-1)!.isOver = true
    } else if (type === 'user/message' && opening !== undefined) {
      if (turns.at(-1)?.number !== opening)
        turns.push({ number: opening, id: `${data.id}:${opening}`, message: '', previousEnd, isOver: false })
      if (data.source?.kind !== 'user') continue
      const texts = data.content?.flatMap((block) => (block.type === 'text' ? block.text : [])) ?? []
      const turn = turns.at(-1)!
      turn.message = [turn.message, ...texts].filter(Boolean).join('\n\n')
    }
  }
  return turns
}

export const withChanges = (history: History, turns: readonly Turn[]): Promise<RecordedTurn[]> =>
  Promise.all(turns.map(async (turn) => ({ ...turn, changes: await history.log({ turn: turn.id }) })))

/** History knows only the turns that changed something. */
export const selectionOf = (turns: readonly RecordedTurn[]): { ids: string[] } => ({
  ids: turns.filter(({ changes }) => changes.length).map(({ id }) => id),
})

/** It may be one that no agent has loaded since DSH started. */
export async function readConversation(
  ctx: Context,
  id: string,
): Promise<{ header: Session['header']; turns: Turn[] }> {
  const live = ctx.get('agents')?.get(id)?.session
  const read = live ? { session: live.header, events: logOf(live) } : await ctx.get('sessionQuery')?.readSession(id)
  if (!read) throw new Error('This DSH cannot read a conversation that is not loaded.')
  // A crash leaves the last turn open.
  const turns = turnsIn(read.events).map((turn) => (live ? turn : { ...turn, isOver: true }))
  // A sub-agent's changes are shown in the conversation that started it.
  return { header: read.session, turns: read.session.origin === 'subagent' ? [] : turns }
}

/** A folder as DSH's processes name it. */
export async function locate({ fs }: Context, path: string): Promise<{ folder: string; isRemote: boolean }> {
  const target = await fs.resolve(path, {})
  return {
    folder: fs.processPath(target),
    isRemote: !(await isLocal(fs, target)),
  }
}
