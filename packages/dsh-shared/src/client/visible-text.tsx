import { Fragment, memo, type ReactNode } from 'react'
import { ELEMENT_COST, PAGE_BUDGET, textCost } from './cost.ts'
import { revealHidden } from './hidden-characters.ts'
import { usePaging } from './paging.tsx'
import { type Range, rightToLeftRuns } from './right-to-left.ts'

export interface Emphasis {
  range: Range
  /** `word` stands out, `blank` draws its spaces and tabs, and `changed-blank` does both. */
  style: 'word' | 'blank' | 'changed-blank'
}

export interface Colour {
  range: Range
  token: 'keyword' | 'string' | 'comment' | 'constant' | 'name'
}

interface Props {
  text: string
  /** A `name` is a path or the like, in which a tab or a line break is hidden too. */
  kind: 'prose' | 'code' | 'command' | 'name'
  /** In order, and apart. */
  marks?: readonly Emphasis[]
  /** Likewise. A mark goes before a colour. */
  colours?: readonly Colour[]
}

/** Text from the model or a file, with nothing in it that the eye would miss. */
export const VisibleText = memo((props: Props) =>
  props.text.length * ELEMENT_COST > PAGE_BUDGET ? <PagedText {...props} /> : <>{draw(props)}</>,
)

function PagedText(props: Props) {
  const { shown, more } = usePaging(props.text, textCost, 'moreCharacters')
  return (
    <>
      {draw({ ...props, text: props.text.slice(0, shown) })}
      {more}
    </>
  )
}

function draw({ text, kind, marks = [], colours = [] }: Props): ReactNode {
  const plain = ([start, end]: Range) =>
    revealHidden(text.slice(start, end), kind === 'name').map((part, index) =>
      index % 2 ? <mark key={index}>{part}</mark> : part,
    )
  const coloured = (range: Range) =>
    weave(range, colours, plain, (inner, { token }) => <span className={`hl-token-${token}`}>{plain(inner)}</span>)
  const marked = (range: Range) =>
    weave(range, marks, coloured, (inner, { style }) => (
      <span className={`hl-${style}`}>{style === 'word' ? plain(inner) : blanks(text.slice(...inner))}</span>
    ))
  const runs = kind === 'prose' ? [] : rightToLeftRuns(text, kind === 'code' ? 'phrase' : 'word')
  const isolated = runs.map((range) => ({ range }))
  return weave([0, text.length], isolated, marked, (inner) => <bdi dir="rtl">{marked(inner)}</bdi>)
}

/** Draws the parts of a range that lie in one of `spans` with `inside`, and the rest with `outside`. */
function weave<Span extends { range: Range }>(
  [start, end]: Range,
  spans: readonly Span[],
  outside: (range: Range) => ReactNode,
  inside: (range: Range, span: Span) => ReactNode,
): ReactNode {
  if (!spans.length) return outside([start, end])
  const parts: ReactNode[] = []
  const add = (part: ReactNode) => parts.push(<Fragment key={parts.length}>{part}</Fragment>)
  let next = start
  for (const span of spans) {
    const [from, to] = [Math.max(span.range[0], next), Math.min(span.range[1], end)]
    if (from >= to) continue
    if (next < from) add(outside([next, from]))
    add(inside([from, (next = to)], span))
  }
  if (next < end) add(outside([next, end]))
  return parts
}

/** The dots and arrows are backgrounds, so that copied text stays as it is. */
const blanks = (text: string) =>
  text.match(/\t| +/g)?.map((run, index) => (
    <span key={index} className={run === '\t' ? 'hl-tab' : 'hl-spaces'}>
      {run}
    </span>
  ))
