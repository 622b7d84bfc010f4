import { useEffect, useRef } from 'react'
import type { SessionProps } from './dsh.ts'

const COMPOSER_FIELD = '[data-chain-overlay-fallback="conversation.composer"] :is(textarea, [contenteditable=true])'

/** DSH's message box, which stays in the page while a panel covers it. */
export interface Composer {
  text: string
  /** Absent on a host that lets no plugin write there. */
  setText?: (text: string) => void
}

const useNoInput = () => ''

export function useComposer({ useInput, inputActions }: SessionProps): Composer {
  const text = (useInput ?? useNoInput)(({ draft }) => draft)
  return { text, setText: useInput && inputActions && ((next) => inputActions.setDraft(next)) }
}

/** Gives the composer the focus when a panel closes because the person answered it. */
export function useFocusOnClose(isAnswered: boolean): void {
  const latest = useRef(isAnswered)
  useEffect(() => void (latest.current = isAnswered))
  useEffect(
    () => () => {
      if (!latest.current) return
      ignoreHeldKey()
      document.querySelector<HTMLElement>(COMPOSER_FIELD)?.focus({ preventScroll: true })
    },
    [],
  )
}

/** The key that pressed the button may still be down. */
function ignoreHeldKey(): void {
  const ignore = (event: KeyboardEvent) => {
    if (event.repeat) event.preventDefault()
    else window.removeEventListener('keydown', ignore, true)
  }
  window.addEventListener('keydown', ignore, true)
}
