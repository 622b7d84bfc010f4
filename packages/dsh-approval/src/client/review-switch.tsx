import { causeOf } from '@hashline/dsh-shared/client'
import { Tooltip } from '@deepseek-ai/dsh-client-ui-primitives'
import { useCallback, useEffect, useId, useRef, useState } from 'react'
import type { ReviewSetting } from '../protocol.ts'
import type { SessionProps } from './dsh.ts'
import type { Host } from './host-link.ts'
import type { SwitchTranslate } from './review-switch-locales.ts'
import styles from './review-switch.css'

const RETRY_MS = 3000

type Props = SessionProps<SwitchTranslate> & { host: Host }

/** Review mode for one conversation, beside DSH's own access mode. It shows only what the host has confirmed. */
export function ReviewSwitch(props: Props) {
  const { t, useSession } = props
  const isSubagent = useSession(({ subagent }) => Boolean(subagent))
  const { state, failure, set } = useReviewState(props)
  const hintId = useId()
  // A sub-agent follows the conversation that started it.
  if (!state || isSubagent) return null

  const { isOn, canAsk } = state
  const hint = t(canAsk ? 'hint' : 'hintUnderNever')
  return (
    <>
      <style>{styles}</style>
      <Tooltip label={hint} side="top" delayMs={200} maxWidth={280}>
        <button
          type="button"
          role="switch"
          className="hla-switch"
          aria-checked={isOn}
          aria-describedby={hintId}
          data-has-effect={canAsk}
          onClick={() => set(!isOn)}
        >
          <span className="hla-switch-track" />
          {t(isOn && !canAsk ? 'labelUnderNever' : 'label')}
        </button>
      </Tooltip>
      <span id={hintId} hidden>
        {hint}
      </span>
      {failure !== undefined && (
        <span className="hla-switch-problem" role="alert">
          {t('failed', { cause: failure })}
        </span>
      )}
    </>
  )
}

const useNoProjection = () => undefined

function useReviewState({ host, sessionId, useSession, useProjection = useNoProjection }: Props) {
  const [state, setState] = useState<ReviewSetting>()
  const [failure, setFailure] = useState<string>()
  const latest = useRef(0)
  const isRunning = useSession(({ running }) => running)
  const permissions = useProjection('permissions')

  const exchange = useCallback(
    async (isOn?: boolean) => {
      const mine = ++latest.current
      const reply = await host.call('review', { sessionId, isOn })
      if (mine === latest.current) setState(reply)
    },
    [host, sessionId],
  )

  // The policy changes with the permissions, and another tab may have used the switch.
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined
    let isLive = true
    function read(): void {
      clearTimeout(retry)
      exchange().catch(() => isLive && (retry = setTimeout(read, RETRY_MS)))
    }
    read()
    window.addEventListener('focus', read)
    return () => {
      isLive = false
      clearTimeout(retry)
      window.removeEventListener('focus', read)
    }
  }, [exchange, permissions, isRunning])

  function set(isOn: boolean): void {
    setFailure(undefined)
    exchange(isOn).catch((error: unknown) => setFailure(causeOf(error)))
  }

  return { state, failure, set }
}
