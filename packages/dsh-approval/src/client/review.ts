import { type ReviewActions, withComment } from '@hashline/dsh-shared/client'
import { quoteLine } from '@hashline/dsh-shared/line-comments'
import { useCallback, useEffect, useMemo, useState } from 'react'
import { FRESH, type Outlook } from '../protocol.ts'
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

const NOT_CHECKED: Outlook = { ...FRESH, syntaxErrors: [] }

/** Follows what Allow would come to, as the ticks and the files change. */
export function useOutlook({ host, details: { askId, preview } }: HostLink, unticked: string[]) {
  const [known, setKnown] = useState<{ outlook: Outlook; unticked?: string[] }>({ outlook: NOT_CHECKED })
  const touchesFiles = preview.effect?.kind === 'changes' || preview.refusal !== undefined
  const check = useCallback(() => host.call('outlook', { askId, unticked }), [host, askId, unticked])
  const show = useCallback(
    (outlook: Outlook) =>
      setKnown((last) =>
        JSON.stringify(last) === JSON.stringify({ outlook, unticked }) ? last : { outlook, unticked },
      ),
    [unticked],
  )
  useEffect(() => {
    let isWatching = touchesFiles
    void (async () => {
      while (isWatching) {
        const now = !document.hidden && (await check().catch(() => undefined))
        if (now && isWatching) show(now)
        await new Promise((resolve) => setTimeout(resolve, CHECK_MS))
      }
    })()
    return () => {
      isWatching = false
    }
  }, [check, show, touchesFiles])

  /** A press can come before the check of the last tick. True if that finds an error which was not on show. */
  async function revealsError(): Promise<boolean> {
    if (!touchesFiles || JSON.stringify(known.unticked) === JSON.stringify(unticked)) return false
    const now = await check().catch(() => undefined)
    if (!now?.syntaxErrors.some((error) => !known.outlook.syntaxErrors.includes(error))) return false
    show(now)
    return true
  }
  return { outlook: known.outlook, revealsError }
}
