import { type ReactNode, useMemo, useState } from 'react'
import { PAGE_BUDGET } from './cost.ts'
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
  const more = items.length > shown && (
    <button type="button" className="hl-link hl-page" onClick={() => setPages(pages + 1)}>
      {t(label, { count: formatCount(items.length - shown) })}
    </button>
  )
  return { shown, more }
}
