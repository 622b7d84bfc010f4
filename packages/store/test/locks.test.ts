import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ProcessLocks, userFolders } from '../src/process-locks.ts'
import { createScratch } from './scratch.ts'

const isWindows = process.platform === 'win32'
const keys = (from, to) => Array.from({ length: to - from }, (_, i) => `file:/${from + i}`)
const KEY = ['file:/a.txt']

/** Hosts of one user, each with a store of its own. Their shared folders are not the real ones, which other tests use. */
function createUser() {
  const { root } = createScratch()
  const [home, temporary] = [join(root, 'home'), join(root, 'tmp')]
  let count = 0
  function host({ folders = [home, temporary], store = `store-${count++}`, timeoutMs = 20 } = {}) {
    const locks = new ProcessLocks(folders, join(root, store), timeoutMs)
    onTestFinished(() => locks.close())
    return locks
  }
  return { root, home, temporary, host }
}

async function expectExclusion(one, other) {
  const release = await one.acquire(KEY)
  await expect(other.acquire(KEY)).rejects.toThrow('[E_ACCESS]')
  release()
  ;(await other.acquire(KEY))()
}

test('a process never blocks itself, with keys taken together or one by one', async () => {
  const { host } = createUser()
  const [locks, other] = [host(), host()]
  const releases = [await locks.acquire([...keys(0, 200), 'shown:main'])]
  for (const key of keys(200, 240)) releases.push(await locks.acquire([key]))
  releases.shift()()
  await expect(other.acquire(keys(239, 240))).rejects.toThrow('[E_ACCESS]')
  for (const release of releases) release()
  await other.acquire(keys(0, 240))
})

test('overlapping sets, named in any order, take turns', async () => {
  const { host } = createUser()
  const holders = new Set()
  async function work(locks, wanted) {
    for (let round = 0; round < 5; round++) {
      const release = await locks.acquire(wanted)
      expect(wanted.filter((key) => holders.has(key))).toEqual([])
      for (const key of wanted) holders.add(key)
      await new Promise(setImmediate)
      for (const key of wanted) holders.delete(key)
      release()
    }
  }
  const [a, b, c] = [0, 1, 2].map(() => host({ timeoutMs: 10_000 }))
  // While these two are held, each of the others takes what it can and waits.
  const release = await c.acquire([...keys(2, 3), ...keys(5, 6)])
  const working = [work(a, keys(0, 8)), work(b, keys(0, 8).toReversed()), work(a, keys(6, 12)), work(b, keys(10, 14))]
  release()
  await Promise.all(working)
})

test('a wait that is aborted leaves nothing locked', async () => {
  const { host } = createUser()
  await host().acquire(keys(4, 5))
  const waiting = host({ timeoutMs: 10_000 }).acquire(keys(0, 8), AbortSignal.timeout(20))
  await expect(waiting).rejects.toThrow('aborted')
  await host().acquire([...keys(0, 4), ...keys(5, 8)])
})

test('no environment variable moves the shared folders', () => {
  const folders = userFolders()
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const name of ['HOME', 'USERPROFILE', 'TMPDIR', 'XDG_CACHE_HOME', 'XDG_RUNTIME_DIR'])
    vi.stubEnv(name, '/elsewhere')
  expect(userFolders()).toEqual(folders)
  expect(folders).not.toEqual([])
})

test("hosts with different stores exclude each other on a file, but not on an agent's log", async () => {
  const { host } = createUser()
  const [one, other] = [host(), host()]
  await expectExclusion(one, other)
  for (const locks of [one, other]) await locks.acquire(['shown:main'])
})

test('hosts that share only a store exclude each other', async () => {
  const { host } = createUser()
  await expectExclusion(host({ folders: [], store: 'volume' }), host({ folders: [], store: 'volume' }))
})

describe.skipIf(isWindows)('the shared folders', () => {
  test('can all be deleted between calls, and one during a call', async () => {
    const { host, home, temporary } = createUser()
    const running = host()
    ;(await running.acquire(KEY))()
    for (const folder of [home, temporary]) rmSync(folder, { recursive: true })
    await expectExclusion(running, host())
    await running.acquire(KEY)
    rmSync(home, { recursive: true })
    await expect(host().acquire(KEY)).rejects.toThrow('[E_ACCESS]')
  })

  test.for([
    ['a file', (path) => writeFileSync(path, '')],
    ['a link', (path, trap) => symlinkSync(trap, path)],
    ['a folder that anyone can write', (path) => (mkdirSync(path), chmodSync(path, 0o777))],
    ["another user's folder", (path) => (mkdirSync(path, 0o755), chownSync(path, 4321, 4321))],
  ])('%s in the place of one is not used, and the other serves', async ([name, plant], { skip }) => {
    skip(name.includes('user') && process.getuid() !== 0)
    const { host, root, temporary } = createUser()
    const trap = join(root, 'trap')
    mkdirSync(trap, 0o700)
    plant(temporary, trap)
    await expectExclusion(host(), host())
    expect(readdirSync(name === 'a file' ? trap : temporary)).toEqual([])
  })

  test('a host that can only read one still keeps out the others, and waits for them', async () => {
    const { host, root, home } = createUser()
    const outside = host({ folders: [home] })
    const release = await outside.acquire(KEY)
    const file = join(home, readdirSync(home)[0])
    // Root may write any file, so there the process gives that up.
    const uid = process.getuid() || 4321
    for (const path of [root, home, file]) chownSync(path, uid, -1)
    chmodSync(file, 0o400)
    const script = `
      const { LockFile } = await import(${JSON.stringify(import.meta.resolve('../src/lock-file.ts'))})
      process.setuid(${uid})
      const lock = new LockFile(${JSON.stringify(file)})
      console.log(lock.tryTake())
      for await (const _ of process.stdin) console.log(lock.tryTake())`
    const child = spawn(process.execPath, ['--input-type=module', '--eval', script])
    onTestFinished(() => void child.kill())
    const answer = async () => String((await once(child.stdout, 'data'))[0]).trim()
    expect(await answer()).toContain('false')
    release()
    child.stdin.write('\n')
    expect(await answer()).toContain('true')
    await expect(outside.acquire(KEY)).rejects.toThrow('[E_ACCESS]')
  })
})
