import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

const PAUSE_MS = Number(process.env.PAUSE_MS ?? 60)
const ROUNDS_TIMES = Number(process.env.ROUNDS_TIMES ?? 1)

/** Lets work that a call deferred finish, as it does while a model thinks, so that it slows no other contender. */
export async function pause(): Promise<void> {
  await setImmediate()
  // Short naps, so that one long stretch of deferred work cannot use up the whole pause.
  for (let slept = 0; slept < PAUSE_MS; slept += 5) await sleep(5)
}

export async function timed(task: () => unknown): Promise<number> {
  const start = performance.now()
  await task()
  return performance.now() - start
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** Prepares one run, untimed, and returns the part to time. */
export type Contender = (round: number) => Promise<() => unknown> | (() => unknown)

const WARM_UP_ROUNDS = 3

/**
 * Median milliseconds for each contender. They take turns in a shuffled order: in a fixed one,
 * the garbage collector falls into step and bills the same contender every round.
 */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender>(contenders).map(([name, prepare]) => ({
    name,
    prepare,
    times: [] as number[],
  }))
  const random = xoroshiro128plus(1)
  for (let round = 0; round < WARM_UP_ROUNDS + rounds * ROUNDS_TIMES; round++) {
    for (const waiting = [...entries]; waiting.length;) {
      const { prepare, times } = waiting.splice(uniformInt(random, 0, waiting.length - 1), 1)[0]!
      const task = await prepare(round)
      await pause()
      const time = await timed(task)
      if (round >= WARM_UP_ROUNDS) times.push(time)
    }
  }
  await pause()
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>
}
