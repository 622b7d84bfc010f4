// The calls that are under way in a folder, and which of them owns what changed.
import { type ChangeNote, type ChangeSet, type FileChange, type FileSide, newChangeId } from '@hashline/core'
import { isWithin } from './disk.ts'

/** A call with no process to ask is given up after this long, since a hook is not told of one that was denied. */
const MAX_SILENCE_MS = 15 * 60_000

/** A call of an agent's tool, or a command. Its ids must be unique across the store. */
export interface RecordedCall {
  id: string
  /** Its working folder. What is recorded is the repository that holds it. */
  folder: string
  author: string
  /** For a person: the tool's name, or the command line. */
  label: string
  /** Default: the call's id. */
  turn?: string
  /** Default: the turn. */
  conversation?: string
  /** For a file tool: the only files that it can write, ignored or not. The folder is then not scanned. */
  paths?: string[]
  /** Hashline's edits that have no turn become this call's, if their author starts with one of these. */
  adopts?: string[]
  /** For `end`: what the host knows of the call, to be stored with it. */
  notes?: ChangeNote[]
  /** A process that lives as long as the call. */
  pid?: number
}

/** Stored with the folder's snapshot, since a call may end in another process. */
export interface RunningCall {
  call: RecordedCall
  /** The recorded folder. */
  root: string
  startedAt: number
  /** The end of the log when it began. */
  since: number
  /** While it waits for approval, it owns nothing. */
  isPaused?: boolean
  /** For a file tool: what was at each of its paths when it began. */
  sides?: Record<string, FileSide | null>
  notes: ChangeNote[]
}

export const turnOf = ({ turn, id }: RecordedCall): string => turn ?? id
export const conversationOf = (call: RecordedCall): string => call.conversation ?? turnOf(call)

export function isAlive({ call: { pid }, startedAt }: RunningCall): boolean {
  if (pid === undefined) return Date.now() - startedAt < MAX_SILENCE_MS
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

export const idsOf = (call: RecordedCall) => ({
  turn: turnOf(call),
  conversation: conversationOf(call),
  callId: call.id,
})

export const changeBy = (call: RecordedCall, files: FileChange[]): ChangeSet => ({
  id: newChangeId(),
  kind: 'command',
  author: call.author,
  time: Date.now(),
  label: call.label,
  ...idsOf(call),
  files,
})

export function addNote(notes: ChangeNote[], code: ChangeNote['code'], message: string): void {
  if (!notes.some((note) => note.message === message)) notes.push({ code, message })
}

/**
 * Whose a change at these paths is, if it was made while `running` ran. With two conversations at work it is nobody's.
 * The calls that may have lost a change of their own are told so.
 */
export function ownerOf(
  paths: readonly string[],
  running: readonly RunningCall[],
  ending: RunningCall | undefined,
): RunningCall | undefined {
  const able = running.filter(
    ({ isPaused, sides, root }) =>
      !isPaused && paths.some((path) => (sides ? Object.hasOwn(sides, path) : isWithin(path, root))),
  )
  if (new Set(able.map(({ call }) => conversationOf(call))).size <= 1) {
    return ending && able.includes(ending) ? ending : able.at(-1)
  }
  const fileTool = able.findLast(({ sides }) => sides)
  for (const { notes } of able.filter((other) => other !== fileTool)) addNote(notes, 'overlap', OVERLAP)
  return fileTool
}

const OVERLAP =
  'Another conversation was at work in this folder at the same time. What changed meanwhile is listed apart.'
