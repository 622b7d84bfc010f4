import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Dsh, escalated, launchBrowser, pack, Project, replaceRow, WebApp } from '@hashline/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { inRepository, PLUGINS, REPOSITORY } from '../packages.ts'

const [EDIT, APPROVAL, REWIND] = Object.keys(PLUGINS)
const scratch = new Project()
const tarballs = {}
let browser, origin

/** Serves each tarball, and just enough of a registry to find it by name. */
const server = createServer((request, response) => {
  const [, name, isTarball] = /^\/(.*?)(\.tgz)?$/.exec(decodeURIComponent(request.url))
  if (!tarballs[name]) return void response.writeHead(404).end()
  const bytes = readFileSync(tarballs[name])
  const { version } = JSON.parse(readFileSync(inRepository(`${PLUGINS[name]}/package.json`)))
  const dist = {
    tarball: `${origin}/${name}.tgz`,
    integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}`,
  }
  const listing = {
    name,
    'dist-tags': { latest: version },
    versions: { [version]: { name, version, dist } },
    time: { [version]: '2020-01-01T00:00:00Z' },
  }
  response.end(isTarball ? bytes : JSON.stringify(listing))
})

beforeAll(async () => {
  for (const [name, folder] of Object.entries(PLUGINS)) tarballs[name] = await pack(inRepository(folder), scratch.root)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  origin = `http://127.0.0.1:${server.address().port}`
  browser = await launchBrowser()
})
afterAll(async () => {
  server.close()
  scratch.dispose()
  await browser?.close()
})

const gitUrl = (folder) => `git+${pathToFileURL(REPOSITORY).href}#path:${folder}`
const inProfile = (dsh, path) => join(dsh.home, 'profiles/web', path)

