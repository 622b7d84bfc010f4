import { type ReviewActions, withComment } from '@hashline/dsh-shared/client'
import { quoteLine } from '@hashline/dsh-shared/line-comments'
import { useEffect, useMemo, useState } from 'react'
import { FRESH, type Freshness } from '../protocol.ts'
import type { UpdateDraft } from './draft.ts'
import type { HostLink } from './host-link.ts'

const CHECK_MS = 1500

/** What the diff's controls do to the draft. */
export function useReviewActions({ host, details: { askId } }: HostLink, update: UpdateDraft): ReviewActions {
  return useMemo(() => {
    let lodging: Promise<unknown> = Promise.resolve()
    return {
      loadLines: (path, start, end) => host.call('lines', { askId, path, start, end }),
      setTicked: (hunks, isTicked) =>
        update((note) => {
          const groups = new Set(hunks.flatMap(({ group }) => group ?? []))
          const unticked = [...note.unticked.filter((group) => !groups.has(group)), ...(isTicked ? [] : groups)]
          // In order. A failure is left to the answer, which lodges them again or is not sent.
          lodging = lodging.then(() => host.call('untick', { askId, unticked })).catch(() => {})
          return { unticked }
        }),
      setComment: (line, comment) =>
        update(({ lineComments }) => ({
          lineComments: withComment(lineComments, { ...line, text: quoteLine(line.text) }, comment),
        })),
    }
  }, [host, askId, update])
}

/** Whether a file has changed under the part of the preview that is ticked. */
export function useFreshness({ host, details: { askId, preview } }: HostLink, unticked: string[]): Freshness {
  const [freshness, setFreshness] = useState(FRESH)
  const touchesFiles = preview.effect?.kind === 'changes' || preview.refusal !== undefined
  useEffect(() => {
    let isWatching = touchesFiles
    const take = (now: Freshness) =>
      isWatching && setFreshness((last) => (JSON.stringify(last) === JSON.stringify(now) ? last : now))
    void (async () => {
      while (isWatching) {
        if (!document.hidden) await host.call('freshness', { askId, unticked }).then(take, () => {})
        await new Promise((resolve) => setTimeout(resolve, CHECK_MS))
      }
    })()
    return () => {
      isWatching = false
    }
  }, [host, askId, touchesFiles, unticked])
  return freshness
}
