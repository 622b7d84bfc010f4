import { once } from 'node:events'
import { readFileSync, symlinkSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { composerOf, escalated, isEarlyHost, shouldSkipBrowserTests } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { axeViolations, bash, edit, eventually, newsFor, PACKAGE, RESPOND, useWeb, write } from './support/harness.ts'
import { shareChat } from './support/tabs.ts'

const STAGE = '**/hashline-approval/stage'
const DESCRIBE = '**/hashline-approval/describe'

const rowsOf = async (panel) => (await panel.locator('.hl-row').allTextContents()).map((row) => row.trim())
const headsOf = (panel) => panel.locator('.hl-file-head, .hl-note').allTextContents()
const diffOf = async (panel) => [...(await headsOf(panel)), ...(await rowsOf(panel))]
const fieldsOf = (panel) =>
  panel
    .locator('dl > div')
    .evaluateAll((fields) =>
      Object.fromEntries(fields.map((field) => [...field.children].map((part) => part.textContent))),
    )

describe.skipIf(shouldSkipBrowserTests())('in dsh web', () => {
  const web = useWeb()
  const converse = shareChat(web)

  /** Lets `look` inspect the panel of each call, and rejects it. */
  async function previews(options) {
    const chat = await converse(options)
    async function preview(call, look = fieldsOf) {
      await chat.agent.send(call)
      await chat.panel.waitFor()
      const seen = await look(chat.panel)
      await chat.answer('reject', 'Next.')
      return seen
    }
    return { ...chat, preview }
  }

  describe('the preview', () => {
    test('shows a command with its folder, and any other tool by its arguments', async () => {
      const { preview, workspace } = await previews()
      expect(await preview(bash('cd ..\n\trm -r "a  b"', { workdir: 'sub', run_in_background: true }))).toEqual({
        Folder: join(workspace, 'sub'),
        Command: 'cd ..\n\trm -r "a  b"',
        description: 'Run it',
        run_in_background: 'true',
      })
      expect(await preview(escalated('probe', { label: 'one\ntwo', nested: { n: [1] }, none: '' }))).toEqual({
        label: 'one\ntwo',
        nested: '{\n  "n": [\n    1\n  ]\n}',
        none: '""',
      })
      expect(await preview(['write', { file_path: 7, description: 'hook asks' }])).toMatchObject({ file_path: '7' })
    })

    test('says whether a write creates or overwrites, and where a link leads', async () => {
      const files = { 'old.txt': 'keep\nlose\n', 'blob.bin': new Uint8Array([0, 255, 0]) }
      const { agent, preview, workspace } = await previews({ files })
      const at = (name) => join(workspace, name)
      symlinkSync(at('old.txt'), at('link.txt'))
      await agent.call('read', { file_path: 'old.txt' })
      expect(await preview(write('new.txt', 'a\nb\n'), diffOf)).toEqual(['new.txtNew file+2 −0', '1 +a', '2 +b'])
      expect(await preview(write('link.txt', 'keep\nwin\n'), diffOf)).toEqual([
        'link.txt+1 −1',
        `This path is a link to ${at('old.txt')}`,
        '1 1  keep',
        '2  -lose',
        '2 +win',
      ])
      expect(await preview(write('blob.bin', ''), diffOf)).toEqual([
        'blob.bin+0 −0',
        expect.stringContaining('would be overwritten'),
        `This call would be refused. The agent has not read ${at('blob.bin')}.`,
      ])
      expect(await preview(write('../outside.txt', ''), headsOf)).toEqual([`${at('../outside.txt')}New file+0 −0`])
    })

    test('shows what an edit does to the bytes, or why it would be refused', async () => {
      const { agent, preview } = await previews({ files: { 'a.txt': '\uFEFFx = 1\r\ny\nz = x\r\n' } })
      await agent.call('read', { file_path: 'a.txt' })
      expect(await preview(edit('a.txt', 'x\n', 'w'), diffOf)).toEqual([
        'a.txt+1 −1',
        'Removes the byte order mark (BOM). ' +
          'Changes the line endings from mixed (2 CRLF, 1 LF) to CRLF. ' +
          'Leaves no newline at the end of the file.',
        '1 1  x = 1',
        '2 2  y',
        '3  -z = x',
        '3 +z = w',
      ])
      await preview(edit('a.txt', 'x', 'w'), async (panel) => {
        expect(await headsOf(panel)).toEqual([
          'This call would be refused. The text to replace is in the file 2 times.',
        ])
        expect(await fieldsOf(panel)).toEqual({ file_path: 'a.txt', old_string: 'x', new_string: 'w' })
      })
    })

    test('names the definition of a hunk, and opens the lines round it', async () => {
      const handler = (n) => `function handler${n}(req) {\n${'  log()\n'.repeat(5)}  check${n}(req)\n}\n`
      const source = Array.from({ length: 10 }, (_, n) => handler(n)).join('')
      const { preview } = await previews({ files: { 'a.js': source } })
      await preview(edit('a.js', '  check5(req)\n', ''), async (panel) => {
        expect(await panel.locator('.hl-definition').textContent()).toBe('function handler5(req) {')
        await panel.getByRole('button', { name: 'Show 20 lines before line 44' }).click()
        await panel.getByRole('button', { name: 'Show 23 more lines' }).click()
        await panel.getByRole('button', { name: 'Show 30 more lines' }).click()
        await eventually(async () => (await panel.locator('.hl-text').allTextContents()).join('\n')).toBe(source.trim())
        expect((await rowsOf(panel)).at(-1)).toBe('80 79  }')
      })
    })

    test('gives the arguments if the preview service fails', async () => {
      const { preview } = await previews()
      expect(await preview(escalated('probe', { previewThrows: true }))).toEqual({ previewThrows: 'true' })
    })

    test('draws right-to-left words rightly, with the arguments in their order', async () => {
      const { preview } = await previews()
      const lefts = await preview(bash('mv אב גד'), (panel) =>
        panel.locator('pre').evaluate((command) =>
          [...command.querySelectorAll('bdi')].flatMap(({ firstChild: word }) =>
            [0, 1].map((index) => {
              const range = new Range()
              range.setStart(word, index)
              range.setEnd(word, index + 1)
              return [range.getBoundingClientRect().left, range.toString()]
            }),
          ),
        ),
      )
      expect(lefts.toSorted(([a], [b]) => a - b).map(([, letter]) => letter)).toEqual(['ב', 'א', 'ד', 'ג'])
    })

    test('keeps markup as text, and makes hidden characters visible', async () => {
      const { preview } = await previews()
      const call = write('a\n\u202etxt.sh', '<img src=x>\u001b[2J\r\u200b\n', { justification: '<b>safe</b>\u2066' })
      await preview(call, async (panel) => {
        const text = await panel.textContent()
        expect(text).toContain('<b>safe</b>⟨U+2066⟩')
        expect(text).toContain('a⟨U+000A⟩⟨U+202E⟩txt.sh')
        expect(text).toContain('<img src=x>⟨U+001B⟩[2J⟨CR⟩⟨U+200B⟩')
        expect(await panel.locator('img, b').count()).toBe(0)
      })
    })

    test('at 200% zoom, a changed row is in view before Allow is, and a hint says where that is', async () => {
      const { agent, preview, allow } = await previews({
        files: { 'a.txt': '1\n2\n3\n4\n' },
        viewport: { width: 640, height: 400 },
      })
      await agent.call('read', { file_path: 'a.txt' })
      await preview(edit('a.txt', '4', 'four'), async (panel) => {
        const hint = panel.getByText('Scroll down to reject or allow')
        const boxes = [hint, panel.locator('.hla-card'), panel.locator('ins'), allow]
        const [words, card, row, button] = await Promise.all(boxes.map((part) => part.boundingBox()))
        expect(row.y + row.height).toBeLessThan(card.y + card.height)
        expect(words.y + words.height).toBeLessThanOrEqual(card.y + card.height)
        expect(button.y).toBeGreaterThan(card.y + card.height)
        await allow.focus()
        await hint.waitFor({ state: 'hidden' })
      })
    })

    test('pages a flood of marks, which would freeze the page', async () => {
      const { preview } = await previews()
      const pager = (panel) => panel.locator('.hl-page').textContent()
      expect(await preview(write('b.txt', '\0'.repeat(6000)), pager)).toContain('1,000 characters left')
    })

    test.each([
      { colorScheme: 'light', locale: 'en-US', buttons: ['Reject', 'Allow once'] },
      { colorScheme: 'dark', locale: 'zh-CN', buttons: ['拒绝', '允许一次'] },
    ])('fits 380 px with no axe violations: $colorScheme, $locale', async ({ buttons, ...look }) => {
      const viewport = { width: 380, height: 640 }
      const open = look.locale === 'en-US' ? converse : (options) => web.converse(options)
      const { agent, page, panel, comment } = await open({ files: { 'a.txt': 'old\n' }, viewport, ...look })
      await agent.call('read', { file_path: 'a.txt' })
      await agent.send(write('a.txt', `${'w'.repeat(300)}\u202e\n`.repeat(30)))
      await comment.fill('A comment.')
      expect(await panel.locator('.hla-answer button').allTextContents()).toEqual(buttons)
      expect(await axeViolations(page)).toEqual([])
      const outside = await panel.evaluate((root) =>
        [...root.querySelectorAll('*')]
          .filter((element) => {
            const { left, right, bottom } = element.getBoundingClientRect()
            return left < 0 || right > innerWidth || (element.matches('.hla-answer button') && bottom > innerHeight)
          })
          .map((element) => element.outerHTML.slice(0, 80)),
      )
      expect(outside).toEqual([])
      await panel.locator('.hla-answer button').first().press('Enter')
      await panel.waitFor({ state: 'detached' })
    })
  })

  describe('no accidents', () => {
    /** Counts the answers that the page starts to send, as it starts them. */
    async function watchAnswers(page) {
      await page.evaluate(() => {
        const fetch = (window.ownFetch ??= window.fetch.bind(window))
        window.answers = 0
        window.fetch = (url, options) => {
          if (new Request(url).url.endsWith('/stage')) window.answers++
          return fetch(url, options)
        }
      })
      return () => page.evaluate(() => window.answers)
    }

    test('typing for the composer does nothing, and the keyboard alone can comment and answer', async () => {
      const { agent, page, comment, shows, onDisk } = await converse()
      const answers = await watchAnswers(page)
      await composerOf(page).click()
      await agent.send(write('a.txt'))
      await shows(/Stops the agent.*Runs this call\./)
      await page.keyboard.type('yes please \n')
      for (const key of ['Escape', 'Control+Enter']) await page.keyboard.press(key)
      expect([await answers(), await comment.inputValue()]).toEqual([0, ''])

      while (!(await comment.evaluate((field) => field === document.activeElement))) await page.keyboard.press('Tab')
      await page.keyboard.type('One.\nTwo.')
      await shows(/reads your comment and carries on.*reads your comment afterwards/)
      for (const key of ['Tab', 'Tab', 'Tab', 'Space']) await page.keyboard.press(key)
      expect(await newsFor(agent)).toContain('Allowed write "a.txt" once, with this comment:\nOne.\nTwo.')
      expect(onDisk('a.txt')).toBe('text')
    })

    test("neither an IME's Enter nor a held key answers a panel", async () => {
      const { agent, page, comment, allow, answer, shows, onDisk } = await converse()
      const answers = await watchAnswers(page)
      await agent.send(write('a.txt'), write('b.txt'))
      await comment.focus()
      const devtools = await page.context().newCDPSession(page)
      await devtools.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 })
      await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
      await devtools.send('Input.insertText', { text: '你' })
      expect([await answers(), await comment.inputValue()]).toEqual([0, '你'])

      await allow.focus()
      await page.keyboard.down('Enter')
      await shows('b.txt')
      await eventually(() => allow.isEnabled()).toBe(true)
      await page.keyboard.down('Enter')
      await allow.focus()
      await page.keyboard.down('Enter')
      await page.keyboard.up('Enter')
      expect([await answers(), onDisk('a.txt'), onDisk('b.txt')]).toEqual([1, 'text', null])
      await answer('allow')
    })

    test('a click that comes too soon, or as the second of a double click, answers nothing', async () => {
      const { agent, page, allow, shows, onDisk } = await web.converse()
      await composerOf(page).waitFor()
      const answers = await watchAnswers(page)
      await page.clock.install({ time: 0 })
      await page.clock.pauseAt(3_600_000)
      await agent.send(write('a.txt'), write('b.txt'))
      await allow.click({ force: true })
      await page.keyboard.press('Space')
      expect(await answers()).toBe(0)

      await page.clock.resume()
      await allow.click()
      await shows('b.txt')
      await page.clock.fastForward(5000)
      await allow.hover()
      await eventually(() => allow.isEnabled()).toBe(true)
      await page.mouse.down({ clickCount: 2 })
      await page.mouse.up({ clickCount: 2 })
      expect([await answers(), onDisk('a.txt'), onDisk('b.txt')]).toEqual([1, 'text', null])

      // DSH's Stop button comes back under the pointer. The paused clock keeps the two clicks together.
      await page.clock.pauseAt(7_200_000)
      await allow.click()
      await page.getByRole('button', { name: /^Stop/ }).dispatchEvent('click', { detail: 2 })
      await agent.call('glob', { pattern: '*' })
    })

    test('a failed send decides nothing, keeps the draft and can be retried', async () => {
      const { agent, page, panel, comment, allow, answer, onDisk } = await converse()
      await agent.send(write('a.txt'))
      await comment.fill('First words.')
      for (const broken of [STAGE, RESPOND]) {
        await page.route(broken, (route) => route.abort(), { times: 1 })
        await Promise.all([page.waitForEvent('requestfailed'), allow.click()])
        await panel.getByRole('alert').getByText('not sent').waitFor()
        expect([await comment.inputValue(), onDisk('a.txt')]).toEqual(['First words.', null])
      }
      expect(await axeViolations(page)).toEqual([])
      await answer('allow', 'Second words.')
      expect(await newsFor(agent)).toMatch(/^tool: [^]*comment:\nSecond words\.$/)
      expect(await agent.context()).not.toContain('First words.')
    })

    test('a comment over 10,000 characters is refused', async () => {
      const { agent, page, panel, comment, allow, reject, answer } = await converse()
      const answers = await watchAnswers(page)
      await agent.send(write('a.txt'))
      await comment.fill('x'.repeat(10_001))
      expect(await panel.getByRole('alert').textContent()).toContain('10,001 characters')
      for (const button of [allow, reject]) await button.press('Enter')
      expect(await answers()).toBe(0)
      await answer('reject', `${'x'.repeat(9999)}🙂`)
      expect(await newsFor(agent)).toContain(`${'x'.repeat(9999)}🙂`)
    })
  })

  describe('failing safe', () => {
    test("DSH's own panel takes a request that ours cannot show, and ours takes the next", async () => {
      const { agent, page, builtin, panel, answer, resume, onDisk } = await converse()
      const builtinButton = (name) => builtin.getByRole('button', { name })

      // React throws on a text that is an object.
      const corrupt = async (route) => {
        const response = await route.fetch()
        await route.fulfill({ response, body: (await response.text()).replace('"spoiled"', '{}') })
      }
      await page.route(DESCRIBE, corrupt)
      await agent.send(escalated('probe', { label: 'spoiled' }))
      await builtinButton('Reject').click()
      await resume()

      await agent.send(escalated('mislabelled_probe', {}))
      await builtinButton('Reject').click()
      await resume()

      await page.route(DESCRIBE, (route) => route.abort())
      await agent.send(write('a.txt'))
      await builtinButton('Reject').click()
      await resume()
      expect([onDisk('ran.txt'), onDisk('a.txt')]).toEqual([null, null])

      await page.unroute(DESCRIBE)
      await agent.send(write('a.txt'))
      await panel.waitFor()
      await answer('allow')
    })

    test('the host refuses bad notes and foreign pages, and a note alone decides nothing', async () => {
      const { agent, page, sessionId, answer, onDisk } = await converse()
      const describing = page.waitForRequest(DESCRIBE)
      await agent.send(write('a.txt'))
      const described = await describing
      const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')

      async function post(name, payload, extraHeaders = {}) {
        const headers = { 'content-type': 'application/json', cookie, ...extraHeaders }
        const sent = request(new URL(name, described.url()), { method: 'POST', headers })
        const method = isEarlyHost ? name : `hashline-approval/${name}`
        sent.end(JSON.stringify({ type: 'client-request', rpcId: 'id', method, payload }))
        const [reply] = await once(sent, 'response')
        const body = (await reply.toArray()).join('')
        return reply.statusCode === 200 ? JSON.parse(body).result.value : reply.statusCode
      }
      const { askId } = (await post('describe', described.postDataJSON().payload)).value
      const note = { askId, decision: 'allowed-once', comment: 'For Allow only.', grantNext: true }
      for (const [payload, cause] of [
        [null, 'must be an object'],
        [{ ...note, decision: 'always' }, '"decision" must be'],
        [{ ...note, comment: ['x'] }, '"comment" must be text'],
        [{ ...note, comment: 'x'.repeat(10_001) }, '"comment" is over 10000'],
        [{ ...note, comment: ' ' }, 'needs a comment'],
        [{ ...note, unticked: ['0.0'] }, 'names no part of this change'],
        [{ ...note, lineComments: [{ path: 'a', side: 'kept', line: 0, text: '', comment: 'x' }] }, 'a line number'],
        [{ ...note, mode: 'wider' }, 'unknown field mode'],
        [{ ...note, askId: 'other' }, 'no longer waiting'],
      ]) {
        expect((await post('stage', payload)).refusal).toContain(cause)
      }
      expect((await post('describe', { sessionId, toolName: 'bash' })).refusal).toContain('no longer waiting')
      expect(await post('constructor', note)).toEqual(
        isEarlyHost ? { refusal: expect.stringContaining('no endpoint') } : 404,
      )
      if (!isEarlyHost) expect(await post('stage', note, { cookie: '' })).toBe(401)
      expect(await post('stage', note, { origin: 'http://other.test' })).toBe(403)
      expect(await post('stage', note, { host: 'other.test' })).toBe(403)

      expect(await post('stage', note)).toEqual({ value: { noteId: expect.any(String) } })
      await answer('reject', 'For Reject.')
      expect(await newsFor(agent)).toMatch(/comment:\nFor Reject\.$/)
      expect(onDisk('a.txt')).toBe(null)
    })

    // Last, since each leaves the page without our panel.
    test.each([
      ['a module', 'require("@deepseek-ai/dsh-client-ui-primitives")', 'require("missing")'],
      ['a service', '["slots","locale","connection"]', '["slots","locale","missing"]'],
      ['a method', '.locale.register(', '.locale.missing('],
    ])('the page works as without the plugin on a host that lacks %s', async (_what, original, broken) => {
      expect(readFileSync(join(PACKAGE, 'dist/client/index.cjs'), 'utf8')).toContain(original)
      const { agent, page, builtin } = await converse()
      // Later hosts serve many plugins in one script.
      await page.route(/dsh-approval\/client/, async (route) => {
        const response = await route.fetch()
        const script = await response.text()
        const start = script.search(/id: ?["']@hashline\/dsh-approval["']/)
        await route.fulfill({ response, body: script.slice(0, start) + script.slice(start).replace(original, broken) })
      })
      await page.reload()
      await agent.send(write('a.txt'))
      await builtin.getByRole('button', { name: 'Allow once' }).click()
    })
  })
})
