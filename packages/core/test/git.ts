import { execFileSync } from 'node:child_process'
import { devNull } from 'node:os'

/** Runs real git, with none of this machine's settings unless a test has stubbed them. */
export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', '--literal-pathspecs', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1', ...process.env },
  })
