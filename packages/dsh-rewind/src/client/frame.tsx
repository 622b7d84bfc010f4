// The parts that the line and both dialogs are made of.

import type { ChangeNote } from '@hashline/core'
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { handFocusTo, isFocusLost, VisibleText } from '@hashline/dsh-shared/client'
import { type ReactNode, type SyntheticEvent, useEffect, useId, useLayoutEffect, useRef } from 'react'
import { useTranslate } from './locales.ts'

const MAX_DETAILS = 5
/** For these, the host's message names the files or the cause. */
const DETAILED = ['not-recorded', 'not-kept', 'head-moved', 'damaged', 'too-many-files', 'folder-stays'] as const

interface DialogProps {
  title: string
  /** Beside the title. */
  controls?: ReactNode
  footer: ReactNode
  isWide?: boolean
  onClose: () => void
  children: ReactNode
}

export function Dialog({ title, controls, footer, isWide, onClose, children }: DialogProps) {
  const t = useTranslate()
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const focusBody = () => handFocusTo(dialog.current!.querySelector('.hlr-body'))

  useLayoutEffect(() => {
    const [element, opener] = [dialog.current!, document.activeElement]
    element.showModal()
    focusBody()
    return () => {
      element.close()
      handFocusTo(opener)
    }
  }, [])
  useEffect(() => {
    if (isFocusLost()) focusBody()
  })

  /** Keys pressed in here are not for DSH's page, where Escape can stop the agent. */
  const keep = (event: SyntheticEvent) => event.stopPropagation()
  return (
    <dialog
      ref={dialog}
      className={isWide ? 'hl-root hlr-dialog hlr-wide' : 'hl-root hlr-dialog'}
      aria-labelledby={titleId}
      onKeyDown={keep}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="hlr-head">
        <h2 id={titleId}>{title}</h2>
        {controls}
        <button type="button" className="hlr-close" aria-label={t('close')} title={t('close')} onClick={onClose}>
          <svg className="hl-chevron" viewBox="0 0 14 14" aria-hidden>
            <path d="M3 3l8 8M11 3l-8 8" />
          </svg>
        </button>
      </div>
      <div className="hlr-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        <div>{children}</div>
      </div>
      <div className="hlr-foot">{footer}</div>
    </dialog>
  )
}

interface ActionProps {
  isPrimary?: boolean
  /** It is not `disabled`, which would drop the focus. */
  isOff?: boolean
  onClick: () => void
  children: ReactNode
}

export function Action({ isPrimary, isOff, onClick, children }: ActionProps) {
  return (
    <Button variant={isPrimary ? 'primary' : 'outline'} aria-disabled={isOff} onClick={() => isOff || onClick()}>
      {children}
    </Button>
  )
}

interface ChoiceProps<Value> {
  label: string
  value: Value
  options: [value: Value, label: string][]
  onChange: (value: Value) => void
}

export function Choice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const name = useId()
  return (
    <div className="hlr-choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  )
}

export function Notes({ notes }: { notes: readonly ChangeNote[] }) {
  const t = useTranslate()
  return [...new Set(notes.map(({ code }) => code))].map((code) => {
    const detailed = DETAILED.find((one) => one === code)
    const own = notes.filter((note) => note.code === code)
    const details = detailed ? [...new Set(own.map(({ message }) => t(`detail-${detailed}`, { message })))] : []
    const shown = [...details.slice(0, MAX_DETAILS), ...(details.length > MAX_DETAILS ? ['…'] : [])]
    return (
      <p key={code} className="hlr-note">
        {t(`note-${code}`)}{' '}
        <span className="hlr-faint">
          <VisibleText text={shown.join(code === 'not-kept' ? ', ' : ' ')} kind="prose" />
        </span>
      </p>
    )
  })
}

export function Problem({ text }: { text: string }) {
  return (
    <span className="hlr-problem" role="alert">
      <VisibleText text={text} kind="prose" />
    </span>
  )
}
