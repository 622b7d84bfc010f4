import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync } from 'node:fs'
import { userInfo } from 'node:os'
import { dirname, join } from 'node:path'

const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin'
const NAMESPACES = ['--map-root-user', '--net', '--mount', '--pid', '--fork', '--mount-proc', '--kill-child']

/** Runs a Node script with no variables, no network and no sight of other processes. All that it starts ends with it. */
export async function runIsolated(script: string, args: string[]): Promise<boolean> {
  const command = [...NAMESPACES, process.execPath, script, userInfo().homedir, ...args]
  const [code] = await once(spawn('unshare', command, { env: { PATH: SYSTEM_PATH }, stdio: 'inherit' }), 'close')
  return code === 0
}

/** For that script, once it has loaded: covers `folders` with empty ones, and returns a PATH that still has Node. */
export function seal(folders: string[], scratch: string): string {
  if (process.pid !== 1) throw new Error('This must run in namespaces of its own.')
  execFileSync('ip', ['link', 'set', 'lo', 'up'])
  // Node may be installed under one of the folders.
  const node = join(scratch, 'node')
  mkdirSync(node, { recursive: true })
  execFileSync('mount', ['--bind', '--read-only', dirname(dirname(process.execPath)), node])
  for (const folder of folders.filter(existsSync)) execFileSync('mount', ['-t', 'tmpfs', 'none', folder])
  return `${join(node, 'bin')}:${SYSTEM_PATH}`
}
