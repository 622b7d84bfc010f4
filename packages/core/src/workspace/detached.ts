import type { TableData } from '../anchors/table-data.ts'
import { AnchorTable } from '../anchors/table.ts'
import type { Call } from '../call.ts'
import type { FileHandle } from '../ports.ts'
import { createMemoryStore } from '../state/memory-store.ts'
import type { Text } from '../text/text.ts'
import { OpenFile } from './open-file.ts'
import { Records } from './records.ts'

/** A text that is in no file, held as if it were. It can be planned on and shown, but never reaches a disk. */
export function openDetached(name: string, text: Text, salt: number, anchors: TableData): OpenFile {
  const records = new Records(createMemoryStore(), () => salt)
  const call = { fs: {}, agent: name, dryRun: true } as Call
  const file = new OpenFile(name, { key: name } as FileHandle, records.blankFile(name), records.blankAgent(name), call)
  file.state.adopt(text)
  file.state.anchors = new AnchorTable(anchors)
  return file
}
