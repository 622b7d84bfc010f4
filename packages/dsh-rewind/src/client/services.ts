import { causeOf, type Context, type HostHalf } from '@hashline/dsh-shared/client'
import { useEffect, useRef, useState } from 'react'
import type { Replies, Requests } from '../protocol.ts'
import type { Rewound } from './arrival.tsx'
import { wordFailure } from './failures.ts'
import type { Translate } from './locales.ts'
import type { Summaries } from './summaries.ts'

export type Host = HostHalf<Requests, Replies>

export interface Services {
  ctx: Context
  host: Host
  summaries: Summaries
  /** The conversations that a rewind has just made, by their ids. */
  arrivals: Map<string, Rewound>
}

export const explain = (t: Translate, error: unknown): string => wordFailure(t, causeOf(error))

interface Answer<Value> {
  /** The latest, which stays while a newer one is on its way. */
  value?: Value
  error?: unknown
  isCurrent: boolean
}

/** Asks again whenever `ask` is a new function. */
export function useAnswer<Value>(ask: () => Promise<Value>): Answer<Value> {
  const [answer, setAnswer] = useState<{ value?: Value; error?: unknown; to?: unknown }>({})
  useEffect(() => {
    let isWanted = true
    ask().then(
      (value) => isWanted && setAnswer({ value, to: ask }),
      (error: unknown) => isWanted && setAnswer({ error, to: ask }),
    )
    return () => void (isWanted = false)
  }, [ask])
  return { ...answer, isCurrent: answer.to === ask }
}

/** One job at a time, so that a double click does not write twice. `run` keeps its identity. */
export function useJob(): { run: (job: () => Promise<unknown>) => void; isRunning: boolean; error?: unknown } {
  const [state, setState] = useState<{ isRunning: boolean; error?: unknown }>({ isRunning: false })
  const isTaken = useRef(false)
  const [run] = useState(() => (job: () => Promise<unknown>) => {
    if (isTaken.current) return
    isTaken.current = true
    setState({ isRunning: true })
    void job()
      .then(
        () => setState({ isRunning: false }),
        (error: unknown) => setState({ isRunning: false, error }),
      )
      .finally(() => (isTaken.current = false))
  })
  return { ...state, run }
}
