import type { BenchHost } from '../host.ts'
import type { Sample } from './subjects.ts'
import type { Contender } from './timing.ts'

const PATH = 'floor.js'

/** What no tool can beat: the host's bare read and write. */
export async function createFloors(host: BenchHost, { content }: Sample): Promise<Record<'read' | 'write', Contender>> {
  const { fs } = host.ctx
  host.write(PATH, content)
  const target = await fs.resolve(PATH)
  return {
    read: () => () => fs.readBytes(target, undefined, 2 ** 30),
    write: () => () => fs.writeText(target, content),
  }
}
