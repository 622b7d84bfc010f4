import { execFileSync } from 'node:child_process'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createEditor, createTools } from '@hashline/core'
import { createLocalFileSystem } from '@hashline/core/node'
import { openSqliteStore } from '@hashline/store'
import { createSyntaxChecker } from '@hashline/syntax'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { createScratch, type BenchHost } from '../host.ts'
import { joinLines, loadSource } from '../source.ts'
import { printTable, type TableRow } from '../table.ts'
import { createSample, hashlineSubject } from './subjects.ts'
import { race } from './timing.ts'

export const BIN = fileURLToPath(import.meta.resolve('@hashline/cli/dist/bin.js'))

export async function run(): Promise<void> {
  const scratch = createScratch()
  const { cwd, statePath } = scratch
  const env = { HASHLINE_STATE: statePath }
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8' })

  const store = openSqliteStore(statePath)
  const tools = createTools(createEditor({ store, syntax: createSyntaxChecker() }))
  const call = { fs: createLocalFileSystem({ cwd }), agent: 'bench' }
  const client = new Client({ name: 'bench', version: '1' })
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], cwd, env }))

  const callers: Record<string, BenchHost['call']> = {
    Library: async (name, args) => (await tools.find((tool) => tool.name === name)!.run(args, call)).text,
    async MCP(name, args) {
      const { content } = await client.callTool({ name, arguments: { ...args } })
      return (content[0] as { text: string }).text
    },
    async Command(name, args) {
      const { path, ...options } = args as { path: string }
      const flags = Object.entries(options).map(([key, value]) => `--${key}=${JSON.stringify(value)}`)
      return node(BIN, name.replace('hashline_', ''), path, ...flags)
    },
  }

  const source = loadSource()
  const rows: TableRow[] = []
  async function measure(name: string, caller: BenchHost['call'], size: number): Promise<void> {
    const sample = createSample(source, size)
    const create = (label: string, extension = 'js') =>
      hashlineSubject({ ...scratch, call: caller }, sample, `${name}-${size}-${label}.${extension}`)
    const edited = create('edited')
    const unchecked = create('unchecked', 'txt')
    await edited.read()
    await unchecked.read()
    const bytes = Buffer.from(sample.content)
    function bareWrite(): void {
      writeFileSync(join(cwd, 'floor.tmp'), bytes, { flush: true })
      renameSync(join(cwd, 'floor.tmp'), join(cwd, 'floor.js'))
    }
    const times = await race(size > 20_000 ? 5 : 9, {
      'First read'(round) {
        const subject = create(`${round}`)
        return () => subject.read()
      },
      'One-line edit': () => () => edited.change(1),
      'With no syntax check': () => () => unchecked.change(1),
      Floor: () => (caller === callers.Command ? () => node('-e', '') : bareWrite),
    })
    edited.verify()
    rows.push({ Interface: name, Lines: size, ...times })
  }
  for (const [name, caller] of Object.entries(callers)) {
    for (const size of [2000, 20_000, 200_000]) await measure(name, caller, size)
  }
  // The library reads 100,000 rows in the command's name, which is quicker than 200 commands.
  call.agent = 'cli:default'
  for (let file = 0; file < 200; file++) {
    scratch.write(`read-${file}.js`, joinLines(source.slice(file * 1000, file * 1000 + 500)))
    await callers.Library!('hashline_read', { path: `read-${file}.js` })
  }
  await measure('Command, in a long session', callers.Command!, 2000)
  printTable("Median milliseconds by interface. The floor is a bare write, or for the command bare Node's start.", rows)
  await client.close()
  store.close()
  scratch.dispose()
}
