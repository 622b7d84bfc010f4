import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { type Child, startChild, succeeded } from './child.ts'
import { HOST, isEarlyHost } from './host.ts'
import { type ScriptedAgent, type ScriptedModel, startModel } from './model.ts'
import { pack } from './pack.ts'

export interface BootOptions {
  workspace: string
  env?: Record<string, string>
  /** Plugins of one file each, which import only from Node. */
  plugins?: URL[]
  /** Rows of a Cordis patch, applied last. */
  patch?: object[]
}

export interface WebServer {
  url: string
  model: ScriptedModel
  stop(): Promise<void>
}

/** An agent gets none of the caller's keys or DSH settings. */
const INHERITED_VARIABLES = /^(PATH|TMPDIR|TEMP|TMP|LANG|SystemRoot|ComSpec|PATHEXT|NODE_COMPILE_CACHE)$/i

const MEND_WHEEL = join(import.meta.dirname, '../../../scripts/mend-wheel.cjs')

/** DSH stores a conversation's summary five seconds late. After an earlier restart, its page takes the conversation for blank. */
const PROMPT_SUMMARIES = { id: 'session-projection-cache', config: { writeEveryEvents: 200, writeIntervalMs: 100 } }
const SUMMARY_DELAY_MS = isEarlyHost ? 0 : 400

/** Later hosts take a file inside a plugin's package for a second copy of that plugin. Returns the copy's row. */
function copyPlugin(file: URL, folder: string): object {
  const id = basename(file.pathname, '.js')
  const copy = join(folder, `${id}.mjs`)
  copyFileSync(file, copy)
  return { id, name: pathToFileURL(copy).href }
}

/** The real `dsh`, in a scratch home, with telemetry off and the model on loopback. */
export class Dsh {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'hashline-dsh-')))
  readonly home = join(this.root, 'home')
  readonly #profile: 'headless' | 'web'
  readonly #children = new Set<Child>()

  constructor(profile: 'headless' | 'web') {
    this.#profile = profile
    mkdirSync(this.home)
  }

  /** Packs a package that is already built, and installs the tarball as a user would. */
  async addPlugin(folder: string): Promise<void> {
    await this.cli('plugin', 'add', await pack(folder, this.root))
  }

  async removePlugin(name: string): Promise<void> {
    await this.cli('plugin', 'remove', name)
  }

  /** Later hosts watch a plugin's browser half, and then load it anew in every open page. */
  touchPlugin(name: string): void {
    const file = join(this.home, 'profiles', this.#profile, 'node_modules', name, 'dist/client/index.cjs')
    utimesSync(file, new Date(), new Date())
  }

  /** Runs a `dsh` command on the profile, from `root`, and resolves to its output. */
  cli(command: string, ...args: string[]): Promise<string> {
    // pnpm needs the caller's registry settings. With hard links, each install would touch the plugin in every other home.
    const env = { ...process.env, pnpm_config_package_import_method: 'copy' }
    return succeeded(this.#start([command, '--profile', this.#profile, ...args], this.root, env), `dsh ${command}`)
  }

  createWorkspace(files: Record<string, string | Uint8Array> = {}): string {
    const workspace = mkdtempSync(join(this.root, 'workspace-'))
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(workspace, path)), { recursive: true })
      writeFileSync(join(workspace, path), content)
    }
    return workspace
  }

  /** Runs one headless task, from boot to exit, with `script` as the model. Resolves to what DSH printed. */
  async run(
    options: BootOptions,
    script: (agent: ScriptedAgent, model: ScriptedModel) => Promise<void>,
  ): Promise<string> {
    const { child, model, stop } = await this.#boot(options, ['Follow the script.'])
    const play = async () => {
      const agent = await model.nextAgent()
      await script(agent, model)
      await agent.say('Done.')
      return true
    }
    try {
      const exited = succeeded(child, 'dsh')
      if ((await Promise.race([play(), exited])) !== true) throw new Error(`dsh ended early:\n${child.output()}`)
      return await exited
    } finally {
      await stop()
    }
  }

  async serve(options: BootOptions): Promise<WebServer> {
    // Over SSH, DSH picks folders in the page and not in a native dialog.
    const env = { SSH_CONNECTION: 'scripted', NODE_OPTIONS: `--require ${JSON.stringify(MEND_WHEEL)}`, ...options.env }
    const patch = [PROMPT_SUMMARIES, ...(options.patch ?? [])]
    const { child, model, stop } = await this.#boot({ ...options, env, patch }, [
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--no-open',
    ])
    while (await Promise.race([sleep(50, true), child.exitCode.then(() => false)])) {
      const url = /(http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(child.output())?.[1]
      if (url) return { url, model, stop: () => sleep(SUMMARY_DELAY_MS).then(stop) }
    }
    await stop()
    throw new Error(`dsh web did not start:\n${child.output()}`)
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.#children].map((child) => child.stop()))
    rmSync(this.root, { recursive: true, force: true })
  }

  async #boot({ workspace, env, plugins = [], patch = [] }: BootOptions, appArgs: string[]) {
    const model = await startModel()
    const folder = mkdtempSync(join(this.root, 'patch-'))
    const overlay = join(folder, 'patch.yml')
    const insert = plugins.map((file) => copyPlugin(file, folder))
    writeFileSync(overlay, JSON.stringify([{ insert }, ...patch, { id: 'web-search-deepseek', disabled: true }]))
    const child = this.#start(['--profile', this.#profile, '--patch', overlay, ...appArgs], workspace, {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name))),
      // Later hosts make a first workspace in the user's Documents.
      HOME: this.root,
      USERPROFILE: this.root,
      ...env,
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: model.url,
    })
    return { child, model, stop: () => child.stop().then(() => model.close()) }
  }

  #start(args: string[], cwd: string, env: NodeJS.ProcessEnv): Child {
    const [command, ...firstArgs] = HOST.command
    const child = startChild(command, [...firstArgs, ...args], {
      cwd,
      env: { ...env, DSH_HOME: this.home, DSH_TELEMETRY_DISABLED: '1' },
    })
    this.#children.add(child)
    return child
  }
}
