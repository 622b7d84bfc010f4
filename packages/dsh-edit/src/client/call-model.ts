import type { DiffFile } from '@hashline/dsh-shared/client'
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
  /** Undefined where no card was kept, as inside `run_code`. Empty if nothing was written. */
  files?: DiffFile[]
  moreFiles?: number
  found?: Card['found']
  opened?: string[]
  warnings: string[]
  /** What the model was sent. */
  output: string
}

interface RowArguments {
  path?: unknown
  paths?: unknown
  file_path?: unknown
  pattern?: unknown
  edits?: unknown
}

export function toCallModel({ argsRaw, call, content, isError, meta }: CallBlock = {}): CallModel {
  const args = parse(argsRaw ?? call?.argsRaw)
  const edits = Array.isArray(args.edits) ? (args.edits as (RowArguments | null)[]) : []
  const paths = [args.path ?? args.file_path, args.paths, ...edits.map((edit) => edit?.path)].flat().filter(isText)
  const {
    diffs,
    files = diffs && fromHostDiffs(diffs),
    moreFiles,
    found,
    opened,
    warnings = [],
  } = (!isError && meta) || {}
  return {
    state: isError ? 'error' : content ? 'ok' : 'running',
    paths: [...new Set(paths)],
    pattern: isText(args.pattern) ? args.pattern : undefined,
    files,
    moreFiles,
    found,
    opened,
    warnings,
    output: content?.map(({ text }) => text).join('\n') ?? '',
  }
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''

function parse(argsRaw = ''): RowArguments {
  try {
    return (JSON.parse(argsRaw) as RowArguments | null) ?? {}
  } catch {
    // The model is still writing them.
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
