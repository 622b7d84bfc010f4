import { existsSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  composerOf,
  Dsh,
  escalated,
  isEarlyHost,
  launchBrowser,
  replaceRow,
  shouldSkipBrowserTests,
  textIn,
  WebApp,
} from '@hashline/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { axeViolations, eventually, newsFor } from '../../dsh-approval/test/support/harness.ts'

const numbered = (word) => Array.from({ length: 30 }, (_, n) => `${word} ${n + 1}\n`).join('')
const bash = (command, more = {}) => ['bash', { command, description: 'Run it', ...more }]
const write = (file_path, content) => ['write', { file_path, content }]
const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' })
const says = (locator, text) => eventually(async () => (await locator.allTextContents()).join('\n')).toMatch(text)

describe.skipIf(shouldSkipBrowserTests())('in the browser', () => {
  let dsh, app, browser

  async function boot(patch) {
    await app?.server.stop()
    app = new WebApp(
      await dsh.serve({ workspace: dsh.root, plugins: [new URL('crash-plugin.js', import.meta.url)], patch }),
    )
  }

  beforeAll(async () => {
    dsh = new Dsh('web')
    for (const folder of ['..', '../../dsh-edit']) await dsh.addPlugin(join(import.meta.dirname, folder))
    await boot()
    browser = await launchBrowser()
    await app.dismissNotice(browser)
  })
  afterAll(async () => {
    await browser?.close()
    await app?.server.stop()
    await dsh?.dispose()
  })

  function project(files) {
    const folder = dsh.createWorkspace(files)
    const read = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : null)
    const change = (path, old, text) => writeFileSync(join(folder, path), read(path).replace(old, text))
    return { folder, read, change }
  }

  async function finish({ sessionId, agent }) {
    await agent.say('Done.')
    await eventually(() => app.isRunning(sessionId)).toBe(false)
  }

  async function show({ sessionId }, look) {
    const page = await app.open(browser, sessionId, look)
    onTestFinished(() => page.close())
    return {
      page,
      line: (turn) => page.locator(`[data-hashline-changes="${turn}"]`),
      dialog: page.locator('.hlr-dialog').last(),
    }
  }

  test("a turn is reviewed and rewound after a crash, and nobody else's work is lost", async () => {
    const { folder, read, change } = project({ 'a.txt': numbered('a'), 'b.txt': numbered('b'), 'old.txt': 'old\n' })
    const main = await app.startConversation(folder, 'Start a list.')
    let { agent } = main
    await agent.call(...write('list.txt', 'one\n'))
    await finish(main)

    await app.prompt(main.sessionId, 'Change everything.')
    const rows = await agent.call('hashline_read', { path: 'a.txt' })
    await agent.call('replace', replaceRow('a.txt', rows, 'a 3', 'by anchor'))
    change('a.txt', 'a 12\n', 'by the person\n')
    await agent.call(...write('new.txt', '<img src=x onerror=alert(1)>\n'))
    await agent.call(...bash("sed -i 's/^a 25$/by the shell/' a.txt && mv old.txt moved.txt"))
    await agent.send([
      'subagent',
      { description: 'Help', prompt: 'Help out.', ...(isEarlyHost && { run_in_background: false }) },
    ])
    const helper = await app.server.model.nextAgent()
    await helper.call(...bash("sed -i 's/^b 5$/by the helper/' b.txt"))
    await helper.say('Helped.')
    // Later hosts run it in the background, and tell the agent when it is done.
    while (!(await agent.context()).includes('Helped.')) await agent.call('read', { file_path: 'list.txt' })
    await finish(main)

    await app.prompt(main.sessionId, 'One more.')
    await agent.call(...bash('echo two >> list.txt'))
    await finish(main)

    const other = await app.startConversation(folder, 'Do something else.')
    await other.agent.call(...bash("sed -i 's/^b 20$/by the other/' b.txt"))
    await finish(other)

    const cut = project({})
    const interrupted = await app.startConversation(cut.folder, 'Begin.')
    await finish(interrupted)
    await app.prompt(interrupted.sessionId, 'Go on.')
    await interrupted.agent.send(bash('echo text > a.txt; sleep 10', { description: 'Crash' }))
    await eventually(() => app.isRunning(interrupted.sessionId).catch(() => 'gone')).toBe('gone')

    await boot()
    const { page, line, dialog } = await show(main)
    await says(line(2), /4 files \+4 −3/)
    await says(line(1), /1 file \+1 −0/)

    await button(line(2), 'Review').press('Enter')
    await says(dialog.locator('.hlr-calls'), /replace\n.*sed -i.*\n.*Sub-agent · sed -i.*\n.*mv old.txt.*\n.*write$/)
    await says(dialog, '<img src=x onerror=alert(1)>')
    expect(await dialog.locator('img').count()).toBe(0)
    const whole = read('a.txt')
    await button(dialog, 'Revert the change at line 3 of a.txt').press('Enter')
    await button(dialog, 'Restore the change at line 3 of a.txt').waitFor()
    expect(read('a.txt')).toBe(whole.replace('by anchor', 'a 3'))
    await page.keyboard.press('Enter')
    await button(dialog, 'Revert the change at line 3 of a.txt').waitFor()
    expect(read('a.txt')).toBe(whole)

    await dialog.getByRole('radio', { name: 'Whole conversation' }).check()
    await says(dialog.locator('.hlr-calls'), 'Turn 1 · write, Turn 3 · echo two')
    await page.keyboard.press('Escape')
    await eventually(() => page.evaluate(() => document.activeElement.textContent)).toBe('Review')

    await button(line(2), 'Rewind').click()
    await says(dialog, /Change everything\.[^]*The turn after it goes back too[^]*5 files/)
    expect(read('a.txt')).toBe(whole)
    await button(dialog, 'Rewind').click()
    await eventually(() => textIn(composerOf(page))).toBe('Change everything.')
    expect(['a.txt', 'b.txt', 'list.txt', 'old.txt', 'moved.txt', 'new.txt'].map(read)).toEqual([
      numbered('a').replace('a 12\n', 'by the person\n'),
      numbered('b').replace('b 20\n', 'by the other\n'),
      'one\n',
      'old\n',
      null,
      null,
    ])
    // The fork has the first turn, with its line.
    await says(page.locator('[data-hashline-changes]'), /^1 file \+1 −0 ReviewRewind$/)
    await eventually(() => composerOf(page).evaluate((box) => box === document.activeElement)).toBe(true)
    await page.keyboard.press('Enter')
    const fork = await app.server.model.nextAgent()
    expect(await fork.context()).toContain('Start a list.')
    expect(await fork.context()).not.toMatch(/One more|by anchor|reverted/)
    await fork.say('Done.')

    // The old conversation is told, and the anchor that it saw before its edit is back.
    await app.prompt(main.sessionId, 'Go on.')
    agent = await app.server.model.nextAgent()
    const news = await newsFor(agent)
    expect(news).toContain('- Reverted "a.txt": line 3, line 25\n- Reverted "b.txt": line 5\n')
    expect(news).not.toMatch(/Restored|by anchor|a 25/)
    await agent.call('replace', replaceRow('a.txt', rows, 'a 3', 'again'))
    expect(read('a.txt')).toContain('a 2\nagain\n')
    await finish({ ...main, agent })

    await page.close()
    await says((await show(interrupted)).line(2), /^Files may have changed[^]*never reported its end/)
  })

  test('a stopped turn, a wait for approval, a clash, a busy folder and a comment', async () => {
    const { folder, read, change } = project({ 'a.txt': numbered('a'), 'mine.txt': 'mine\n' })
    const main = await app.startConversation(folder, 'Begin.')
    const { page, line, dialog } = await show(main)
    const command = "sed -i 's/^a 2$/x/; s/^a 20$/y/' a.txt; echo 'echo' > run.sh; chmod 755 run.sh; sleep 100"
    await main.agent.send(escalated('bash', { command, description: 'Run it' }))
    const allow = button(page.locator('[data-approval-key]'), /^Allow once/)
    await allow.waitFor()
    change('mine.txt', 'mine', 'typed while it waited')
    await allow.click()
    await eventually(() => existsSync(join(folder, 'run.sh')) && statSync(join(folder, 'run.sh')).mode & 0o777).toBe(
      0o755,
    )
    await app.call('session.cancel', { sessionId: main.sessionId })
    await says(line(1), /2 files \+3 −2/)

    const other = await app.startConversation(folder, 'Think.')
    await button(line(1), 'Review').click()
    await button(dialog, 'Revert all').click()
    await says(dialog.getByRole('alert'), 'An agent is working in this folder')
    await finish(other)

    change('a.txt', 'y\n', 'y, and mine\n')
    await button(dialog, 'Revert all').click()
    await says(dialog, 'a.txt was changed later, at line 20.')
    await dialog.getByRole('radio', { name: 'Overwrite them' }).check()
    await says(dialog, 'y, and mine')
    change('a.txt', 'y, and mine', 'y, and more')
    await button(dialog, 'Revert').click()
    await says(dialog, /y, and more[^]*nothing was written/)
    expect(read('run.sh')).toBe('echo\n')
    await button(dialog, 'Revert').click()
    await says(dialog, 'Reverted in 2 files.')
    expect(['a.txt', 'run.sh', 'mine.txt'].map(read)).toEqual([numbered('a'), null, 'typed while it waited\n'])
    await says(line(1).locator('.hl-tag'), /^Reverted$/)
    await button(dialog, 'Undo').click()
    await says(dialog, 'Restored in 2 files.')
    expect(read('a.txt')).toContain('y, and more')
    expect(statSync(join(folder, 'run.sh')).mode & 0o777).toBe(0o755)

    await button(dialog, 'Revert run.sh').click()
    await button(dialog, 'Restore run.sh').waitFor()
    await dialog.getByRole('checkbox', { name: 'Viewed: run.sh' }).check()
    await button(dialog, 'Comment on added line 2').click()
    await page.keyboard.type('Why x?')
    await page.reload()
    await button(line(1), 'Review').click()
    expect(await dialog.getByRole('checkbox', { name: 'Viewed: run.sh' }).isChecked()).toBe(true)
    await button(dialog, 'Send 1 comment').click()
    const news = await newsFor(main.agent)
    expect(news).toContain('On "a.txt", added line 2, "x":\nWhy x?')
    expect(news).toContain('order:\n- Reverted "run.sh": it is deleted\nRead')
    await finish(main)
    await app.prompt(main.sessionId, 'Again.')
    expect(await newsFor(main.agent)).not.toContain('Reverted')
    await finish(main)

    // Before the first turn there is nothing to fork. The clash is left, and the rewind is undone.
    await button(line(1), 'Rewind').click()
    await says(dialog, 'Later work is in the way')
    await button(dialog, 'Rewind').click()
    await eventually(() => textIn(composerOf(page))).toBe('Begin.')
    expect(read('a.txt')).toBe(numbered('a').replace('a 20\n', 'y, and more\n'))
    await button(page, 'Undo rewind').click()
    await line(1).waitFor()
    expect(read('a.txt')).toContain('a 1\nx\n')
  })

  test('a total that is short is not shown, in Chinese, dark and 380 px wide; requests take only ids', async () => {
    const many = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`src/file-${n}.ts`, `let a = ${n}\n`]))
    const { folder, read } = project({ ...many, 'huge.bin': '' })
    truncateSync(join(folder, 'huge.bin'), 40 * 2 ** 20)
    onTestFinished(() => rmSync(join(folder, 'huge.bin')))
    const main = await app.startConversation(folder, 'Begin.')
    await main.agent.call(...bash("sed -i 's/let/const/' src/*; echo more >> huge.bin"))
    await main.agent.call(...bash('sleep 100', { run_in_background: true }))
    await finish(main)
    const { page, line, dialog } = await show(main, {
      locale: 'zh-CN',
      colorScheme: 'dark',
      viewport: { width: 380, height: 700 },
    })
    await says(line(1), /至少 61 个文件[^+]*转入后台[^+]*无法还原： huge\.bin$/)
    expect(await axeViolations(page, '[data-hashline-changes]')).toEqual([])
    for (const name of ['审阅', '回退']) {
      await button(line(1), name).click()
      await says(dialog, 'const a = 0')
      expect(
        await dialog.evaluate((root) => [root, root.querySelector('.hlr-body')].map((box) => box.scrollWidth)),
      ).toEqual([380, 380])
      expect(
        await axeViolations(
          page,
          '.hlr-dialog .hlr-head, .hlr-body > div > :not(.hl-diff), .hl-file:not(.hl-waiting), .hlr-foot',
        ),
      ).toEqual([])
      await page.keyboard.press('Escape')
    }

    await button(line(1), '回退').click()
    await dialog.getByRole('radio', { name: '仅文件' }).check()
    await button(dialog, '回退').click()
    await says(line(1), '部分已还原')
    expect(read('src/file-59.ts')).toBe('let a = 59\n')
    await button(line(1), '撤销还原').press('Enter')
    await eventually(() => page.evaluate(() => document.activeElement.textContent)).toBe('审阅')

    async function refusalOf(payload) {
      const method = isEarlyHost ? 'revert' : 'hashline-rewind/revert'
      const url = new URL(`${isEarlyHost ? '/hashline-rewind' : '/api'}/${method}`, page.url()).href
      const response = await page.request.post(url, {
        data: { type: 'client-request', rpcId: 'test', method, payload },
      })
      return (await response.json()).result.value.refusal
    }
    const subject = { sessionId: main.sessionId, turn: 1, scope: 'turn' }
    expect(await refusalOf({ ...subject, paths: ['src'] })).toBe('unknown field paths')
    expect(await refusalOf({ ...subject, parts: ['src/file-0.ts'] })).toContain('no file or hunk')
    expect(await refusalOf({ ...subject, revertId: 'abcdef' })).toBe('This conversation has no such revert.')
    expect(await refusalOf({ ...subject, turn: 2 })).toBe('This conversation has no turn 2.')

    await button(line(1), '回退').click()
    await dialog.getByRole('radio', { name: '仅对话' }).check()
    await button(dialog, '回退').click()
    await eventually(() => textIn(composerOf(page))).toBe('Begin.')
    expect(read('src/file-0.ts')).toBe('const a = 0\n')
  })

  test('a store that cannot be opened stops no call, and the turn says so', async () => {
    await boot([{ id: 'hashline-rewind', config: { statePath: dsh.createWorkspace() } }])
    const main = await app.startConversation(dsh.createWorkspace(), 'Begin.')
    await main.agent.call(...write('a.txt', 'a\n'))
    expect(await main.agent.call(...bash('cat a.txt'))).toBe('a\n')
    await finish(main)
    await says((await show(main)).line(1), /^Files may have changed[^]*Some changes may be missing\. \S/)
  })
})
