// Runs a program as if this process were not in between.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { createInterface } from 'node:readline'
import { messageOf, warn } from '../streams.ts'

const IS_WINDOWS = process.platform === 'win32'
const RELAYED: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2']
/** Those that can be raised again without leaving a core dump of this process. */
const RAISED: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2', 'SIGPIPE', 'SIGKILL']
/** As a shell has them. */
const STATUS = { notExecutable: 126, notFound: 127, signalled: 128 }

/** An exit status, or the signal that ended a program. */
export type Ending = number | NodeJS.Signals

/** From here on this process outlives the signals that it passes on, so that it can record what the program did. */
export async function runChild([program, ...args]: string[], env: NodeJS.ProcessEnv): Promise<Ending> {
  const witness = await startWitness()
  for (const signal of RELAYED) process.on(signal, () => void relay(signal))
  async function relay(signal: NodeJS.Signals): Promise<void> {
    if (!(await witness.heard(signal))) child?.kill(signal)
  }
  let child: ChildProcess | undefined
  try {
    child = spawn(program!, args, { stdio: 'inherit', env })
    const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals]
    return status ?? signal
  } catch (error) {
    const isMissing = !program || (error as NodeJS.ErrnoException).code === 'ENOENT'
    warn(`cannot run "${program}": ${isMissing ? 'there is no such program' : messageOf(error)}.`)
    return isMissing ? STATUS.notFound : STATUS.notExecutable
  } finally {
    witness.dismiss()
  }
}

/** A shell stops a loop or a script on Ctrl-C only if its command died of the signal. */
export function endLike(ending: Ending): void {
  if (typeof ending === 'number') return void (process.exitCode = ending)
  process.exitCode = STATUS.signalled + constants.signals[ending]
  if (IS_WINDOWS || !RAISED.includes(ending)) return
  // Node ignores SIGPIPE. Removing a signal's last listener gives it the system's default.
  if (ending !== 'SIGKILL') process.on(ending, () => {}).removeAllListeners(ending)
  process.kill(process.pid, ending)
}

interface Witness {
  /** Whether the whole process group got this signal. */
  heard(signal: NodeJS.Signals): Promise<boolean>
  dismiss(): void
}

/**
 * Ctrl-C goes to the whole process group, the program included, and many programs take a second one for an order to
 * quit at once. Node does not tell where a signal was aimed, so an idle shell in the same group names those that it gets.
 */
async function startWitness(): Promise<Witness> {
  // A Windows console signals all of its processes.
  if (IS_WINDOWS) return { heard: async () => true, dismiss() {} }
  const traps = RELAYED.map((signal) => `trap 'echo ${signal}; woken=1' ${signal.slice(3)}`)
  // It answers each line with an empty one, after the names of the signals that came before.
  const script = [...traps, 'while read -r _ && echo || [ "$woken" ]; do woken=; done'].join('\n')
  const shell = spawn('/bin/sh', ['-c', script], { stdio: ['pipe', 'pipe', 'ignore'], env: {} }).on('error', () => {})
  if (!shell.pid) return { heard: async () => false, dismiss() {} }
  shell.stdin.on('error', () => {})
  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]()
  const signals = new Set<string>()
  async function ask(signal = ''): Promise<boolean> {
    shell.stdin.write('\n')
    for (let line; (line = (await lines.next()).value as string | undefined);) signals.add(line)
    return signals.delete(signal)
  }
  // Its traps are set once it has answered.
  let last = ask()
  await last
  return { heard: (signal) => (last = last.then(() => ask(signal))), dismiss: () => shell.stdin.end() }
}
