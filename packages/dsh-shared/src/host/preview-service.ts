import type { FileDiff } from '@hashline/core'
import type { Execution } from './tools.ts'

/** `hashlinePreview`, which the edit plugin provides and the approval plugin uses. */
export interface PreviewService {
  /** What the call would change, or undefined if it would be refused. If it then runs, it writes this or nothing. */
  preview(exec: Execution): Promise<FileDiff | undefined>
}
