// Which `dsh` the tests and the demos run: the one that DSH_BIN names, or else the one that this checkout installs.

import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

interface DshCommand {
  command: [file: string, ...args: string[]]
  version: string
}

function installedHost(): DshCommand {
  const manifest = createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')
  const { bin, version } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: { dsh: string }; version: string }
  return { command: [process.execPath, join(dirname(manifest), bin.dsh)], version }
}

function hostAt(path: string): DshCommand {
  // pnpm runs a script from its package's folder, and keeps the one where the command was typed.
  const file = resolve(process.env.INIT_CWD ?? '', path)
  // The wheel's command wants a home even for this, and does not create it.
  const env = { ...process.env, DSH_HOME: join(tmpdir(), 'hashline-no-home'), DSH_TELEMETRY_DISABLED: '1' }
  const { error, stdout, stderr } = spawnSync(file, ['--version'], { env, encoding: 'utf8' })
  const version = !error && /^\d+\.\d+\.\d+\S*/.exec(stdout)?.[0]
  if (version) return { command: [file], version }
  throw new Error(`DSH_BIN must be the path of a dsh command, but ${file} gave no version: ${error?.message ?? stderr}`)
}

export const HOST = process.env.DSH_BIN ? hostAt(process.env.DSH_BIN) : installedHost()

/** DSH 0.1.2 brought a new web API and page. The plugins go by shape; only tests go by version. */
export const isEarlyHost = /^0\.1\.[01]\b/.test(HOST.version)

/** The name of the preset, and of the `DSH_TOOLS_MODE`, in which the model calls tools from a program. */
export const CODE_MODE = isEarlyHost ? 'code' : 'ptc'
