import { useCallback, useMemo, useRef, useState } from 'react'
import { type DiffFile, keyOf } from './model.ts'

/**
 * `files`, with each pending one in its place once it is fetched. When a pending file is handed in anew it is to be
 * fetched again, and until then it stays as it was, so that the view does not jump.
 */
export function useFetchedFiles<File extends DiffFile>(
  files: readonly File[],
  loadFile: ((file: File) => Promise<File>) | undefined,
): { wholeFiles: readonly File[]; fetchFile: (file: DiffFile) => Promise<void> } {
  const [fetched, setFetched] = useState<ReadonlyMap<string, File>>(new Map())
  const latest = useRef(new Map<string, DiffFile>())
  const fetchFile = useCallback(
    async (file: DiffFile) => {
      const key = keyOf(file)
      latest.current.set(key, file)
      const whole = { ...file, ...(await loadFile?.(file as File)), isPending: false } as File
      if (latest.current.get(key) === file) setFetched((others) => new Map(others).set(key, whole))
    },
    [loadFile],
  )
  const wholeFiles = useMemo(
    () => files.map((file) => (file.isPending && fetched.get(keyOf(file))) || file),
    [files, fetched],
  )
  return { wholeFiles, fetchFile }
}
