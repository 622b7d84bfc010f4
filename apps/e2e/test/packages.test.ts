import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { pack, Project } from '@hashline/testkit'
import { publint } from 'publint'
import { afterAll, expect, test } from 'vitest'
import { inRepository, PUBLIC_FOLDERS } from '../packages.ts'

const scratch = new Project()
afterAll(() => scratch.dispose())

test.each(PUBLIC_FOLDERS)('the tarball of %s passes publint and holds only what it needs', async (folder) => {
  const tarball = await pack(inRepository(folder), scratch.root)
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    strict: true,
  })
  expect(messages.filter(({ type }) => type !== 'suggestion')).toEqual([])
  expect(JSON.stringify(pkg)).not.toContain('workspace:')

  const files = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' })
    .trim()
    .replaceAll('package/', '')
    .split('\n')
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'README.md']))
  const expected =
    /^(LICENSE|README\.md|package\.json|cordis\.patch\.yml|dist\/.*(\.c?js|\.d\.ts|\.wasm|LICENSES\.txt))$/
  expect(files.filter((file) => !expected.test(file))).toEqual([])
  const bundles = !['@hashline/core', '@hashline/store', '@hashline/history'].includes(pkg.name)
  expect(files.some((file) => file.endsWith('THIRD-PARTY-LICENSES.txt'))).toBe(bundles)
})
