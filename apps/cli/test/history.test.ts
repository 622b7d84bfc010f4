import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, statSync, truncateSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { inTerminal, numbered, workspace } from './hosts.ts'

const TEN = numbered(10, (n) => `line ${n}`)
const sh = (script) => ['run', '--', 'sh', '-c', script]
const replaceAll = (old, text) => ['edit', 'a.txt', '-e', JSON.stringify([{ old, text, all: true }])]
const ESCAPE = '\x1b'

describe.skipIf(process.platform === 'win32')('run', () => {
  test('passes arguments, input, output and exit status through, and records a command that fails', () => {
    const { hashline, log } = workspace()
    const input = Buffer.alloc(1_000_000, Buffer.from([0, 255, 13, 10, 27]))
    const args = [...sh('tee copy; printf %s "$*" >&2; exit 7'), 'sh', '--json', '--help', '--', '']
    const { status, stdout, stderr } = hashline(args, { input, encoding: 'buffer' })
    expect([status, stdout.equals(input), String(stderr)]).toEqual([7, true, '--json --help -- '])
    expect(log()).toMatchObject([{ author: 'person', files: [{ path: 'copy', status: 'created' }] }])
  })

  test('exits as a shell does for a program that cannot run, or that a signal ends', () => {
    const { hashline } = workspace({ plain: '' })
    expect(hashline(['run', 'no-such-program'])).toMatchObject({
      status: 127,
      stderr: expect.stringContaining('no such'),
    })
    expect(hashline(['run', './plain']).status).toBe(126)
    expect(hashline(['run']).status).toBe(2)
    for (const name of ['PIPE', 'KILL']) expect(hashline(sh(`kill -${name} $$`)).signal).toBe(`SIG${name}`)
  })

  test.each([
    ['the process group, as Ctrl-C is', -1],
    ['hashline alone', 1],
  ])('a signal that is sent to %s reaches the command once, and its work is recorded', async (_, sign) => {
    const { spawn, log, read } = workspace()
    const script = `let count = 0
      process.on('SIGINT', () => { count++; console.log('heard') })
      process.on('SIGHUP', () => console.log('still here'))
      process.on('SIGUSR2', () => { fs.writeFileSync('count', String(count)); process.kill(process.pid) })
      setInterval(() => {}, 1000); console.log('ready')`
    const child = spawn(['run', '--', process.execPath, '-e', script])
    await once(child.stdout, 'data')
    // Two signals in quick succession would merge into one, so a second is held back until the first is heard.
    if (sign < 0) child.kill('SIGSTOP')
    process.kill(sign * child.pid, 'SIGINT')
    await once(child.stdout, 'data')
    child.kill('SIGCONT')
    child.kill('SIGHUP')
    await once(child.stdout, 'data')
    child.kill('SIGUSR2')
    expect(await once(child, 'exit')).toEqual([null, 'SIGTERM'])
    expect(read('count')).toBe('1')
    expect(log()[0].files).toEqual([{ path: 'count', status: 'created' }])
  })

  test('runs the command when it cannot record, and says so', () => {
    const { hashline, at, read } = workspace({ file: '' })
    const result = hashline(sh('echo a > a; echo out; exit 4'), { env: { HASHLINE_STATE: at('file/state.db') } })
    expect(result).toMatchObject({
      status: 4,
      stdout: 'out\n',
      stderr: expect.stringContaining('could not be recorded'),
    })
    expect(read('a')).toBe('a\n')
  })

  test("takes the edits and runs inside it into its turn, and not another agent's edit", async () => {
    const { hashline, spawn, tree, bin } = workspace({ 'a.txt': 'a\n' })
    const inner = `"$0" "$1" edit -e '[{"path":"ours","text":"x"}]'; "$0" "$1" run touch nested; rm a.txt; echo >&2; read _`
    const child = spawn([...sh(inner), process.execPath, bin])
    await once(child.stderr, 'data')
    hashline(['edit', '-e', '[{"path":"theirs","text":"y"}]', '--session', 'other'])
    child.stdin.end('\n')
    await text(child.stdout)
    const turn = JSON.parse(hashline(['log', '--json']).stdout).find(({ label }) => label === 'touch nested').turn
    expect(hashline(['revert', turn]).status).toBe(0)
    expect(Object.keys(tree())).toEqual(['a.txt', 'theirs'])
  })
})

