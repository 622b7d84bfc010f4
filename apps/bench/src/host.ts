import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as observationPolicy from '@deepseek-ai/dsh-fs-observation-policy'
import subprocess from '@deepseek-ai/dsh-subprocess-local'
import * as builtinFileTools from '@deepseek-ai/dsh-tool-fs'
import * as builtinSearch from '@deepseek-ai/dsh-tool-fs-search'
import * as hashline from '@hashline/dsh-edit'
import { createBareHost } from '@hashline/testkit'

// DSH lets an installed plugin import DSH's own packages, which is how ours finds ripgrep.
registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier, specifier === '@deepseek-ai/dsh-tool-fs-search' ? { parentURL: import.meta.url } : context),
})

export function createScratch() {
  const root = mkdtempSync(join(tmpdir(), 'hashline-bench-'))
  const cwd = join(root, 'work')
  mkdirSync(cwd)
  return {
    root,
    cwd,
    statePath: join(root, 'state', 'state.db'),
    write(this: void, path: string, content: string) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true })
      writeFileSync(join(cwd, path), content)
    },
    content: (path: string) => readFileSync(join(cwd, path), 'utf8'),
    dispose: () => rmSync(root, { recursive: true }),
  }
}

export type BenchHost = Awaited<ReturnType<typeof startHost>>

/** DSH's real tool runtime and file service in this process, with its own tools and ours side by side. */
export async function startHost() {
  const scratch = createScratch()
  const bare = await createBareHost(scratch.cwd)
  const plugins: [unknown, object?][] = [
    [observationPolicy],
    [subprocess],
    [builtinFileTools, {}],
    [builtinSearch, { sampleOverCapGlobResults: false }],
    [hashline, { statePath: scratch.statePath }],
  ]
  for (const [plugin, config] of plugins) await bare.ctx.plugin(plugin as () => void, ...([config] as unknown as []))

  const newAgent = () => ({ session: { header: { id: crypto.randomUUID(), cwd: scratch.cwd } } })
  let agent = newAgent()
  const attempt = (name: string, args: object) => bare.call(name, args, agent)
  return {
    ...scratch,
    ctx: bare.ctx,
    newSession: () => void (agent = newAgent()),
    attempt,
    /** Throws on a refusal, so that none is ever measured as if it were the work. */
    async call(this: void, name: string, args: object): Promise<string> {
      const result = await attempt(name, args)
      if (result.startsWith('Error:')) throw new Error(`${name}: ${result.slice(0, 500)}`)
      return result
    },
  }
}

/** The anchors of a result's current rows, in order. */
export const anchorsIn = (result: string): string[] => Array.from(result.matchAll(/^[ +]?(\w{3})│/gm), (row) => row[1]!)

export const addedAnchorsIn = (result: string): string[] =>
  Array.from(result.matchAll(/^\+(\w{3})│/gm), (row) => row[1]!)

export const pluginFolder = (name: string): string =>
  dirname(fileURLToPath(import.meta.resolve(`${name}/package.json`)))
