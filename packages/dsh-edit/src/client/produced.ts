// DSH keeps a list of the files that each turn produced. Early hosts show it under the answer, and all of them link the
// files that the answer names. It goes by a call's arguments, which tell neither what `all` found nor what was unticked,
// and no plugin is given a way to add to it. So the function that gathers it is wrapped, and adds what our results say.

import type { Card } from '../cards.ts'
import { ACTIONS } from './headline.ts'

interface LoggedEvent {
  type: string
  seq: number
  data: { callId?: string; name?: string; meta?: Card | null; message?: { source?: { callId?: string } } }
}

interface Gathered {
  produced?: { seq: number; path: string }[]
}

interface Turn {
  matches?: { event: LoggedEvent }[]
}

interface Definition {
  kind: string
  update(this: void, turn: Turn, match: { event: LoggedEvent }): Gathered
}

/** DSH's rules for what to make of a conversation's events. */
export interface EventRegistry {
  entries(): readonly Definition[]
  subscribe(listener: () => void): () => void
}

/** Returns the way to stop. A host whose list has another shape is left as it is. */
export function addToProducedFiles(registry: EventRegistry): () => void {
  const originals = new Map<Definition, Definition['update']>()
  function wrap(): void {
    const definition = registry.entries().find(({ kind }) => kind === 'deliverables')
    if (!definition || originals.has(definition)) return
    const { update } = definition
    originals.set(definition, update)
    Reflect.set(definition, 'update', (turn: Turn, match: { event: LoggedEvent }) =>
      withResult(update(turn, match), turn, match.event),
    )
  }
  wrap()
  const unsubscribe = registry.subscribe(wrap)
  return () => {
    unsubscribe()
    for (const [definition, update] of originals) Reflect.set(definition, 'update', update)
  }
}

function withResult(gathered: Gathered, { matches = [] }: Turn, { type, seq, data }: LoggedEvent): Gathered {
  const files = type === 'tool/result' && data.meta?.files
  if (!Array.isArray(files) || !Array.isArray(gathered.produced)) return gathered
  const { callId } = data.message?.source ?? {}
  const call = matches.findLast(({ event }) => event.type === 'tool/call' && event.data.callId === callId)
  if (!Object.hasOwn(ACTIONS, call?.event.data.name ?? '')) return gathered

  const gone = new Set(files.map(({ path, oldPath, status }) => (status === 'deleted' ? path : oldPath)))
  const written = files.filter(({ status, sides }) => status !== 'deleted' && sides?.after?.type !== 'folder')
  const kept = gathered.produced.filter(({ path }) => !gone.has(path))
  return { ...gathered, produced: [...kept, ...written.map(({ path }) => ({ seq, path }))] }
}
