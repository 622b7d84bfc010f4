import type { Call } from '../call.ts'
import { HashlineError } from '../errors.ts'
import type { OpenFile } from '../workspace/open-file.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** Files are locked and saved together, which is quicker, but a batch is all in memory and may not be needed. */
const MAX_BATCH_FILES = 50
const MAX_BATCH_BYTES = 2 * 1024 * 1024

/** Lends each file in turn, or says why it cannot be used, until `visit` returns false. */
export async function visitFiles(
  workspace: Workspace,
  call: Call,
  paths: readonly string[],
  visit: (path: string, file: OpenFile | HashlineError) => boolean,
): Promise<void> {
  for (let next = 0, isGoing = true; next < paths.length && isGoing;) {
    const batch = new Map<string, HashlineError | undefined>()
    for (let bytes = 0; next < paths.length && batch.size < MAX_BATCH_FILES && bytes < MAX_BATCH_BYTES;) {
      const path = paths[next++]!
      try {
        bytes += (await (await call.fs.resolve(path)).stat())?.size ?? 0
        batch.set(path, undefined)
      } catch (error) {
        if (!(error instanceof HashlineError)) throw error
        batch.set(path, error)
      }
    }
    const reachable = [...batch.keys()].filter((path) => !batch.get(path))
    isGoing = await workspace.withFiles(reachable, call, (files) =>
      batch.entries().every(([path, error]) => visit(path, error ?? files.get(path)!.problem ?? files.get(path)!)),
    )
  }
}
