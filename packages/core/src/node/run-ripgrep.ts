import { HashlineError } from '../errors.ts'

export interface Ripgrep {
  /** The program's path. */
  binary: string
  /** Where relative paths start. */
  cwd: string
}

const MAX_COMPLAINT_CHARACTERS = 100_000
/** A path that it could not open or list. */
const UNREADABLE = /^(?:rg: )?(.+?): (?:IO error for operation on .*: )?[^:]*\(os error \d+\)$/gm

/** Yields ripgrep's output in records that end in `separator`, and adds to `unreadable` what it could not read. */
export async function* runRipgrep(
  { binary, cwd, signal }: Ripgrep & { signal?: AbortSignal },
  args: readonly string[],
  unreadable: Set<string>,
  separator = '\n',
): AsyncIterable<string> {
  // Loaded late, so that commands that do not search start sooner.
  const { spawn } = await import('node:child_process')
  signal?.throwIfAborted()
  const flags = ['--no-config', '--no-ignore-messages', '--null', ...args]
  const child = spawn(binary, flags, { cwd, signal, stdio: ['ignore', 'pipe', 'pipe'] })
  let complaint = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (complaint.length < MAX_COMPLAINT_CHARACTERS) complaint += text
  })
  const ended = new Promise<Error | number | null>((resolve) => child.on('error', resolve).once('close', resolve))
  try {
    // Not readline, which also ends a line at U+2028.
    let partial = ''
    for await (const chunk of child.stdout.setEncoding('utf8') as AsyncIterable<string>) {
      const records = (partial + chunk).split(separator)
      partial = records.pop()!
      yield* records
    }
    const status = await ended
    signal?.throwIfAborted()
    if (typeof status !== 'number' || status > 2) {
      const cause = status instanceof Error ? status.message : 'it was stopped, perhaps for lack of memory'
      throw new HashlineError('E_ACCESS', `ripgrep failed: ${cause}. Narrow the search.`)
    }
    const paths = Array.from(complaint.matchAll(UNREADABLE), ([, path]) => path!)
    for (const path of paths) unreadable.add(path)
    if (status !== 2 || paths.length) return
    throw new HashlineError(/regex|pattern/.test(complaint) ? 'E_BAD_SHAPE' : 'E_ACCESS', complaint.slice(0, 30_000))
  } finally {
    child.kill()
  }
}
