import { join } from 'node:path'
import { Project, replaceRow } from '@hashline/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { workspace } from './hosts.ts'

test('the tarball, installed alone, searches and edits', async () => {
  const project = new Project()
  onTestFinished(() => project.dispose())
  await project.install(join(import.meta.dirname, '..'))
  const place = workspace({ 'a.py': 'n = 1\n' }, join(project.root, 'node_modules/@hashline/cli/dist/bin.js'))
  const { call } = await place.connect()
  await call('replace', replaceRow('a.py', await call('hashline_grep', { pattern: 'n =' }), 'n = 1', 'n = (2'))
  expect(place.read('a.py')).toBe('n = (2\n')
})
