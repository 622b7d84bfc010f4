import { type RefObject, startTransition, useEffect, useState } from 'react'

/** `scrollMargin` is for the scrolling boxes round the element, and `rootMargin` for the window. */
const NEAR = { rootMargin: '600px 0px', scrollMargin: '600px 0px' }

/** True from when the element first comes near the view, or from when it is wanted wherever it is. */
export function useHasComeIntoView(element: RefObject<Element>, isWanted = false): boolean {
  const [hasCome, setHasCome] = useState(isWanted)
  if (isWanted && !hasCome) setHasCome(true)
  useEffect(() => {
    if (hasCome) return undefined
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) startTransition(() => setHasCome(true))
    }, NEAR)
    observer.observe(element.current!)
    return () => observer.disconnect()
  }, [element, hasCome])
  return hasCome
}
