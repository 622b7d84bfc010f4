// Writes a total as `git diff --binary` would. Text has one character for each byte until the end, so that a file in any
// encoding comes through.
import { hash } from 'node:crypto'
import { relative, sep } from 'node:path'
import { deflateSync } from 'node:zlib'
import { ByteLines, diffBytes, type FileSide, type Hunk, isBinary, isWithin, pathOf, sidesOf } from '@hashline/core'
import type { SqliteChanges } from '@hashline/store'
import { byPath } from './files.ts'
import { lineagesOf, relatedTo, type Selected } from './selection.ts'
import { notKept, type OpenPart, partsOf, Texts } from './total.ts'

const CONTEXT_LINES = 3
const BASE_85 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~'
const BINARY_LINE_BYTES = 52
const NOTHING = new Uint8Array()

export interface GitPatch {
  patch: Uint8Array
  /** The folder that its paths start from. */
  root: string
  /** What is missing from it. */
  notes: string[]
}

export async function patchOf(log: SqliteChanges, selected: Selected, root: string): Promise<GitPatch> {
  const notes = selected.notes.map(({ message }) => message)
  const sections: (OpenPart & { text: string })[] = []
  for (const lineage of lineagesOf(selected, await relatedTo(log, selected)).filter(({ isFolder }) => !isFolder)) {
    const texts = new Texts(log)
    for (const closed of await partsOf(lineage, texts)) {
      const part = await texts.open(closed)
      if (!part.old || !part.now) notes.push(notKept(part))
      else if (!sidesOf(part).every(({ path }) => isWithin(path, root)))
        notes.push(`${pathOf(part)} is outside ${root}.`)
      else {
        const text = sectionsOf(part, root)
        if (!text) notes.push(`${pathOf(part)} only changed permissions that a diff cannot hold.`)
        sections.push({ ...part, old: undefined, now: undefined, text })
      }
    }
  }
  return {
    patch: Buffer.from(
      sections
        .sort(byPath)
        .map(({ text }) => text)
        .join(''),
      'latin1',
    ),
    root,
    notes,
  }
}

const latin1 = ({ buffer, byteOffset, length }: Uint8Array) =>
  Buffer.from(buffer, byteOffset, length).toString('latin1')

const modeOf = ({ type, mode = 0 }: FileSide) => (type === 'link' ? '120000' : mode & 0o100 ? '100755' : '100644')

const blobId = (side: FileSide | undefined, bytes: Uint8Array) =>
  side ? hash('sha1', Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes])) : '0'.repeat(40)

function quote(name: string): string {
  const escape = (character: string) =>
    '"\\'.includes(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`
  const escaped = latin1(Buffer.from(name)).replaceAll(/[^ -~\x80-\xff]|["\\]/g, escape)
  return escaped.includes('\\') ? `"${escaped}"` : escaped
}

function sectionsOf(part: OpenPart, root: string): string {
  const { before, after, old = NOTHING, now = NOTHING } = part
  if (before && after && before.type !== after.type) {
    return (
      sectionsOf({ ...part, after: undefined, now: NOTHING }, root) +
      sectionsOf({ ...part, before: undefined, old: NOTHING }, root)
    )
  }
  const [from, to] = [before ?? after!, after ?? before!].map(({ path }) =>
    relative(root, path).replaceAll(sep, '/'),
  ) as [string, string]
  const isRemoded = before?.mode !== undefined && after?.mode !== undefined && modeOf(before) !== modeOf(after)
  const lines = [
    ...(before ? [] : [`new file mode ${modeOf(after!)}`]),
    ...(after ? [] : [`deleted file mode ${modeOf(before!)}`]),
    ...(isRemoded ? [`old mode ${modeOf(before)}`, `new mode ${modeOf(after)}`] : []),
    ...(from === to ? [] : [`rename from ${quote(from)}`, `rename to ${quote(to)}`]),
  ]
  if (before?.hash !== after?.hash) {
    const mode = before && after && !isRemoded ? ` ${modeOf(before)}` : ''
    lines.push(`index ${blobId(before, old)}..${blobId(after, now)}${mode}`)
  }
  if (!lines.length) return ''
  const header = [`diff --git ${quote(`a/${from}`)} ${quote(`b/${to}`)}`, ...lines].join('\n') + '\n'
  if (!Buffer.compare(old, now)) return header
  if (isBinary(old) || isBinary(now)) return `${header}GIT binary patch\n${literal(now)}${literal(old)}`
  // A tab tells where a name with spaces ends.
  const label = (side: FileSide | undefined, name: string) =>
    side ? quote(name) + (name.includes(' ') ? '\t' : '') : '/dev/null'
  const hunks = part.isText ? part.hunks : diffBytes(old, now)
  return `${header}--- ${label(before, `a/${from}`)}\n+++ ${label(after, `b/${to}`)}\n${unified(new ByteLines(old), new ByteLines(now), hunks)}`
}

function unified(old: ByteLines, now: ByteLines, hunks: readonly Hunk[]): string {
  const groups: Hunk[][] = []
  for (const [index, hunk] of hunks.entries()) {
    if (index && hunk.start - hunks[index - 1]!.end <= 2 * CONTEXT_LINES) groups.at(-1)!.push(hunk)
    else groups.push([hunk])
  }
  const marked = (mark: string, lines: ByteLines, start: number, end: number) =>
    latin1(lines.slice(start, end)).replaceAll(
      /[^\n]*\n|[^\n]+/g,
      (line) => mark + line + (line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n'),
    )
  const range = (start: number, end: number) => `${start < end ? start + 1 : start},${end - start}`
  const sections = groups.map((group) => {
    const [first, last] = [group[0]!, group.at(-1)!]
    const [above, below] = [Math.min(CONTEXT_LINES, first.start), Math.min(CONTEXT_LINES, old.count - last.end)]
    const body = group.map(
      ({ start, end, newStart, newEnd }, index) =>
        marked(' ', old, group[index - 1]?.end ?? start - above, start) +
        marked('-', old, start, end) +
        marked('+', now, newStart, newEnd),
    )
    const ranges = `-${range(first.start - above, last.end + below)} +${range(first.newStart - above, last.newEnd + below)}`
    return `@@ ${ranges} @@\n${body.join('')}${marked(' ', old, last.end, last.end + below)}`
  })
  return sections.join('')
}

/** Each line starts with a letter for its number of bytes: A to Z, then a to z. */
function literal(bytes: Uint8Array): string {
  const deflated = deflateSync(bytes)
  const padded = Buffer.concat([deflated, new Uint8Array(3)])
  const lines = [`literal ${bytes.length}`]
  for (let start = 0; start < deflated.length; start += BINARY_LINE_BYTES) {
    const count = Math.min(BINARY_LINE_BYTES, deflated.length - start)
    const characters = [BASE_85[9 + count]]
    for (let at = start; at < start + count; at += 4) {
      for (let power = 4; power >= 0; power--)
        characters.push(BASE_85[Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85])
    }
    lines.push(characters.join(''))
  }
  return `${lines.join('\n')}\n\n`
}
