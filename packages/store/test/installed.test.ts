import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { launchBrowser, Project, shouldSkipBrowserTests } from '@hashline/testkit'
import { buildSync } from 'esbuild'
import { afterAll, beforeAll, expect, test } from 'vitest'

const inRepo = (path) => join(import.meta.dirname, '../../..', path)
const project = new Project()
const examples = [
  'packages/core/README.md',
  'packages/store/README.md',
  'packages/history/README.md',
  'docs/library.md',
].flatMap((page) =>
  Array.from(readFileSync(inRepo(page), 'utf8').matchAll(/```ts\n([^]*?)```/g), ([, code], index) => ({
    file: `${page.replaceAll(/\W/g, '-')}-${index}.ts`,
    code,
    printed: Array.from(code.matchAll(/^console\.log.* \/\/ (.*)$/gm), (match) => match[1]),
  })),
)

beforeAll(async () => {
  await project.install(inRepo('packages/core'), inRepo('packages/store'), inRepo('packages/history'))
  for (const { file, code } of examples) writeFileSync(join(project.root, file), code)
})
afterAll(() => project.dispose())

test("the docs' examples type-check against the packed packages, with no types from Node", async () => {
  const portable = examples.filter(({ code }) => !code.includes("'node:"))
  expect(portable).toHaveLength(5)
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022']
  const tsc = inRepo('node_modules/typescript/bin/tsc')
  expect(await project.run(process.execPath, [tsc, ...flags, ...portable.map(({ file }) => file)])).toBe('')
})

test.each(examples)('$file prints what its comments say', async ({ file, printed }) => {
  writeFileSync(join(project.root, 'notes.txt'), 'first\n')
  expect((await project.run(process.execPath, ['--no-warnings', file])).trimEnd().split('\n')).toEqual(printed)
})

test.skipIf(shouldSkipBrowserTests())('the agent loop runs in a browser', async () => {
  const entry = join(project.root, examples.find(({ code }) => code.includes('askModel')).file)
  const [bundle] = buildSync({ entryPoints: [entry], bundle: true, format: 'esm', write: false }).outputFiles
  await using browser = await launchBrowser()
  const page = await browser.newPage()
  const [message] = await Promise.all([
    page.waitForEvent('console'),
    page.addScriptTag({ type: 'module', content: bundle.text }),
  ])
  expect(message.text()).toBe('x = 2')
})
