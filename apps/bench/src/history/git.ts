import { spawnSync } from 'node:child_process'

/** Git with none of the user's settings. */
export const GIT_ENV = {
  ...process.env,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Bench',
  GIT_COMMITTER_NAME: 'Bench',
  EMAIL: 'bench@example.com',
}

/** Undefined if it fails. */
export function tryGit(cwd: string, ...values: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', values, { cwd, env: GIT_ENV, encoding: 'utf8', maxBuffer: 2 ** 30 })
  return status === 0 ? stdout.trim() : undefined
}

export function git(cwd: string, ...values: string[]): string {
  const output = tryGit(cwd, ...values)
  if (output === undefined) throw new Error(`git ${values.join(' ')} failed in ${cwd}`)
  return output
}
