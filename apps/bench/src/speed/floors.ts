import type { Host } from '../host.ts'
import type { Sample } from './subjects.ts'
import type { Contender } from './timing.ts'

type Floors = Record<'floor' | 'emptyTool', Contender>

const PATH = 'floor.js'

/** What no edit tool can beat: the host's bare operation, and a tool that only finds the file, stats it and does that. */
export async function createFloors(host: Host, { content }: Sample): Promise<Record<'read' | 'write', Floors>> {
  const { fs, tools } = host.ctx
  host.write(PATH, content)
  const target = await fs.resolve(PATH)

  function floorsOf(name: string, operation: () => Promise<unknown>): Floors {
    tools.register({
      name,
      description: name,
      parameters: { type: 'object' },
      output: { schema: { type: 'string' }, render: () => [] },
      async execute() {
        await fs.stat(await fs.resolve(PATH))
        await operation()
        return ''
      },
    })
    return { floor: () => operation, emptyTool: () => () => host.call(name, {}) }
  }
  return {
    read: floorsOf('bare_read', () => fs.readBytes(target, undefined, 2 ** 30)),
    write: floorsOf('bare_write', () => fs.writeText(target, content)),
  }
}
