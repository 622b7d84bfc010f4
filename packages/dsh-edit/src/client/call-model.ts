import type { DiffFile } from '@hashline/dsh-shared/client'
import { type CallArguments, CARD_MARK, isText, pathsNamedIn } from '../call-log.ts'
import type { Card, HostDiff } from '../cards.ts'

/** A call as the slot hands it over, while it is written, runs or has ended. Any field may be absent in some release. */
export interface CallBlock {
  argsRaw?: string
  call?: { argsRaw?: string } | null
  /** Only once it has ended. */
  content?: { text?: string }[]
  isError?: boolean
  meta?: Card | null
}

export interface CallModel {
  state: 'running' | 'ok' | 'error'
  /** The paths that the arguments name. */
  paths: string[]
  pattern?: string
  /** All that it asks for is outlines. */
  isOutline: boolean
  /** Undefined where no card was kept. Empty if nothing was written. */
  files?: DiffFile[]
  moreFiles?: number
  leftOut?: Card['leftOut']
  found?: Card['found']
  opened?: string[]
  warnings: string[]
  /** What the model was sent. */
  output: string
}

export function toCallModel({ argsRaw, call, content, isError, meta }: CallBlock = {}): CallModel {
  const args = parse<CallArguments>(argsRaw ?? call?.argsRaw)
  const paths = pathsNamedIn(args)
  const texts = content?.map(({ text = '' }) => text) ?? []
  const hasCardInText = texts.length > 1 && texts.at(-1)!.startsWith(CARD_MARK)
  const card = hasCardInText ? parse<Card>(texts.pop()!.slice(CARD_MARK.length)) : meta
  const { diffs, files = diffs && fromHostDiffs(diffs), warnings = [], ...rest } = (!isError && card) || {}
  // A path's own suffix goes before the call's options.
  const asksOutline = (path: string) => /:outline$/i.test(path) || (args.outline === true && !/:L?\d/.test(path))
  return {
    ...rest,
    state: isError ? 'error' : content ? 'ok' : 'running',
    paths,
    pattern: isText(args.pattern) ? args.pattern : undefined,
    isOutline: paths.length > 0 && paths.every(asksOutline),
    files,
    warnings,
    output: texts.join('\n'),
  }
}

function parse<Value>(json = ''): Partial<Value> {
  try {
    return (JSON.parse(json) as Value | null) ?? {}
  } catch {
    // The model is still writing it.
    return {}
  }
}

function fromHostDiffs(diffs: HostDiff[]): DiffFile[] {
  const linesOf = (text: string | null) => (text ?? '').split('\n').slice(0, -1)
  const hunks = diffs.map(({ oldText, newText }) => ({
    line: 1,
    removed: linesOf(oldText),
    added: linesOf(newText),
    above: [],
    below: [],
  }))
  const count = (side: 'added' | 'removed') => hunks.reduce((sum, hunk) => sum + hunk[side].length, 0)
  const whole = { status: 'modified', added: count('added'), removed: count('removed'), isUnnumbered: true } as const
  return diffs.slice(0, 1).map(({ path }) => ({ ...whole, path, hunks }))
}
