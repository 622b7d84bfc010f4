/** As it is when the element that had it has gone. Keys then reach no handler of ours, not even Escape. */
export const isFocusLost = (): boolean => document.activeElement === document.body

/** Focuses any element where it stands, without making it a stop for Tab. */
export function handFocusTo(element: Element | null | undefined): void {
  if (!(element instanceof HTMLElement)) return
  if (element.tabIndex < 0) element.tabIndex = -1
  element.focus({ preventScroll: true })
}

/** For the arrow keys: focuses the one of `stops` that is above or below `from`. False for any other key. */
export function stepFocus(key: string, from: Element | null, stops: () => Iterable<HTMLElement>): boolean {
  const step = { ArrowUp: -1, ArrowDown: 1 }[key]
  if (!step) return false
  const list = [...stops()]
  const index = list.findIndex((stop) => stop === from)
  if (index >= 0) list[index + step]?.focus()
  return index >= 0
}
