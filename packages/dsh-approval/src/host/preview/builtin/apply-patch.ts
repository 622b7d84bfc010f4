import { rewriteAsLf } from './line-endings.ts'
import { parsePatch, type PatchHunk, trim, trimEnd } from './patch-syntax.ts'
import { ToolRefusal } from './refusal.ts'
import type { RehearsedFile, Rehearsal } from './rehearsal.ts'

const LOOKALIKES: [RegExp, string][] = [
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[\u2018-\u201b]/g, "'"],
  [/[\u201c-\u201f]/g, '"'],
  [/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, ' '],
]

/** From strict to lax. A looser match counts only if there is no stricter one further down. */
const SPELLINGS: ((line: string) => string)[] = [
  (line) => line,
  trimEnd,
  trim,
  (line) => LOOKALIKES.reduce((text, [fancy, plain]) => text.replaceAll(fancy, plain), trim(line)),
]

export async function applyPatch(files: Rehearsal, patch: string): Promise<void> {
  for (const operation of parsePatch(patch)) {
    const file = await files.open(operation.path, operation.verb === 'Add' ? 'write' : 'edit')
    if (operation.verb === 'Add') file.after = operation.content
    else if (operation.verb === 'Delete') remove(file)
    else {
      const after = rewriteAsLf(file, (before) => applyHunks(before, operation.hunks, file.path))
      const destination = operation.moveTo === undefined ? file : await files.open(operation.moveTo, 'write')
      if (operation.moveTo !== undefined) {
        if (destination === file) throw new ToolRefusal(`${file.path} cannot be moved onto itself.`)
        remove(file)
      }
      destination.after = after
    }
  }
}

function remove(file: RehearsedFile): void {
  file.after = null
  file.obstacle = undefined
}

function applyHunks(text: string, hunks: PatchHunk[], path: string): string {
  const lines = text ? text.replace(/\n$/, '').split('\n') : []
  let cursor = 0

  function find(wanted: string[], isAtEnd = false): number | undefined {
    if (!wanted.length) return cursor
    const last = lines.length - wanted.length
    for (const spell of SPELLINGS) {
      const spelled = wanted.map(spell)
      for (let start = isAtEnd ? Math.max(last, 0) : cursor; start <= last; start++) {
        if (spelled.every((line, offset) => line === spell(lines[start + offset]!))) return start
      }
    }
    return undefined
  }

  function place(hunk: PatchHunk): { start: number; end: number; added: string[] } {
    if (!hunk.old.length) {
      const end = lines.length - Number(lines.at(-1) === '')
      return { start: end, end, added: hunk.new }
    }
    // A blank line that ends the hunk may be no more than a gap in the patch.
    const unpadded = (side: string[]) => (side.at(-1) === '' ? side.slice(0, -1) : side)
    for (const { old, new: added } of [hunk, { old: unpadded(hunk.old), new: unpadded(hunk.new) }]) {
      const start = find(old, hunk.isAtEnd)
      if (start !== undefined) return { start, end: (cursor = start + old.length), added }
    }
    throw mismatch(hunk.old[0]!)
  }

  const mismatch = (line: string) => new ToolRefusal(`The hunk at ${JSON.stringify(line)} does not match ${path}.`)
  const splices = hunks.map((hunk) => {
    if (hunk.landmark !== undefined) {
      const found = find([hunk.landmark])
      if (found === undefined) throw mismatch(hunk.landmark)
      cursor = found + 1
    }
    return place(hunk)
  })
  const result = splices
    .toSorted((a, b) => a.start - b.start)
    .reduceRight((all, { start, end, added }) => all.slice(0, start).concat(added, all.slice(end)), lines)
  return result.join('\n') + (result.at(-1) ? '\n' : '')
}
