import { createEditor } from '@hashline/core'
import type { FunctionFinder, ParsedFunction } from './functions.ts'
import { judge, type Verdict } from './judge.ts'
import { oneFile } from './one-file.ts'
import type { FileRevision } from './revisions.ts'

/** Reads all of a file, changes it outside, reads it again, and judges where each anchor went. */
export async function replay(
  { path, before, after }: FileRevision,
  functionsOf: FunctionFinder,
): Promise<Verdict | undefined> {
  const [oldFunctions, newFunctions] = [functionsOf(path, before), functionsOf(path, after)]
  if (!oldFunctions || !newFunctions) return undefined
  const fs = oneFile()
  const editor = createEditor()
  async function readWhole(text: string, functions: ParsedFunction[]) {
    fs.bytes = Buffer.from(text)
    const lines = text.replace(/\n$/, '').split('\n')
    const anchors: string[] = []
    while (anchors.length < lines.length) {
      const { rows } = await editor.read({ path, offset: anchors.length + 1 }, { fs, agent: 'agent' })
      anchors.push(...rows.map(({ anchor }) => anchor))
    }
    return { lines, anchors, functions }
  }
  const [older, newer] = [await readWhole(before, oldFunctions), await readWhole(after, newFunctions)]
  const newLines = new Map(newer.anchors.map((anchor, line) => [anchor, line]))
  return judge(older, newer, (line) => newLines.get(older.anchors[line]!))
}
