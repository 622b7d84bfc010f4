import { appendTo, focusComposer, type SessionProps, TranslateContext, useComposer } from '@hashline/dsh-shared/client'
import { useEffect, useState } from 'react'
import type { Subject } from '../protocol.ts'
import { showConversation } from './adapter.ts'
import { type Translate, useTranslate } from './locales.ts'
import { useReverting } from './reverting.tsx'
import type { Services } from './services.ts'

export interface Rewound {
  from: Subject
  /** Absent if no file was written. */
  revertId?: string
  /** Until it is in the message box. */
  message?: string
}

type Props = SessionProps<Translate> & { services: Services }

/** Sits above the message box of a conversation that a rewind made, until the person goes on in it. */
export function Arrival(props: Props) {
  const { services, sessionId, useSession, t } = props
  const composer = useComposer(props)
  const isRunning = useSession(({ running }) => running)
  const [isOver, setOver] = useState(false)
  const rewound = isOver ? undefined : services.arrivals.get(sessionId)

  function end(): void {
    services.arrivals.delete(sessionId)
    setOver(true)
  }

  useEffect(() => {
    if (rewound && isRunning) end()
    // After DSH has restored the box's own text, which it does only into an empty one.
    const timer = setTimeout(() => {
      if (!rewound?.message) return
      appendTo(composer, rewound.message)
      rewound.message = undefined
      requestAnimationFrame(focusComposer)
    })
    return () => clearTimeout(timer)
  })

  return (
    rewound && (
      <TranslateContext.Provider value={t}>
        <Banner services={services} rewound={rewound} onEnd={end} />
      </TranslateContext.Provider>
    )
  )
}

function Banner({
  services,
  rewound: { from, revertId },
  onEnd,
}: {
  services: Services
  rewound: Rewound
  onEnd: () => void
}) {
  const t = useTranslate()
  const { revert, done, problem, dialog } = useReverting(services, from)

  function goBack(): void {
    onEnd()
    showConversation(services.ctx, from.sessionId)
  }

  useEffect(() => {
    if (done) goBack()
  })
  return (
    <>
      <div className="hl-root hlr-arrival" role="status">
        <span>{problem || t('rewound')}</span>
        <button
          type="button"
          className="hlr-button"
          onClick={() => (revertId ? revert({ revertId, isRestore: true }) : goBack())}
        >
          {t('undoRewind')}
        </button>
      </div>
      {dialog}
    </>
  )
}
