// The calls that are under way in a folder, and which of them owns what changed.
import { uptime } from 'node:os'
import {
  type ChangeNote,
  type ChangeSet,
  type FileChange,
  type FileSide,
  foldersAbove,
  isWithin,
  newChangeId,
} from '@hashline/core'
import { readText } from '@hashline/core/node'
import { bytesAt, statOf } from './disk.ts'

/** A call with no process to ask is given up after this long, since a hook is not told of one that was denied. */
const MAX_SILENCE_MS = 15 * 60_000
/** The clock that stamps files lags by up to a tick. */
export const CLOCK_SLACK_MS = 20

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
  /** Hashline's edits in this folder that have no turn become this call's, if their author starts with one of these. */
  adopts?: string[]
  /** For `end`: what the host knows of the call, to be stored with it. */
  notes?: ChangeNote[]
  /** A process that lives as long as the call. */
  pid?: number
  /** For `end`, where a host tells of a wait for approval only afterwards: what is older than this time is nobody's. */
  ranFrom?: number
}

/** Stored with the folder's snapshot, since a call may end in another process. */
export interface RunningCall {
  call: RecordedCall
  /** The recorded folder. */
  root: string
  startedAt: number
  /** Where its `pid` has a meaning. */
  scope: string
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

/** A process id means another process after a restart, and in a container or a sandbox. Only Linux tells those apart. */
export const processScope = (): string =>
  readText('/proc/sys/kernel/random/boot_id') + Buffer.from(bytesAt('/proc/self/ns/pid', 'link') ?? []).toString()

export function isAlive({ call: { pid }, startedAt, scope }: RunningCall): boolean {
  if (startedAt < Date.now() - 1000 * uptime() - MAX_SILENCE_MS) return false
  if (pid === undefined || scope !== processScope()) return Date.now() - startedAt < MAX_SILENCE_MS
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

/** Whether a file's timestamps show that it had changed before the call began to run. */
export function predates({ call: { ranFrom }, startedAt }: RunningCall, { before, after }: FileChange): boolean {
  if (ranFrom === undefined) return false
  const own = after && statOf(after.path)?.ctimeMs
  if (own && own >= startedAt - CLOCK_SLACK_MS) return own < ranFrom
  // A deletion leaves its time on a folder, and so does a file that moved with its folder.
  const times = foldersAbove((after ?? before)!.path).flatMap((folder) => statOf(folder)?.ctimeMs ?? [])
  return (after ? times : times.slice(0, 1)).every((time) => time < ranFrom)
}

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
