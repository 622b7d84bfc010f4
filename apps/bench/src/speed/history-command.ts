import { execFileSync } from 'node:child_process'
import { basename, join } from 'node:path'
import { createScratch } from '../host.ts'
import { printTable } from '../table.ts'
import { BIN } from './interfaces.ts'
import { race, timed } from './timing.ts'

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))'

/** What recording costs through the command, where each snapshot starts a process. The folders are only read. */
export async function run(folders: string[]): Promise<void> {
  const rows = []
  for (const cwd of folders) {
    const scratch = createScratch()
    const env = { PATH: process.env.PATH, HASHLINE_STATE: scratch.statePath }
    const node = (args: string[], input = '') =>
      execFileSync(process.execPath, args, { cwd, env, input, encoding: 'utf8' })
    const privateIndex = { PATH: env.PATH, GIT_DIR: join(scratch.cwd, 'index.git'), GIT_WORK_TREE: cwd }
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'gc.auto=0', ...args], { cwd, env: privateIndex, stdio: 'pipe', maxBuffer: Infinity })
    const gitSnapshot = () => [git('add', '-A'), git('write-tree')]
    function hook(hook_event_name: string, tool_name: string, tool_input = {}): void {
      const event = {
        hook_event_name,
        session_id: 'bench',
        prompt_id: 'turn',
        tool_use_id: 'call',
        cwd,
        tool_name,
        tool_input,
      }
      const complaint = node([BIN, 'hook'], JSON.stringify(event))
      if (complaint) throw new Error(complaint)
    }
    const roundOf = (tool: string, input?: object) => () => () => {
      hook('PreToolUse', tool, input)
      hook('PostToolUse', tool, input)
    }

    git('init', '--quiet')
    let peakKb = 0
    const first = await timed(() => (peakKb = Number(node(['--import', REPORT_PEAK, BIN, 'run', 'true']))))
    const gitFirst = await timed(() => [gitSnapshot(), gitSnapshot()])
    const times = await race(5, {
      '`run`': () => () => node([BIN, 'run', 'true']),
      'Hooks, shell': roundOf('Bash'),
      Git: () => () => [gitSnapshot(), gitSnapshot()],
      'Hooks, file tool': roundOf('Write', { file_path: 'absent' }),
      'Hooks, read': roundOf('Read'),
      'Node, twice': () => () => [node(['-e', '']), node(['-e', ''])],
    })
    const files = git('ls-files', '-z').filter((byte) => byte === 0).length
    rows.push({
      Folder: basename(cwd),
      Files: files,
      'First `run`': first,
      'Its peak MB': peakKb / 1024,
      'First git': gitFirst,
      ...times,
    })
    scratch.dispose()
  }
  printTable('Milliseconds for a call that changes nothing, with a snapshot before it and one after', rows)
}
