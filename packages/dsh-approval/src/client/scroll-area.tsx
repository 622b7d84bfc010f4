import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react'
import { useTranslate } from './translate.ts'

const HALF = 0.5

/** Says when there is more below, since a scrollbar can be hidden and blank lines look like the end. */
export function ScrollArea({ label, children }: { label: string; children: ReactNode }) {
  const t = useTranslate()
  const end = useRef<HTMLDivElement>(null)
  const [hasMore, setHasMore] = useState(false)

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setHasMore(!entries.at(-1)!.isIntersecting), {
      root: end.current!.parentElement,
    })
    observer.observe(end.current!)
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

/** Says that the buttons are below, where a low window or a notice has pushed them out of the card. */
export function AnswersHint({ answers }: { answers: RefObject<HTMLElement> }) {
  const t = useTranslate()
  const [isBelow, setBelow] = useState(false)

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setBelow(entries.at(-1)!.intersectionRatio < HALF), {
      threshold: HALF,
    })
    observer.observe(answers.current!.querySelector('button')!)
    return () => observer.disconnect()
  }, [answers])

  return <div className="hla-below">{isBelow && <span>{t('answersBelow')}</span>}</div>
}
