import { loadSource } from '../source.ts'
import { printTable } from '../table.ts'
import { reportHistories } from './histories.ts'
import { runTrials, type Outcomes } from './oracle.ts'
import { type Scenario, SCENARIOS } from './scenarios.ts'

const share = (...tallies: Outcomes[]) => {
  const sum = (field: keyof Outcomes) => tallies.reduce((total, tally) => total + tally[field], 0)
  return `${((100 * sum('landed')) / sum('survivors')).toFixed(1)}%`
}

export const run = (repositories: readonly string[]): Promise<void> =>
  repositories.length ? reportHistories(repositories) : reportTrials()

async function reportTrials(): Promise<void> {
  const trials = Number(process.env.TRIALS ?? 100_000)
  const setting = {
    trials: trials / 2,
    seed: Number(process.env.SEED ?? 1),
    lines: Number(process.env.FILE_LINES ?? 600),
  }
  const source = loadSource()
  const rows = []
  for (const scenario of Object.keys(SCENARIOS) as Scenario[]) {
    const real = await runTrials({ ...setting, scenario, source })
    const boilerplate = await runTrials({ ...setting, scenario })
    rows.push({
      'Outside change': scenario,
      'Wrong landings': real.wrong + boilerplate.wrong,
      'The bytes cannot tell': real.undecidable + boilerplate.undecidable,
      'No retry': share(real, boilerplate),
      'Real source': share(real),
      Boilerplate: share(boilerplate),
    })
  }
  printTable(
    `Edits by an old anchor: ${trials} trials each, files of about ${setting.lines} lines, seed ${setting.seed}`,
    rows,
  )
}
