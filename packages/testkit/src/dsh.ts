import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Child, startChild, succeeded } from './child.ts'
import { layerFromEnvironment, type LayerName, layersUpTo } from './layers/index.ts'
import { NOTES_FILE } from './layers/layer.ts'
import { type ScriptedAgent, type ScriptedModel, startModel } from './model.ts'
import { pack } from './pack.ts'

export interface BootOptions {
  workspace: string
  env?: Record<string, string>
  /** Rows of a Cordis patch, applied last. */
  patch?: object[]
  /** The later release that our plugins take the host for. Default: `DSH_LAYER`, or none. */
  layer?: LayerName
  /** Has the installed host call the model as later ones do, through the Messages API. */
  speaksMessages?: boolean
}

export interface WebServer {
  url: string
  layer?: LayerName
  model: ScriptedModel
  stop(): Promise<void>
}

/** An agent gets none of the caller's keys or DSH settings. */
const INHERITED_VARIABLES = /^(PATH|HOME|TMPDIR|TEMP|TMP|LANG|SystemRoot|ComSpec|PATHEXT|USERPROFILE)$/i

const inLayers = (file: string) => new URL(`layers/${file}`, import.meta.url).href

function messagesRoute(baseURL: string): object[] {
  const scripted = { api: 'anthropic-messages', apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL, models: [{ id: 'scripted' }] }
  return [
    { id: 'llm-pi-ai', config: { providers: { scripted } } },
    { id: 'agent-default-model', config: { provider: 'scripted', model: 'scripted' } },
  ]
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

  /** Runs a `dsh` command on the profile, from `root`, and resolves to its output. */
  cli(command: string, ...args: string[]): Promise<string> {
    // pnpm needs the caller's registry settings.
    return succeeded(
      this.#start([command, '--profile', this.#profile, ...args], this.root, process.env),
      `dsh ${command}`,
    )
  }

  createWorkspace(files: Record<string, string | Uint8Array> = {}): string {
    const workspace = mkdtempSync(join(this.root, 'workspace-'))
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(workspace, path)), { recursive: true })
      writeFileSync(join(workspace, path), content)
    }
    return workspace
  }

  /** Runs one headless task, from boot to exit, with `script` as the model. */
  async run(
    options: BootOptions,
    script: (agent: ScriptedAgent, model: ScriptedModel) => Promise<void>,
  ): Promise<void> {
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
      await exited
    } finally {
      await stop()
    }
  }

  async serve(options: BootOptions): Promise<WebServer> {
    // Over SSH, DSH picks folders in the page and not in a native dialog.
    const env = { SSH_CONNECTION: 'scripted', ...options.env }
    const { child, model, layer, stop } = await this.#boot({ ...options, env }, [
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--no-open',
    ])
    while (await Promise.race([sleep(50, true), child.exitCode.then(() => false)])) {
      const url = /(http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(child.output())?.[1]
      if (url) return { url, layer, model, stop }
    }
    await stop()
    throw new Error(`dsh web did not start:\n${child.output()}`)
  }

  /** What the layers noted inside the host since it last booted. */
  notes(kind: 'warning' | 'changed-file'): unknown[] {
    const path = join(this.home, NOTES_FILE)
    const lines = existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : []
    const notes = lines.map((line) => JSON.parse(line) as { kind: string; value: unknown })
    return notes.filter((note) => note.kind === kind).map(({ value }) => value)
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.#children].map((child) => child.stop()))
    rmSync(this.root, { recursive: true, force: true })
  }

  async #boot(
    { workspace, env, patch = [], layer = layerFromEnvironment(), speaksMessages }: BootOptions,
    appArgs: string[],
  ) {
    const model = await startModel()
    const overlay = join(mkdtempSync(join(this.root, 'patch-')), 'patch.yml')
    const layerRows = layersUpTo(layer).flatMap((each) => each.patch ?? [])
    if (layer) layerRows.push({ insert: [{ id: 'layers', name: inLayers('plugin.ts') }] })
    if (speaksMessages) layerRows.push(...messagesRoute(model.url))
    rmSync(join(this.home, NOTES_FILE), { force: true })
    writeFileSync(overlay, JSON.stringify([...layerRows, ...patch, { id: 'web-search-deepseek', disabled: true }]))
    const child = this.#start(['--profile', this.#profile, '--patch', overlay, ...appArgs], workspace, {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name))),
      ...env,
      ...(layer && { DSH_LAYER: layer, NODE_OPTIONS: `--import ${inLayers('preload.ts')}` }),
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: model.url,
    })
    return { child, model, layer, stop: () => child.stop().then(() => model.close()) }
  }

  #start(args: string[], cwd: string, env: NodeJS.ProcessEnv): Child {
    // DSH_INSTALL names a folder where another version is installed.
    const from = process.env.DSH_INSTALL ? join(process.env.DSH_INSTALL, 'package.json') : import.meta.url
    const manifest = createRequire(from).resolve('@deepseek-ai/dsh/package.json')
    const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: { dsh: string } }
    const child = startChild(process.execPath, [join(dirname(manifest), bin.dsh), ...args], {
      cwd,
      env: { ...env, DSH_HOME: this.home, DSH_TELEMETRY_DISABLED: '1' },
    })
    this.#children.add(child)
    return child
  }
}
