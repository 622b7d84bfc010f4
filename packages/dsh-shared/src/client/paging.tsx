import { type MouseEvent, type ReactNode, useMemo, useState } from 'react'
import { PAGE_BUDGET } from './cost.ts'
import { handFocusTo } from './focus.ts'
import { formatCount, useTranslate } from './translate.ts'

/** Keeps huge content from freezing the page. `more` says how much is left, and shows the next page. */
export function usePaging<Item>(
  items: ArrayLike<Item>,
  costOf: (item: Item) => number,
  label: 'moreLines' | 'moreHunks' | 'moreCharacters',
): { shown: number; more: ReactNode } {
  const t = useTranslate()
  const [pages, setPages] = useState(1)
  const shown = useMemo(() => {
    let count = 0
    for (let cost = 0; count < items.length && cost < pages * PAGE_BUDGET; count++) cost += costOf(items[count] as Item)
    return count
  }, [items, costOf, pages])
  /** The button moves a page down or goes, so the focus stays where the reader is. */
  function showMore({ currentTarget: button }: MouseEvent): void {
    const above = button.previousElementSibling
    const lastRow = above && [...above.querySelectorAll('.hl-gutter')].at(-1)
    handFocusTo(lastRow ?? button.parentElement)
    setPages(pages + 1)
  }

  const more = items.length > shown && (
    <button type="button" className="hl-link hl-page" onClick={showMore}>
      {t(label, { count: formatCount(items.length - shown) })}
    </button>
  )
  return { shown, more }
}
