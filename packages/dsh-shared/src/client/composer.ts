import { useEffect, useRef } from 'react'
import type { InputState, SessionProps } from './dsh.ts'

const COMPOSER_FIELD = '[data-chain-overlay-fallback="conversation.composer"] :is(textarea, [contenteditable=true])'

/** DSH's message box, which stays in the page while a panel covers it. */
export interface Composer {
  text: string
  /** Replaces a stretch of the text, and keeps the references round it. Absent if no plugin may write there. */
  splice?: (start: number, end: number, text: string) => void
}

const NO_INPUT: InputState = { draft: '' }
const useNoInput = () => NO_INPUT

export function useComposer({ useInput, inputActions }: SessionProps): Composer {
  const { draft, occurrences = [], claim } = (useInput ?? useNoInput)((input) => input)
  if (!useInput || !inputActions) return { text: draft }
  return {
    text: draft,
    splice(start, end, inserted) {
      const text = draft.slice(0, start) + inserted + draft.slice(end)
      if (!inputActions.persistDraft) return inputActions.setDraft(text)
      const references = occurrences.flatMap((reference) => {
        if (reference.offset + reference.length <= start) return reference
        return reference.offset < end ? [] : { ...reference, offset: reference.offset + text.length - draft.length }
      })
      inputActions.setDraft({ text, references, command: claim })
    },
  }
}

/** Gives the composer the focus when a panel closes because the person answered it. */
export function useFocusOnClose(isAnswered: boolean): void {
  const latest = useRef(isAnswered)
  useEffect(() => void (latest.current = isAnswered))
  useEffect(
    () => () => {
      if (!latest.current) return
      focusComposer()
    },
    [],
  )
}

export function focusComposer(): void {
  ignoreHeldKey()
  const field = document.querySelector<HTMLElement>(COMPOSER_FIELD)
  field?.focus({ preventScroll: true })
  // Unlike a text area, a rich editor gets its caret at the start.
  if (field?.isContentEditable) getSelection()?.collapse(field, field.childNodes.length)
}

/** The key that pressed the button may still be down. */
function ignoreHeldKey(): void {
  const ignore = (event: KeyboardEvent) => {
    if (event.repeat) event.preventDefault()
    else window.removeEventListener('keydown', ignore, true)
  }
  window.addEventListener('keydown', ignore, true)
}

/** Adds to what the person has typed. */
export function appendTo({ text, splice }: Composer, added: string): void {
  if (text.trim()) splice?.(text.length, text.length, `\n\n${added}`)
  else splice?.(0, text.length, added)
}
