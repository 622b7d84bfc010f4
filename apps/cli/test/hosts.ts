import { execFile, spawn, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { promisify } from 'node:util'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished } from 'vitest'

export const BIN = join(import.meta.dirname, '../dist/bin.js')

/** A folder with these files and a state of its own. Its processes get none of the test runner's variables. */
export function workspace(files = {}, bin = BIN) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'hashline-cli-')))
  onTestFinished(() => rmSync(top, { recursive: true }))
  const cwd = join(top, 'work')
  const state = join(top, 'state/state.db')
  const at = (path) => join(cwd, path)
  const optionsWith = ({ env, ...options }) => ({
    cwd,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, HASHLINE_STATE: state, ...env },
    ...options,
  })
  function write(path, content) {
    mkdirSync(dirname(at(path)), { recursive: true })
    writeFileSync(at(path), content)
  }
  mkdirSync(cwd)
  for (const entry of Object.entries(files)) write(...entry)

  return {
    bin,
    cwd,
    state,
    at,
    write,
    read: (path, encoding = 'utf8') => readFileSync(at(path), encoding),
    tree: () =>
      Object.fromEntries(
        readdirSync(cwd, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map(({ parentPath, name }) => join(parentPath, name))
          .map((path) => [relative(cwd, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
      ),
    hashline: (args, options = {}) => spawnSync(process.execPath, [bin, ...args], optionsWith(options)),
    /** For a process that the test signals or feeds. It leads a process group of its own. */
    spawn: (args) => {
      const child = spawn(process.execPath, [bin, ...args], optionsWith({ detached: true }))
      onTestFinished(() => void child.kill())
      return child
    },
    log: () => JSON.parse(spawnSync(process.execPath, [bin, 'log', '--json'], optionsWith({})).stdout),
    shell: (script) =>
      spawnSync(
        'bash',
        ['--norc', '-c', `hashline() { "$NODE" "$BIN" "$@"; }; ${script}`],
        optionsWith({ env: { NODE: process.execPath, BIN: bin } }),
      ),
    start: (args) => promisify(execFile)(process.execPath, [bin, ...args], optionsWith({})),

    /** `roots` answers the server's question for them. */
    connect: async ({ args = [], name = 'test', protocol = 'legacy', roots } = {}) => {
      const versionNegotiation = { mode: protocol === 'legacy' ? protocol : { pin: protocol } }
      const client = new Client(
        { name, version: '1' },
        { capabilities: roots ? { roots: {} } : {}, versionNegotiation },
      )
      if (roots) client.setRequestHandler('roots/list', () => ({ roots: roots() }))
      const server = { command: process.execPath, args: [bin, 'mcp', ...args], cwd, env: { HASHLINE_STATE: state } }
      await client.connect(new StdioClientTransport(server))
      onTestFinished(() => client.close())
      async function call(tool, input, _meta) {
        const { content, isError } = await client.callTool({ name: tool, arguments: input, _meta })
        expect(isError === true, content[0].text).toBe(content[0].text.startsWith('[E_'))
        return content[0].text
      }
      return { client, call }
    },
  }
}

export const numbered = (count, line) => Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join('')

/** Variables under which the command takes its output for a terminal without colour. */
export const inTerminal = {
  FORCE_COLOR: '0',
  NODE_OPTIONS: '--import=data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true',
}
