import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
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

test('a holder of 30,000 keys holds up no other key, and the refusal names the file and the process', async () => {
  const { host, home } = createUser()
  await host().acquire(keys(0, 30_000))
  expect(readdirSync(home)).toHaveLength(3)
  const other = host()
  await other.acquire(keys(30_000, 31_000))
  await expect(other.acquire(['file:/free', 'file:/29999'])).rejects.toThrow(
    `for /29999, which process ${process.pid} (${process.argv[1]}`,
  )
})

test('a call that waits does not pass the hold-up on to its other files', async () => {
  const { host } = createUser()
  const release = await host().acquire(keys(0, 1))
  const waiting = host({ timeoutMs: 20_000 }).acquire(keys(0, 2))
  const other = host({ timeoutMs: 0 })
  ;(await other.acquire(keys(1, 2)))()
  release()
  await waiting
  await expect(other.acquire(keys(1, 2))).rejects.toThrow('[E_ACCESS]')
})

test.each([1, 250])('a call for two files gets them, though one or the other is always held, for %i ms', async (ms) => {
  const { host } = createUser()
  let isDone = false
  async function keepBusy(key) {
    const locks = host({ timeoutMs: 20_000 })
    while (true) {
      const release = await locks.acquire([key])
      await sleep(ms)
      release()
      if (isDone) return
    }
  }
  const busy = [keepBusy('file:/0'), sleep(ms / 2).then(() => keepBusy('file:/1'))]
  await sleep(ms)
  const release = await host({ timeoutMs: 10_000 })
    .acquire(keys(0, 2))
    .finally(() => (isDone = true))
  expect(release).toBeTypeOf('function')
  release()
  await Promise.all(busy)
})

test('calls of one host take over from each other in order, with no timer', async () => {
  const locks = createUser().host({ timeoutMs: 10_000 })
  const order = []
  const release = await locks.acquire(KEY)
  const calls = [0, 1, 2].map(async (index) => {
    ;(await locks.acquire(KEY))()
    order.push(index)
  })
  release()
  await Promise.race([Promise.all(calls), new Promise(setImmediate)])
  expect(order).toEqual([0, 1, 2])
})

test("a killed holder's locks are free at once, and its files go", async () => {
  const { host, root, home, temporary } = createUser()
  const running = host({ timeoutMs: 0 })
  ;(await running.acquire(KEY))()
  const script = `
    const { ProcessLocks } = await import(${JSON.stringify(import.meta.resolve('../src/process-locks.ts'))})
    globalThis.locks = new ProcessLocks(${JSON.stringify([home, temporary])}, ${JSON.stringify(join(root, 'own'))}, 20)
    for (const key of ['${KEY[0]}', 'file:/b.txt']) await locks.acquire([key])
    console.log('taken')
    process.stdin.resume()`
  const child = spawn(process.execPath, ['--input-type=module', '--eval', script])
  onTestFinished(() => void child.kill())
  await once(child.stdout, 'data')
  await expect(running.acquire(KEY)).rejects.toThrow(`process ${child.pid} `)
  child.kill('SIGKILL')
  await once(child, 'exit')
  const next = host()
  for (const locks of [running, next]) (await locks.acquire(KEY))()
  for (const locks of [running, next]) locks.close()
  expect(readdirSync(home)).toEqual(['guests'])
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

  test('a host that can only read one waits for the others, and keeps them out for a while', async () => {
    const { host, root, home } = createUser()
    const outside = host({ folders: [home] })
    const release = await outside.acquire(KEY)
    // Root may write any file, so there the process gives that up.
    const uid = process.getuid() || 4321
    const files = readdirSync(home).map((name) => join(home, name))
    for (const path of [root, home, ...files]) chownSync(path, uid, -1)
    for (const path of [home, ...files]) chmodSync(path, 0o500)
    const script = `
      const { ProcessLocks } = await import(${JSON.stringify(import.meta.resolve('../src/process-locks.ts'))})
      process.setuid(${uid})
      const locks = new ProcessLocks([${JSON.stringify(home)}], ${JSON.stringify(join(root, 'own'))}, 20)
      const attempt = () => locks.acquire(${JSON.stringify(KEY)}).then(() => 'taken', () => 'refused').then(console.log)
      await attempt()
      for await (const _ of process.stdin) await attempt()`
    const child = spawn(process.execPath, ['--input-type=module', '--eval', script])
    onTestFinished(() => void child.kill())
    const answer = async () => String((await once(child.stdout, 'data'))[0]).trim()
    expect(await answer()).toBe('refused')
    chmodSync(home, 0o700)
    release()
    chmodSync(home, 0o500)
    child.stdin.write('\n')
    expect(await answer()).toBe('taken')
    chmodSync(home, 0o700)
    await expect(outside.acquire(KEY, AbortSignal.timeout(50))).rejects.toThrow('aborted')
    await outside.acquire(['file:/other.txt'])
  })
})
