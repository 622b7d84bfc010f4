import {
  type Context,
  ESCALATION_ARGUMENTS,
  type Execution,
  namedArguments,
  omit,
  workingFolder,
} from '@hashline/dsh-shared/host'
import { unlessAborted } from './abort.ts'
import { shownPath } from './files.ts'
import { callFingerprint } from './fingerprint.ts'
import { changesOf, isFileEdit } from './preview/changes.ts'
import type { PreviewedFile } from './preview/previewed-file.ts'
import { quote, shorten } from './wording.ts'

const ANCHORED_EDITORS = ['hashline_edit', 'replace', 'undo_last_replace']
const TIMEOUT_MS = 5000
const MAX_NAMED_FILES = 3

/** What is known of a call. A part that could not be worked out is absent. */
export interface CallFacts {
  /** The tool and what it acts on, such as `write "a.txt"`. */
  name: string
  fingerprint?: string
  /** Empty for a tool that is no file editor. */
  files?: PreviewedFile[]
}

/** Whether the call is to a tool that writes files, DSH's or Hashline's. */
export const editsFiles = (exec: Execution): boolean => isFileEdit(exec) || ANCHORED_EDITORS.includes(exec.name)

/** Never rejects, and gives up on a slow file system. */
export async function factsOf(ctx: Context, exec: Execution): Promise<CallFacts> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS)
  const attempt = <Value>(work: Promise<Value>) =>
    unlessAborted(
      work.catch(() => undefined),
      timeout,
      undefined,
    )
  const [fingerprint, files, folder] = await Promise.all([
    attempt(callFingerprint(ctx, exec)),
    editsFiles(exec) ? attempt(changesOf(ctx, exec).then((changes) => changes?.files)) : [],
    attempt(workingFolder(ctx, exec)),
  ])
  const paths = [...new Set(files?.map(({ path, oldPath }) => shownPath(oldPath ?? path, folder)))]
  return { name: `${exec.name} ${subjectOf(exec, paths)}`, fingerprint, files }
}

/** The call's name from its arguments alone. */
export const plainName = (exec: Execution): string => `${exec.name} ${subjectOf(exec, [])}`

function subjectOf(exec: Execution, paths: string[]): string {
  const more = paths.length - MAX_NAMED_FILES
  if (paths.length) return paths.slice(0, MAX_NAMED_FILES).map(quote).join(', ') + (more > 0 ? ` and ${more} more` : '')
  const args = omit(namedArguments(exec.arguments), ESCALATION_ARGUMENTS)
  const subject = [args.file_path, args.path, args.command].find((value) => typeof value === 'string')
  return subject === undefined ? shorten(JSON.stringify(args)) : quote(subject)
}
