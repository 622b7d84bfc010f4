import { strict as assert } from 'node:assert'
import { addedAnchorsIn, anchorsIn, type BenchHost } from '../host.ts'
import { joinLines, soundSlice } from '../source.ts'

export const PAGE_LINES = 500
/** Where in the middle page the edited lines are. Near its top, since a page of long lines is cut short. */
const SPOTS = [10, 30, 50, 70]

const mark = (spot: number, version: number) => `// spot ${spot}, version ${version}.`

export const middlePageOf = (size: number): number => size / 2 - PAGE_LINES / 2

/** A slice of real source with four unique lines in its middle page, so that both tools can name them. */
export function createSample(source: readonly string[], size: number) {
  const offset = middlePageOf(size)
  const slice = soundSlice(source, size - SPOTS.length)
  const contentAt = (versions: readonly number[]) => {
    const lines = [...slice]
    for (const [spot, line] of SPOTS.entries()) lines.splice(offset - 1 + line, 0, mark(spot, versions[spot] ?? 0))
    return joinLines(lines)
  }
  return { offset, contentAt, content: contentAt([]) }
}

export type Sample = ReturnType<typeof createSample>

/** A copy of the sample that one set of tools has read and goes on editing. */
export interface Subject {
  path: string
  read(): Promise<unknown>
  /** Changes the first `count` spots. */
  change(count: number): Promise<void>
  verify(): void
}

type Caller = Pick<BenchHost, 'call' | 'write' | 'content'>

function subjectOf(host: Caller, sample: Sample, path: string) {
  host.write(path, sample.content)
  const versions = SPOTS.map(() => 0)
  return {
    path,
    verify: () => assert.ok(host.content(path) === sample.contentAt(versions), `${path} is not as it should be`),
    current: (spot: number) => mark(spot, versions[spot]!),
    advance: (spot: number) => mark(spot, ++versions[spot]!),
  }
}

export function builtinSubject(host: Caller, sample: Sample, path: string): Subject {
  const { current, advance, ...subject } = subjectOf(host, sample, path)
  return {
    ...subject,
    read: () => host.call('read', { file_path: path, offset: sample.offset, limit: PAGE_LINES }),
    async change(count) {
      for (let spot = 0; spot < count; spot++) {
        await host.call('edit', { file_path: path, old_string: current(spot), new_string: advance(spot) })
      }
    },
  }
}

export function hashlineSubject(host: Caller, sample: Sample, path: string): Subject {
  const { advance, ...subject } = subjectOf(host, sample, path)
  let page = ''
  let anchors: string[] | undefined
  return {
    ...subject,
    read: async () => (page = await host.call('hashline_read', { path, offset: sample.offset, limit: PAGE_LINES })),
    async change(count) {
      anchors ??= anchorsIn(page).filter((_, line) => SPOTS.includes(line))
      assert.equal(anchors.length, SPOTS.length)
      const edits = anchors.slice(0, count).map((from, spot) => ({ from, text: advance(spot) }))
      anchors.splice(0, count, ...addedAnchorsIn(await host.call('hashline_edit', { path, edits })))
    },
  }
}
