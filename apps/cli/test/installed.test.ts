import { statSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, Project, replaceRow } from '@hashline/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { numbered, workspace } from './hosts.ts'

const project = new Project()
const bin = join(project.root, 'node_modules/@hashline/cli/dist/bin.js')
beforeAll(() => project.install(join(import.meta.dirname, '..')))
afterAll(() => project.dispose())

test('the tarball, installed alone, searches, edits and checks syntax as a server', async () => {
  const place = workspace({ 'a.py': 'n = 1\n' }, bin)
  const { call } = await place.connect()
  const hits = await call('hashline_grep', { pattern: 'n =' })
  expect(await call('replace', replaceRow('a.py', hits, 'n = 1', 'n = (2'))).toContain('[W_SYNTAX]')
  expect(place.read('a.py')).toBe('n = (2\n')
})

test('the command checks syntax unless it is told not to, and only a write starts the parsers', () => {
  const { hashline } = workspace({ 'a.json': '{\n"a": 1\n}\n' }, bin)
  const watch = `process.getBuiltinModule('diagnostics_channel').subscribe('child_process',({process:child})=>child.on('message',()=>console.error('parsers')))`
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${watch}` }
  const [page, hits] = [hashline(['read', 'a.json'], { env }), hashline(['grep', 'a'], { env })]
  expect([page.stderr, hits.stderr]).toEqual(['', ''])
  const args = ['replace', 'a.json', anchorOf(page.stdout, '"a": 1'), '-t', '"a": 1,']
  expect(hashline([...args, '--dry-run', '--no-syntax-check']).stdout).not.toContain('W_SYNTAX')
  expect(hashline(args, { env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('[W_SYNTAX]'),
    stderr: 'parsers\n',
  })
})

test.skipIf(process.platform === 'win32')("revert takes back a command, and keeps a person's later line", () => {
  const files = { 'a.txt': numbered(5, String), 'b.txt': 'b\n', 'c.txt': 'c\n', 'd.sh': 'd\n' }
  const { hashline, tree, read, write, at } = workspace(files, bin)
  const { mode } = statSync(at('d.sh'))
  hashline(['run', '--', 'sh', '-c', 'sed -i.bak s/1/one/ a.txt; mv b.txt e.txt; rm c.txt; chmod +x d.sh'])
  expect(Object.keys(tree())).toEqual(['a.txt', 'a.txt.bak', 'd.sh', 'e.txt'])
  write('a.txt', `${read('a.txt')}mine\n`)
  expect(hashline(['revert'])).toMatchObject({ status: 0, stderr: '' })
  expect(tree()).toEqual({ ...files, 'a.txt': `${files['a.txt']}mine\n` })
  expect(statSync(at('d.sh')).mode).toBe(mode)
})