/** pnpm builds a git dependency only once its exact key, which the first try prints, is allowed. */
async function withBuildAllowed(workspaceFile, add) {
  const { message } = await add().then(
    () => expect.unreachable('pnpm built it unasked'),
    (error) => error,
  )
  const [, key] = /allowBuilds:\s+['"]?(@hashline\S+?)['"]?: true/.exec(message) ?? expect.unreachable(message)
  const isListed = existsSync(workspaceFile) && readFileSync(workspaceFile, 'utf8').includes('allowBuilds:')
  appendFileSync(workspaceFile, `${isListed ? '' : '\nallowBuilds:\n'}  '${key}': true\n`)
  await add()
}

const ROUTES = {
  'a tarball by absolute path': (dsh, name) => dsh.cli('plugin', 'add', tarballs[name]),
  'a tarball by relative path': (dsh, name) => dsh.cli('plugin', 'add', relative(dsh.root, tarballs[name])),
  'a tarball URL': (dsh, name) => dsh.cli('plugin', 'add', `${origin}/${name}.tgz`),
  'a registry'(dsh, name) {
    mkdirSync(inProfile(dsh, '.'), { recursive: true })
    writeFileSync(inProfile(dsh, '.npmrc'), `@hashline:registry=${origin}\n`)
    return dsh.cli('plugin', 'add', name)
  },
  'a git URL': (dsh, name) =>
    withBuildAllowed(inProfile(dsh, 'pnpm-workspace.yaml'), () => dsh.cli('plugin', 'add', gitUrl(PLUGINS[name]))),
}

function copyIntoProfile(dsh, name) {
  const folder = inProfile(dsh, `plugins/${name.split('/')[1]}`)
  for (const part of ['package.json', 'dist'])
    cpSync(inRepository(`${PLUGINS[name]}/${part}`), join(folder, part), { recursive: true })
  return folder
}

function createDsh() {
  const dsh = new Dsh('web')
  onTestFinished(() => dsh.dispose())
  return dsh
}

/** One escalated change: by anchor if the edit plugin is there, through our panel and reverted if those are. */
async function expectWorking(dsh, names, card = '[data-hashline-row][data-tool=replace]') {
  const workspace = dsh.createWorkspace({ 'a.txt': 'old\n', '.hidden.js': 'f()\n' })
  const app = new WebApp(await dsh.serve({ workspace }))
  await app.dismissNotice(browser)
  const { sessionId, agent } = await app.startConversation(workspace, 'Edit it')
  const page = await app.open(browser, sessionId)
  expect((await agent.request()).tools.some((tool) => tool.function.name === 'replace')).toBe(names.includes(EDIT))
  const call = names.includes(EDIT)
    ? escalated('replace', replaceRow('a.txt', await agent.call('hashline_read', { path: 'a.txt' }), 'old', 'new'))
    : escalated('bash', { command: 'echo new > a.txt', description: 'Write it' })
  const result = agent.call(...call)
  const panel = page.locator(names.includes(APPROVAL) ? '[data-hashline-approval]' : '[data-approval-key]')
  await panel.getByRole('button', { name: /^Allow once/ }).click()
  await result
  expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe('new\n')
  if (names.includes(EDIT)) {
    await page.locator(card).getByRole('button').first().press('Enter')
    await page
      .locator(card)
      .locator('.hl-diff, [data-diff]')
      .filter({ hasText: /old[^]*new/ })
      .waitFor()
    // These need DSH's ripgrep and our parsers, which the plugin finds from where it was installed.
    const hits = await agent.call('hashline_grep', { pattern: 'f' })
    expect(await agent.call('replace', replaceRow('.hidden.js', hits, 'f()', 'f('))).toContain('[W_SYNTAX]')
  }
  if (names.includes(REWIND)) {
    await agent.say('Done.')
    await page.locator('[data-hashline-changes]').getByRole('button', { name: 'Review' }).click()
    await page.getByRole('button', { name: 'Revert a.txt' }).click()
    await page.getByRole('button', { name: 'Restore a.txt' }).waitFor()
    expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe('old\n')
  }
  await page.close()
  await app.server.stop()
}

describe.each([[[EDIT]], [[APPROVAL]], [[REWIND]], [[EDIT, APPROVAL, REWIND]]])('%j', (names) => {
  test.each(Object.keys(ROUTES))('installs from %s, works, and is removed without a trace', async (route) => {
    const dsh = createDsh()
    const pristine = await dsh.cli('--dump-config')
    for (const name of names) await ROUTES[route](dsh, name)
    for (const name of names) expect(await dsh.cli('--dump-config')).toContain(name)
    await expectWorking(dsh, names)

    for (const name of names) await dsh.removePlugin(name)
    expect(await dsh.cli('--dump-config')).toBe(pristine)
    expect(readFileSync(inProfile(dsh, 'package.json'), 'utf8')).not.toContain('hashline')
    for (const name of names) expect(existsSync(inProfile(dsh, `node_modules/${name}`))).toBe(false)
  })

  test('works as a static mount', async () => {
    const dsh = createDsh()
    await dsh.cli('--dump-config')
    mkdirSync(inProfile(dsh, 'node_modules/@hashline'), { recursive: true })
    // DSH finds a plugin's browser half only by its package name.
    for (const name of names) symlinkSync(copyIntoProfile(dsh, name), inProfile(dsh, `node_modules/${name}`))
    const insert = names.map((name) => ({
      id: name === EDIT ? 'hashline' : name.replace('@hashline/dsh', 'hashline'),
      name,
    }))
    writeFileSync(inProfile(dsh, 'cordis.patch.yml'), JSON.stringify([{ insert }]))
    await expectWorking(dsh, names)
  })
})

test('the edit plugin also mounts by its path alone, with the card that DSH draws', async () => {
  const dsh = createDsh()
  await dsh.cli('--dump-config')
  copyIntoProfile(dsh, EDIT)
  const insert = [{ id: 'hashline', name: './plugins/dsh-edit/dist/host/index.js' }]
  writeFileSync(inProfile(dsh, 'cordis.patch.yml'), JSON.stringify([{ insert }]))
  await expectWorking(dsh, [EDIT], '[data-tool=replace]')
})

test('the command installs from a git URL', async () => {
  const project = new Project()
  onTestFinished(() => project.dispose())
  writeFileSync(join(project.root, 'package.json'), '{ "private": true }')
  await withBuildAllowed(join(project.root, 'pnpm-workspace.yaml'), () =>
    project.run('pnpm', ['add', gitUrl('apps/cli')]),
  )
  const command = 'HASHLINE_STATE=state/state.db node_modules/.bin/hashline grep private package.json'
  expect(await project.run('sh', ['-c', command])).toMatch(/^...│.*"private"/m)
})
