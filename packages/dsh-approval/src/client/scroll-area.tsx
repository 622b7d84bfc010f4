import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslate } from './translate.ts'

/** Says when there is more below, since a scrollbar can be hidden and blank lines look like the end. */
export function ScrollArea({ label, children }: { label: string; children: ReactNode }) {
  const t = useTranslate()
  const end = useRef<HTMLDivElement>(null)
  const hint = useRef<HTMLDivElement>(null)
  const [hasMore, setHasMore] = useState(false)

  useEffect(() => {
    const isBelow = () => end.current!.getBoundingClientRect().top > hint.current!.getBoundingClientRect().top
    const observer = new IntersectionObserver(() => end.current && setHasMore(isBelow()))
    // In a low window, the focus can jump right past the end to what follows it.
    for (const element of [end.current, hint.current?.nextElementSibling]) if (element) observer.observe(element)
    return () => observer.disconnect()
  }, [])

  return (
    <>
      <div className="hla-scroll" role="group" aria-label={label} tabIndex={0}>
        {children}
        <div ref={end} />
      </div>
      <div ref={hint} className="hla-more">
        {hasMore && t('moreBelow')}
      </div>
    </>
  )
}
