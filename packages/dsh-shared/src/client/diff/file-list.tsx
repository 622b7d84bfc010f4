import { type KeyboardEvent, useContext, useLayoutEffect, useRef, useState } from 'react'
import { stepFocus } from '../focus.ts'
import { useTranslate } from '../translate.ts'
import { FileTitle } from './file-notes.tsx'
import { type DiffFile, keyOf } from './model.ts'
import { JumpContext } from './move-note.tsx'

const WIDTH = 520
const MARGIN = 8
const MIN_HEIGHT = 240

interface Props {
  files: readonly DiffFile[]
  viewed?: readonly string[]
  /** The button that opened it. */
  opener: HTMLElement
  onClose: () => void
}

/** The files to jump to. As a popover, it is not cut off by the box that the diff scrolls in. */
export function FileList({ files, viewed, opener, onClose }: Props) {
  const t = useTranslate()
  const jump = useContext(JumpContext)
  const element = useRef<HTMLDivElement>(null)
  const [filter, setFilter] = useState('')
  const words = filter.toLowerCase().split(' ')
  const found = files.filter(({ path, oldPath = '' }) =>
    words.every((word) => `${path} ${oldPath}`.toLowerCase().includes(word)),
  )

  useLayoutEffect(() => {
    const list = element.current!
    list.popover = 'auto'
    Object.assign(list.style, placeBy(opener.getBoundingClientRect()))
    list.showPopover()
    list.querySelector('input')!.focus()
    const onToggle = () => list.matches(':popover-open') || onClose()
    list.addEventListener('toggle', onToggle)
    return () => list.removeEventListener('toggle', onToggle)
  }, [opener, onClose])

  function choose(file: DiffFile): void {
    onClose()
    jump(file)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, currentTarget, nativeEvent } = event
    if (nativeEvent.isComposing) return
    if (key === 'Escape' || key === 'Tab') {
      opener.focus()
      onClose()
    } else if (key === 'Enter' && target instanceof HTMLInputElement) {
      if (found[0]) choose(found[0])
    } else if (!stepFocus(key, target as Element, () => currentTarget.querySelectorAll('input, button'))) return
    // Escape closes only the list, and not also what the diff is in.
    event.stopPropagation()
    event.preventDefault()
  }

  return (
    <div ref={element} className="hl-files" role="dialog" aria-label={t('jumpToFile')} onKeyDown={onKeyDown}>
      <input
        type="text"
        aria-label={t('filterFiles')}
        placeholder={t('filterFiles')}
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <div>
        {found.map((file) => (
          <button key={keyOf(file)} type="button" onClick={() => choose(file)}>
            <FileTitle file={file} />
            {viewed?.includes(file.path) && (
              <span role="img" aria-label={t('viewed')}>
                ✓
              </span>
            )}
          </button>
        ))}
        {!found.length && <p className="hl-remark">{t('noFileMatches')}</p>}
      </div>
    </div>
  )
}

/** Below the button if there is room, else above it. */
function placeBy({ left, top, bottom }: DOMRect): Partial<CSSStyleDeclaration> {
  const width = Math.min(WIDTH, innerWidth - 2 * MARGIN)
  const below = innerHeight - bottom
  const isBelow = below >= Math.min(top, MIN_HEIGHT)
  return {
    width: `${width}px`,
    left: `${Math.max(MARGIN, Math.min(left, innerWidth - MARGIN - width))}px`,
    top: isBelow ? `${bottom + MARGIN / 2}px` : 'auto',
    bottom: isBelow ? 'auto' : `${innerHeight - top + MARGIN / 2}px`,
    maxHeight: `${(isBelow ? below : top) - 2 * MARGIN}px`,
  }
}

export function FileListButton({ onOpen, children }: { onOpen: (opener: HTMLElement) => void; children?: string }) {
  const t = useTranslate()
  return (
    <button
      type="button"
      className="hl-files-button"
      aria-haspopup="dialog"
      title={t('jumpToFile')}
      onClick={(event) => onOpen(event.currentTarget)}
    >
      <svg className="hl-chevron" viewBox="0 0 14 14" aria-hidden>
        <path d="M2 3.5h.5M5 3.5h7M2 7h.5M5 7h7M2 10.5h.5M5 10.5h7" />
      </svg>
      {children}
    </button>
  )
}
