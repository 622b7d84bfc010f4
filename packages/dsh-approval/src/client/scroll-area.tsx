import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslate } from './translate.ts'

/** Says when there is more below, since a scrollbar can be hidden and blank lines look like the end. */
export function ScrollArea({ label, children }: { label: string; children: ReactNode }) {
  const t = useTranslate()
  const end = useRef<HTMLDivElement>(null)
  const [hasMore, setHasMore] = useState(false)

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setHasMore(!entries.at(-1)?.isIntersecting))
    if (end.current) observer.observe(end.current)
    return () => observer.disconnect()
  }, [])

  return (
    <>
      <div className="hla-scroll" role="group" aria-label={label} tabIndex={0}>
        {children}
        <div ref={end} />
      </div>
      <div className="hla-more">{hasMore && t('moreBelow')}</div>
    </>
  )
}
