import { causeOf, VisibleText } from '@hashline/dsh-shared/client'
import { useEffect, useState } from 'react'
import type { PausedSubAgent } from '../protocol.ts'
import type { SessionProps } from './dsh.ts'
import type { Host } from './host-link.ts'
import styles from './leftover-notice.css'

const CHECK_MS = 1000

type Props = SessionProps & { host: Host }

/** Sits above the composer while sub-agents wait after a plain Reject. */
export function PausedDock(props: Props) {
  const { t, host, sessionId } = props
  const paused = usePaused(props)
  const [failure, setFailure] = useState<string>()
  if (!paused.length) return null
  const stop = () => void host.call('stopPaused', { sessionId }).catch((error: unknown) => setFailure(causeOf(error)))
  return (
    <div className="hla-dock" data-hashline-paused>
      <style>{styles}</style>
      <div className="hla-leftover" role="status">
        {t('paused')}{' '}
        <button type="button" onClick={stop}>
          {t('stopPaused')}
        </button>{' '}
        {failure !== undefined && t('stopFailed', { cause: failure })}
        {paused.map(({ id, label, calls }) => (
          <div key={id}>
            <VisibleText
              kind="name"
              text={calls.length ? t('waitsToRun', { label, calls: calls.join(', ') }) : label}
            />
          </div>
        ))}
      </div>
    </div>
  )
}

/** A pause begins as a turn ends, so the host is asked then, and again only while somebody is paused. */
function usePaused({ host, sessionId, useSession }: Props): PausedSubAgent[] {
  const [paused, setPaused] = useState<PausedSubAgent[]>([])
  const isRunning = useSession(({ running }) => running)
  useEffect(() => {
    let isWatching = true
    void (async () => {
      while (isWatching) {
        const now = await host.call('paused', { sessionId }).catch(() => [])
        if (isWatching) setPaused(now)
        if (!now.length) return
        await new Promise((resolve) => setTimeout(resolve, CHECK_MS))
      }
    })()
    return () => {
      isWatching = false
    }
  }, [host, sessionId, isRunning])
  return paused
}
