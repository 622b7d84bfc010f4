import { setImmediate } from 'node:timers/promises'
import { createEditor, HashlineError } from '@hashline/core'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { joinLines } from '../source.ts'
import { oneFile } from './one-file.ts'
import { hasRivalHistory } from './rival-history.ts'
import { boilerplate, type Line, type Random, realSource, type Scenario, SCENARIOS } from './scenarios.ts'

export interface Outcomes {
  /** Edits that were written anywhere but on their own line. */
  wrong: number
  /** Those of them that are right under another history, as short as the true one, that gives the same bytes. */
  undecidable: number
  /** Targets that the outside change left in the file. */
  survivors: number
  /** Survivors that were edited with no retry. */
  landed: number
}

const MARKER = 'EDITED'

export interface Setting {
  scenario: Scenario
  /** The lines to cut files from. Without them, the files are boilerplate. */
  source?: string[]
  /** Files have half to one and a half times this many lines. */
  lines: number
  trials: number
  seed: number
}

/** Each trial reads a repeated line, changes its file outside, perhaps reads a part again, and edits by the old anchor. */
export async function runTrials({ scenario, source, lines: size, trials, seed }: Setting): Promise<Outcomes> {
  const generator = xoroshiro128plus(seed)
  const random: Random = (min, max) => uniformInt(generator, min, max)
  const corpus = source ? realSource(source, random) : boilerplate(random)
  const tally = { wrong: 0, undecidable: 0, survivors: 0, landed: 0 }
  const print = (lines: Line[]) => joinLines(lines.map(({ text }) => text))
  const fs = oneFile()
  const call = { fs, agent: 'agent' }
  const editor = createEditor()

  for (let trial = 0; trial < trials;) {
    const before = corpus.take(random(Math.round(size / 2), Math.round(size * 1.5)))
    const repeated = [...Map.groupBy(before, ({ text }) => text).values()].filter((twins) => twins.length > 1).flat()
    if (!repeated.length) continue
    trial++
    // Until the event loop turns, nothing that a WeakRef points to is freed.
    await setImmediate()

    const line = before.indexOf(repeated[random(0, repeated.length - 1)]!)
    const path = `file${trial}`
    fs.bytes = Buffer.from(print(before))
    const { anchor } = (await editor.read({ path, offset: line + 1, limit: 1 }, call)).rows[0]!
    const after = SCENARIOS[scenario](before, random, corpus)
    fs.bytes = Buffer.from(print(after))
    if (random(0, 1)) await editor.read({ path, offset: random(1, after.length), limit: 20 }, call)

    const place = after.indexOf(before[line]!)
    if (place >= 0) tally.survivors++
    try {
      await editor.edit({ path, edits: [{ from: anchor, text: MARKER }] }, call)
    } catch (error) {
      if (error instanceof HashlineError) continue
      throw error
    }
    const written = fs.bytes.toString()
    const landing = written.split('\n').indexOf(MARKER)
    const isExact = written === print(after.with(landing, { text: MARKER }))
    if (isExact && landing === place) tally.landed++
    else {
      tally.wrong++
      if (isExact && hasRivalHistory(before, after, line, landing)) tally.undecidable++
    }
  }
  return tally
}
