import { useLayoutEffect, useMemo, useRef } from 'react'
import type { ChangedFile, DiffRequest } from '../protocol.ts'
import type { Host } from './services.ts'

/** What the diff view needs to fetch more of a diff. It keeps its identity while `diff` does. */
export function useDiffSource(host: Host, diff: DiffRequest, files: readonly ChangedFile[] | undefined) {
  const latest = useRef(files)
  useLayoutEffect(() => void (latest.current = files))
  return useMemo(() => {
    const fileAt = (path: string) => latest.current!.find((file) => file.path === path)!
    return {
      fileAt,
      loadFile: ({ partId }: ChangedFile) => host.call('file', { diff, partId }),
      loadLines: (path: string, start: number, end: number) =>
        host.call('lines', { diff, partId: fileAt(path).partId, start, end }),
    }
  }, [host, diff])
}
