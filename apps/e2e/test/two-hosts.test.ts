import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh, Project, replaceRow } from '@hashline/testkit'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { inRepository } from '../packages.ts'

const path = 'a.txt'

test('DSH and an MCP server with nothing in common but the user lose no edit to one file', async () => {
  const [dsh, project] = [new Dsh('headless'), new Project()]
  onTestFinished(() => dsh.dispose())
  onTestFinished(() => project.dispose())
  await Promise.all([dsh.addPlugin(inRepository('packages/dsh-edit')), project.install(inRepository('apps/cli'))])
  const workspace = dsh.createWorkspace({ [path]: 'dsh end\nmiddle\nmcp end\n' })

  const client = new Client({ name: 'test', version: '1' })
  const home = join(project.root, 'home')
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(project.root, 'node_modules/@hashline/cli/dist/bin.js'), 'mcp', '--root', workspace],
      env: { HOME: home, TMPDIR: project.root, HASHLINE_STATE: join(home, 'state.db') },
    }),
  )
  onTestFinished(() => client.close())
  const mcp = { call: async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text }

  const acknowledged = { dsh: [], mcp: [] }
  /** Adds a line above the host's last one, so that an edit which the other overwrote stays missing. */
  async function addLine(name, host) {
    const line = `${name} ${acknowledged[name].length}`
    const rows = await host.call('hashline_read', { path })
    const result = await host.call('replace', replaceRow(path, rows, `${name} end`, `${line}\n${name} end`))
    if (!result.includes('[E_')) acknowledged[name].push(line)
  }

  await dsh.run({ workspace }, async (agent) => {
    const isDone = () => acknowledged.dsh.length >= 40
    async function runDsh() {
      while (!isDone()) {
        await addLine('dsh', agent)
        if (acknowledged.dsh.length === 10)
          rmSync(home, { recursive: true, force: true, maxRetries: 20, retryDelay: 1 })
      }
    }
    async function runMcp() {
      while (!isDone() && acknowledged.mcp.length < 1500) await addLine('mcp', mcp)
    }
    await Promise.all([runDsh(), runMcp()])
  })

  expect(acknowledged.mcp.length).toBeGreaterThan(10)
  const expected = [...acknowledged.dsh, 'dsh end', 'middle', ...acknowledged.mcp, 'mcp end', '']
  expect(readFileSync(join(workspace, path), 'utf8').split('\n')).toEqual(expected)
})
