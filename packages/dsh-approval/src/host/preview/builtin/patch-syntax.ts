// The patch format of `apply_patch`, as DSH reads it from 0.2.3 on.

import { ToolRefusal } from './refusal.ts'

export interface PatchHunk {
  /** The text after `@@`: a line to find first. */
  landmark?: string
  old: string[]
  new: string[]
  isAtEnd?: boolean
}

export type PatchOperation =
  | { verb: 'Add'; path: string; content: string }
  | { verb: 'Delete'; path: string }
  | { verb: 'Update'; path: string; moveTo?: string; hunks: PatchHunk[] }

const HEADER = /^\*\*\* (Add|Delete|Update) File: (.*)$/s
const END = '*** End Patch'
const MOVE = '*** Move to: '

// By Unicode's idea of white space, which unlike JavaScript's has U+0085 and lacks the BOM.
export const trimEnd = (text: string): string => text.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, '')
export const trim = (text: string): string => trimEnd(text.replace(/^\p{White_Space}+/u, ''))

const malformed = (cause: string) => new ToolRefusal(`The patch is malformed: ${cause}.`)

export function parsePatch(patch: string): PatchOperation[] {
  const sections: { verb: string; path: string; lines: string[] }[] = []
  const body = bodyOf(patch)
  for (const [index, line] of body.entries()) {
    const section = sections.at(-1)
    // In an update, an indented marker is a line of context.
    const marker = section?.verb === 'Update' ? trimEnd(line) : trim(line)
    if (marker === END && !body.slice(index + 1).some(trim)) break
    const [, verb, path = ''] = HEADER.exec(marker) ?? []
    if (verb) sections.push({ verb, path, lines: [] })
    else if (section) section.lines.push(line)
    else throw malformed('it does not start with a file')
  }
  return sections.map(({ verb, path, lines }): PatchOperation => {
    if (verb === 'Update') return { verb, path, ...parseUpdate(path, lines) }
    if (verb === 'Delete' && !lines.length) return { verb, path }
    if (verb === 'Delete' || lines.some((line) => line[0] !== '+')) throw malformed(`${path} has a stray line`)
    return { verb: 'Add', path, content: lines.map((line) => `${line.slice(1)}\n`).join('') }
  })
}

function bodyOf(patch: string): string[] {
  const all = trim(patch).split(/\r{0,2}\n/)
  const isHeredoc = /^<<(['"]?)EOF\1$/.test(all[0]!) && all.at(-1)!.endsWith('EOF')
  const [first = '', ...rest] = isHeredoc ? all.slice(1, -1) : all
  if (trim(first) !== '*** Begin Patch' || trim(rest.pop() ?? '') !== END) {
    throw malformed(`it must run from "*** Begin Patch" to "${END}"`)
  }
  return rest
}

function parseUpdate(path: string, lines: string[]): { moveTo?: string; hunks: PatchHunk[] } {
  const hunks: PatchHunk[] = []
  let moveTo: string | undefined
  for (const line of lines) {
    const marker = trimEnd(line)
    const last = hunks.at(-1)
    if (/^@@( |$)/.test(marker)) {
      hunks.push({ landmark: marker.slice(3) || undefined, old: [], new: [] })
    } else if (last?.isAtEnd) {
      if (marker) throw malformed(`${path} goes on after its end`)
    } else if (!last && moveTo === undefined && marker.startsWith(MOVE)) {
      moveTo = marker.slice(MOVE.length)
    } else if (marker === '*** End of File') {
      if (last) last.isAtEnd = true
    } else {
      if (/^[^ +-]/.test(line)) throw malformed(`${path} has a stray line`)
      const hunk = last ?? (hunks[0] = { old: [], new: [] })
      if (line[0] !== '+') hunk.old.push(line.slice(1))
      if (line[0] !== '-') hunk.new.push(line.slice(1))
    }
  }
  if (!hunks.length || hunks.some((hunk) => !hunk.old.length && !hunk.new.length)) {
    throw malformed(`${path} has an empty hunk`)
  }
  return { moveTo, hunks }
}
