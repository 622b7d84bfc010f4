import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Command, InvalidArgumentError } from 'commander'
import type { ServerOptions } from '../mcp/server.ts'
import { addCommand, noSyntaxCheck } from './define.ts'

function addFolder(value: string, folders: string[] = []): string[] {
  if (!statSync(value, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidArgumentError('It is not a folder.')
  return [...folders, resolve(value)]
}

export function addMcp(program: Command): void {
  addCommand(program, 'mcp', 'serve the tools over MCP on stdio', ['hashline mcp --root ~/project --read-only'])
    .option('--root <folder>', "a folder that may be touched; repeatable (default: the client's)", addFolder)
    .option('--read-only', 'serve only the tools that read and search')
    .addOption(noSyntaxCheck())
    .action(async (options: ServerOptions) => {
      const { serveMcp } = await import('../mcp/server.ts')
      serveMcp(options, program.version()!)
    })
}
