import { VisibleText } from '@hashline/dsh-shared/client'
import { type FocusEvent, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { useTranslate } from './translate.ts'

const ICONS = {
  enlarge: 'M8.5 2H12v3.5M12 2L8 6M5.5 12H2V8.5M2 12l4-4',
  shrink: 'M8 2.5V6h3.5M8 6l4-4M6 11.5V8H2.5M6 8l-4 4',
}

/** The panel's frame, which can fill the window. Without a tool it holds only a placeholder. */
export function Card({ tool, children }: { tool?: string; children: ReactNode }) {
  const t = useTranslate()
  const card = useRef<HTMLDivElement>(null)
  const [isFull, setFull] = useState(false)

  // As a popover it rises above all of DSH's page without moving in it, so the preview keeps its state.
  useLayoutEffect(() => {
    card.current!.popover = isFull ? 'manual' : null
    if (isFull) card.current!.showPopover()
  }, [isFull])

  function onKeyDown({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Escape' && !nativeEvent.isComposing) setFull(false)
  }

  /** The focus must not go on under it, unseen. */
  function onBlur({ relatedTarget, currentTarget }: FocusEvent): void {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) setFull(false)
  }

  const toggle = isFull ? 'shrink' : 'enlarge'
  return (
    <div ref={card} className="hla-card" tabIndex={-1} onKeyDown={onKeyDown} onBlur={onBlur}>
      <div className="hla-strip">
        <div role="status">
          {t('waiting')}
          <code>
            <VisibleText text={tool ?? ''} kind="name" />
          </code>
        </div>
        {tool !== undefined && (
          <button type="button" aria-label={t(toggle)} title={t(toggle)} onClick={() => setFull(!isFull)}>
            <svg viewBox="0 0 14 14" aria-hidden>
              <path d={ICONS[toggle]} />
            </svg>
          </button>
        )}
      </div>
      {children}
    </div>
  )
}
