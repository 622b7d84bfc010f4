import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { workspace } from './hosts.ts'

const [OLD, NEW] = ['export const oldName = 1\n', 'export const newName = 1\n']
const filesOf = (text) => Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${index}.ts`, text]))

/** Renames in 40 files, and runs `interruption` in that process once `count` of them are written. */
function interruptRename(count, interruption) {
  const place = workspace(filesOf(OLD))
  place.write(
    '../interrupt.mjs',
    `import fs from 'node:fs'
     import { syncBuiltinESMExports } from 'node:module'
     const { renameSync } = fs
     const send = (signal) => process.kill(process.pid, signal)
     let written = 0
     fs.renameSync = (from, to) => {
       renameSync(from, to)
       if (to.endsWith('.ts') && ++written === ${count}) ${interruption}
     }
     syncBuiltinESMExports()`,
  )
  place.hashline(['grep', 'oldName'])
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(place.at('../interrupt.mjs')).href}` }
  const { signal } = place.hashline(['edit', '.', '-e', '[{"old":"oldName","text":"newName","all":true}]'], { env })
  expect(signal).not.toBeNull()
  return place
}

describe.skipIf(process.platform === 'win32')('a rename in 40 files', () => {
  test.each([
    ['Ctrl-C 100 ms after', `setTimeout(send, 100, 'SIGINT')`],
    ['a kill straight after', `send('SIGKILL')`],
  ])('with %s its last write, stays when one file is put back and another is read', async (_, interruption) => {
    const { write, tree, hashline, connect } = interruptRename(40, interruption)
    write('7.ts', OLD)
    const expected = { ...filesOf(NEW), '7.ts': OLD }
    const { call } = await connect({ args: ['--read-only'] })
    expect(await call('hashline_read', { path: '8.ts' })).toContain('newName')
    expect(tree()).toEqual(expected)
    for (const path of ['9.ts', '7.ts']) expect(hashline(['read', path]).status).toBe(0)
    expect(tree()).toEqual(expected)
  })

  test('that a kill left half made is never mended by a read-only server, and the command says that it mends it', async () => {
    const { tree, hashline, connect } = interruptRename(20, `send('SIGKILL')`)
    const halfMade = tree()
    const path = Object.keys(filesOf()).find((name) => halfMade[name] === NEW)
    const { call } = await connect({ args: ['--read-only'] })
    expect(await call('hashline_read', { path })).toContain('half made')
    await call('hashline_grep', { pattern: 'Name' })
    expect(tree()).toEqual(halfMade)
    expect(hashline(['read', path]).stdout).toContain('interrupted change')
    expect(tree()).toEqual(filesOf(OLD))
  })
})