describe.skipIf(process.platform === 'win32')('revert', () => {
  test('with no id goes back turn by turn, past a formatter, and can be redone', () => {
    const { hashline, read, write, log } = workspace({ 'a.txt': TEN })
    hashline(['read', 'a.txt'])
    hashline(replaceAll('line 2', 'two'))
    hashline(sh('sed -i.bak "s/line 5/five/" a.txt; rm a.txt.bak'))
    const formatted = (content) => content.replace('line 9', '  line 9')
    write('a.txt', formatted(read('a.txt')))

    expect(hashline(['revert']).stdout).toMatch(/^Reverted \w+:\n {2}changed {2}a.txt\nTo take this back: /)
    expect(read('a.txt')).toBe(formatted(TEN).replace('line 2', 'two'))
    const redo = /hashline revert (\w+)/.exec(hashline(['revert']).stdout)[1]
    expect(read('a.txt')).toBe(formatted(TEN))
    expect(hashline(['revert'])).toMatchObject({ status: 1, stderr: expect.stringContaining('No recorded turn') })
    hashline(['revert', redo.slice(0, 6)])
    expect(read('a.txt')).toBe(formatted(TEN).replace('line 2', 'two'))
    expect(log().find(({ kind }) => kind === 'edit').revertedBy).toBeUndefined()
  })

  test('with no id never passes over a run that was killed, for an older one', () => {
    const { hashline, tree } = workspace()
    hashline(sh('touch older'))
    hashline(sh('touch newer; kill -KILL $PPID'))
    expect(hashline(['revert'])).toMatchObject({ status: 1, stderr: expect.stringContaining('touch newer') })
    expect(Object.keys(tree())).toEqual(['newer', 'older'])
  })

  test('refuses a damaged record, which the log names, and does not pass over it', () => {
    const { hashline, tree, state, log } = workspace()
    for (const name of ['older', 'newer']) hashline(['run', 'touch', name])
    const [{ id }] = log()
    const database = new DatabaseSync(state)
    database.prepare('UPDATE changes SET checksum = 0 WHERE id = ?').run(id)
    database.close()
    const stderr = expect.stringMatching(`${id}.*damaged`)
    expect(hashline(['log'])).toMatchObject({ stdout: expect.stringContaining('older'), stderr })
    expect(hashline(['revert'])).toMatchObject({ status: 1, stderr })
    expect(Object.keys(tree())).toEqual(['newer', 'older'])
  })

  test('refuses a conflict, and can try it, leave it out or overwrite it', () => {
    const { hashline, write, tree, log } = workspace({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'c.txt': 'c\n' })
    hashline(sh('for f in *; do echo new > $f; done'))
    const [{ id }] = log()
    write('a.txt', 'mine\n')
    const before = tree()
    expect(hashline(['revert', id])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/a\.txt[^]*--skip-conflicts/),
    })
    expect(hashline(['revert', id, '--dry-run'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/b\.txt\n.*\n-new\n\+b\n[^]*1 conflict would stop it/),
    })
    expect(hashline(['revert', id, '--skip-conflicts', '--overwrite']).status).toBe(2)
    expect(hashline(['revert', id, '--path', '']).status).toBe(2)
    expect(tree()).toEqual(before)

    hashline(['revert', id, '--path', 'c.txt'])
    expect(tree()).toEqual({ ...before, 'c.txt': 'c\n' })
    expect(hashline(['revert', id, '--skip-conflicts'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('was left'),
    })
    expect(tree()).toEqual({ 'a.txt': 'mine\n', 'b.txt': 'b\n', 'c.txt': 'c\n' })
    hashline(['revert', id, '--overwrite'])
    expect(tree()['a.txt']).toBe('a\n')
    hashline(['revert', log()[0].id])
    expect(tree()['a.txt']).toBe('mine\n')
  })

  test('refuses an unknown id, a file that was too large to keep and what was forgotten, and writes nothing', () => {
    const { hashline, at, read, log } = workspace({ 'a.txt': 'a\n', large: '' })
    truncateSync(at('large'), 40 * 2 ** 20)
    hashline(sh('echo b > a.txt; echo more >> large'))
    const [{ id }] = log()
    for (const command of ['show', 'revert']) {
      expect(hashline([command, id, 'nonesuch'])).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('nonesuch'),
      })
    }
    expect(hashline(['revert', id])).toMatchObject({ status: 1, stderr: expect.stringMatching(/large.*too large/) })
    expect(hashline(['forget']).stdout).toContain('history')
    expect(hashline(['revert', id]).status).toBe(1)
    expect([read('a.txt'), statSync(at('large')).size]).toEqual(['b\n', 40 * 2 ** 20 + 5])
  })
})

describe.skipIf(process.platform === 'win32')('log and show', () => {
  test('list what a person did apart, and give a diff that git takes, byte for byte', () => {
    const { hashline, at, cwd, read, log } = workspace({
      'a.txt': Buffer.from('caf\xe9\r\n', 'latin1'),
      old: TEN,
      mine: '',
    })
    expect(log()).toEqual([])
    hashline(sh('true'))
    appendFileSync(at('mine'), 'x')
    hashline(sh('echo more >> a.txt; mkdir d; mv old d/new'))
    expect(log()).toMatchObject([
      {
        label: "sh -c 'echo more >> a.txt; mkdir d; mv old d/new'",
        time: expect.closeTo(Date.now(), -6),
        files: [{ path: 'a.txt' }, { path: 'd/new', status: 'renamed', oldPath: 'old' }],
      },
      { kind: 'outside', files: [{ path: 'mine' }] },
    ])
    expect(hashline(['log', '-n', '1']).stdout).toMatch(/renamed {2}old → d\/new\n\nThere are older/)
    const input = hashline(['show'], { encoding: 'buffer' }).stdout
    execFileSync('git', ['apply', '--reverse'], { cwd, input, stdio: 'pipe' })
    expect([read('a.txt', 'latin1'), existsSync(at('old'))]).toEqual(['caf\xe9\r\n', true])
  })

  test('let no name, label or text steer a terminal or forge a line', () => {
    const { hashline } = workspace()
    const nasty = `${ESCAPE}]0;x\x07\x9b\u202e\nforged`
    hashline([...sh('printf "%s" "$0" > "$0"'), nasty])
    for (const args of [['log'], ['show'], ['revert', '--dry-run'], ['revert']]) {
      const { stdout } = hashline(args, { env: inTerminal })
      expect(stdout).toContain(String.raw`\x1b]0;x\x07\x9b\u202e`)
      expect(stdout).not.toMatch(/(?![\n\t])\p{Cc}|\u202e|^forged/mu)
    }
  })
})
