import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Client } from './clients/client.ts'
import type { Step } from './manual.ts'
import { type Conversation, type Model, startModel } from './model/server.ts'

const TIMEOUT_MS = 240_000

interface Place {
  folder: string
  home: string
  /** The PATH variable. */
  path: string
}

/** A new home, a new project and a scripted model, for one scene with one client. */
export class Stage {
  readonly client: Client
  readonly model: Model
  readonly folder: string
  readonly project: string
  readonly #home: string
  readonly #env: Record<string, string>

  static async create(client: Client, place: Place): Promise<Stage> {
    const { folder } = place
    rmSync(folder, { recursive: true, force: true })
    for (const name of ['project', 'requests', 'tmp']) mkdirSync(join(folder, name), { recursive: true })
    return new Stage(client, await startModel(join(folder, 'requests')), place)
  }

  private constructor(client: Client, model: Model, { folder, home, path }: Place) {
    this.client = client
    this.model = model
    this.folder = folder
    this.project = join(folder, 'project')
    this.#home = home
    const { env, files } = client.prepare({ url: model.url, project: this.project, path })
    this.#env = { PATH: path, HOME: this.#home, TMPDIR: join(folder, 'tmp'), LANG: 'C.UTF-8', ...env }
    for (const [name, content] of Object.entries(files)) this.write(`~/${name}`, content)
    this.shell('git init --quiet')
  }

  follow(steps: Step[]): void {
    for (const { file, code } of steps) {
      if (file) appendFileSync(this.#place(file), code)
      else this.shell(code)
    }
  }

  write(path: string, content: string): void {
    writeFileSync(this.#place(path), content)
  }

  read(path: string): string {
    return readFileSync(this.#place(path), 'utf8')
  }

  has(path: string): boolean {
    return existsSync(this.#place(path))
  }

  shell(script: string): string {
    const options = { cwd: this.project, env: this.#env, timeout: TIMEOUT_MS }
    return execFileSync('sh', ['-ec', script], { ...options, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] })
  }

  /** Starts the client with a command that holds `$PROMPT`, and plays the model's part until `script` ends. */
  async play(command: string, script: (model: Conversation) => Promise<void>): Promise<void> {
    const conversation = this.model.converse()
    const log = join(this.folder, 'client.log')
    const output = openSync(log, 'a')
    const child = spawn('sh', ['-c', `exec ${command}`], {
      cwd: this.project,
      env: { ...this.#env, PROMPT: conversation.prompt },
      stdio: ['ignore', output, output],
      timeout: TIMEOUT_MS,
    })
    const ended = once(child, 'close')
    try {
      const left = ended.then(() => Promise.reject(new Error(`The client ended before the script did. See ${log}`)))
      await Promise.race([script(conversation).then(() => conversation.send({ kind: 'done' })), left])
      await ended
    } finally {
      child.kill()
    }
  }

  #place(path: string): string {
    const absolute = resolve(this.project, path.replace(/^~/, this.#home))
    mkdirSync(dirname(absolute), { recursive: true })
    return absolute
  }
}
