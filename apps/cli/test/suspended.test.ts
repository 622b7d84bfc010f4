import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { openSqliteStore } from '@hashline/store'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { BIN, workspace } from './hosts.ts'

const filesIn = (folder, text) =>
  Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`${folder}/${index}.txt`, text]))
const SEARCH = ['grep', 'unrelated', 'theirs']
const RENAME = ['edit', 'ours', '-e', JSON.stringify([{ old: 'before', text: 'after', all: true }])]

/** Starts a rename in 200 files, which gets `signals` inside its first transaction. */
function renameAndSignal(...signals) {
  const space = workspace({ ...filesIn('ours', 'before\n'), ...filesIn('theirs', 'unrelated\n') })
  space.write(
    '../signal.mjs',
    `const { prototype } = process.getBuiltinModule('node:sqlite').DatabaseSync
     const { exec } = prototype
     prototype.exec = function (sql) {
       exec.call(this, sql)
       if (sql !== 'BEGIN IMMEDIATE') return
       prototype.exec = exec
       for (const signal of ${JSON.stringify(signals)}) process.kill(process.pid, signal)
     }`,
  )
  space.hashline(['grep', 'before', 'ours', '--limit', '200'])
  const preload = pathToFileURL(join(space.cwd, '../signal.mjs')).href
  // With job control, as at a prompt: the system ignores Ctrl-Z for a group that no shell could resume.
  const script = 'set -m; "$@" </dev/null >/dev/null & set +m; echo $!; read; kill -CONT $!; wait'
  const shell = spawn('bash', ['--norc', '-c', script, 'bash', process.execPath, '--import', preload, BIN, ...RENAME], {
    cwd: space.cwd,
    env: { PATH: process.env.PATH, HASHLINE_STATE: space.state },
  })
  const pid = once(shell.stdout, 'data').then(([line]) => Number(line))
  const closed = once(shell, 'close')
  const reaches = async (state) => {
    const id = String(await pid)
    const stateOf = () => spawnSync('ps', ['-o', 'stat=', '-p', id], { encoding: 'utf8' }).stdout.trim()
    await vi.waitFor(() => expect(stateOf()).toMatch(state), { timeout: 25_000, interval: 100 })
  }
  async function finish() {
    shell.stdin.end()
    await reaches(/^Z?$/)
    await closed
  }
  onTestFinished(finish)
  return { ...space, pid, reaches, finish }
}

describe.skipIf(process.platform === 'win32')('a rename in 200 files', () => {
  test('that Ctrl-Z stops holds up only its own files, and ends when it is resumed', async () => {
    const { hashline, reaches, finish, pid, state, at, tree } = renameAndSignal('SIGTSTP')
    await reaches(/^T/)
    expect(hashline(SEARCH)).toMatchObject({ status: 0, stderr: '' })
    const store = openSqliteStore(state, { lockTimeoutMs: 0 })
    onTestFinished(() => store.close())
    await expect(store.lock(`file:${at('ours/99.txt')}`)).rejects.toThrow(
      `for ${at('ours/99.txt')}, which process ${await pid} (${BIN} edit) has locked`,
    )
    await finish()
    expect(tree()).toMatchObject(filesIn('ours', 'after\n'))
  })

  test('that is resumed before Ctrl-Z took effect does not stop', async () => {
    const { reaches, tree } = renameAndSignal('SIGTSTP', 'SIGCONT')
    await reaches(/^Z?$/)
    expect(tree()).toMatchObject(filesIn('ours', 'after\n'))
  })

  test('that is frozen inside a transaction costs a call on other files one wait, not one for each', async () => {
    const { hashline, reaches } = renameAndSignal('SIGSTOP')
    await reaches(/^T/)
    // A wait for each file would take minutes.
    const { status, stdout, stderr } = hashline(SEARCH, { timeout: 25_000 })
    expect(status).toBe(0)
    expect(stdout).toContain('theirs/10.txt')
    expect(stderr).toContain('may be suspended')
  })
})
