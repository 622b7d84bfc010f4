import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, CODE_MODE, isEarlyHost, shouldSkipBrowserTests, unfoldCalls } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { axeViolations, eventually, newsFor, useWeb } from './support/harness.ts'
import { shareChat } from './support/tabs.ts'

const REVIEW_MODE = [{ id: 'hashline-approval', config: { reviewEdits: true } }]
const OUTLOOK = '**/hashline-approval/outlook'
const LONG_PATH = 'packages/storefront/src/components/checkout/card-list-item.txt'
const handlers = (names) => names.map((name) => `function ${name}() {\r\n  check('${name}')\r\n}\r\n`).join('')
const FILES = { 'a.js': `\uFEFF${handlers(['one', 'two', 'three'])}`, 'b.js': handlers(['four', 'five']) }
const skipping = (...names) =>
  Object.values(FILES).map((text) => names.reduce((now, name) => now.replace(`check('${name}`, `skip('${name}`), text))

// These two run in the page.
function linesOf(element) {
  const range = new Range()
  range.selectNodeContents(element)
  return range.getClientRects().length
}

function isEndInView(element, length) {
  const [text, range] = [element.firstChild.firstChild, new Range()]
  range.setStart(text, text.length - length)
  range.setEnd(text, text.length)
  const [end, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()]
  return end.left >= box.left && end.right <= box.right + 1
}

describe.skipIf(shouldSkipBrowserTests())('a review in dsh web', () => {
  const web = useWeb({ withEditPlugin: true, patch: REVIEW_MODE })
  const sharedChat = shareChat(web)

  async function converse({ isApart, ...options } = {}) {
    const start = { files: FILES, ...options }
    const chat = await (isApart ? web.converse(start) : sharedChat(start))
    const { agent, panel, onDisk } = chat
    const [a, b] = await agent.callTogether(...Object.keys(FILES).map((path) => ['hashline_read', { path }]))
    const edits = Object.keys(FILES).map((path) => ({ path, old: 'check', text: 'skip', all: true }))
    return {
      ...chat,
      rows: { a, b },
      proposeFiveHunks: () => agent.send(['hashline_edit', { edits }]),
      hunk: (path, line) => panel.getByRole('checkbox', { name: `line ${line} of ${path}` }),
      file: (path) => panel.getByRole('checkbox', { name: `Include ${path}` }),
      both: () => Object.keys(FILES).map(onDisk),
    }
  }

  test('two of five hunks are allowed across two files, through a reload, and then undone', async () => {
    const { agent, page, allow, answer, shows, proposeFiveHunks, hunk, file, both } = await converse()
    await proposeFiveHunks()
    await file('a.js').uncheck()
    await file('b.js').uncheck()
    await shows('Nothing is ticked')
    await allow.press('Enter')
    await hunk('a.js', 5).check()
    await hunk('b.js', 2).check()
    await page.reload()
    await shows('Writes 2 of the 5 changes')
    await answer('allow')
    expect(await newsFor(agent)).toMatch(/left out[^]*a\.js[^]*2[^]*8[^]*b\.js[^]*5/i)
    expect(both()).toEqual(skipping('two', 'four'))
    await page.getByRole('button', { name: 'Edit a.js, b.js 2 files +2 −2 3 left out' }).click()
    await page.getByText('Left out, and not written: a.js line 2, a.js line 8, b.js line 5').waitFor()

    await agent.send(['undo_last_replace', { path: 'b.js' }])
    await shows(/Undo: this takes back.*skip\('two.*skip\('four/s)
    expect(await file('a.js').count()).toBe(0)
    await answer('allow')
    await agent.request()
    expect(both()).toEqual(skipping())
  })

  test('the halves of a move go together, and a syntax error shows before the answer', async () => {
    const { agent, rows, answer, shows, hunk, file, both } = await converse()
    const edits = [
      {
        from: anchorOf(rows.a, "  check('one')"),
        move_to: { path: 'b.js', after: anchorOf(rows.b, "  check('five')") },
      },
      { from: anchorOf(rows.a, "  check('three')"), text: "  check('three'" },
    ]
    await agent.send(['hashline_edit', { path: 'a.js', edits }])
    await shows(/This change breaks the syntax\. a\.js line \d/)
    await file('b.js').uncheck()
    expect([await hunk('a.js', 2).isChecked(), await hunk('a.js', 8).isChecked()]).toEqual([false, true])
    await answer('allow')
    await agent.request()
    expect(both()).toEqual([FILES['a.js'].replace("'three')", "'three'"), FILES['b.js']])
  })

  test("the syntax notice follows the ticks, even for an Allow that comes at once, and DSH's own tools get it", async () => {
    const files = { ...FILES, 'c.js': 'one()\ntwo()\nthree()\n' }
    const { agent, page, panel, allow, answer, shows, hunk, onDisk } = await converse({ files })
    const rows = await agent.call('hashline_read', { path: 'c.js' })
    const edits = [
      { from: anchorOf(rows, 'one()'), text: 'try { one()' },
      { from: anchorOf(rows, 'three()'), text: 'three() } catch {}' },
    ]
    await Promise.all([page.waitForResponse(OUTLOOK), agent.send(['hashline_edit', { path: 'c.js', edits }])])
    const notice = panel.getByRole('alert')
    expect(await notice.count()).toBe(0)
    await hunk('c.js', 3).uncheck()
    await shows(/This change breaks the syntax\. c\.js line \d/)
    await hunk('c.js', 3).check()
    await notice.waitFor({ state: 'detached' })

    const slowCheck = Promise.withResolvers()
    await page.route(OUTLOOK, (route) => slowCheck.promise.then(() => route.continue()))
    await hunk('c.js', 3).uncheck()
    await allow.press('Enter')
    slowCheck.resolve()
    await notice.waitFor()
    await eventually(() => allow.isEnabled()).toBe(true)
    expect(onDisk('c.js')).toBe(files['c.js'])
    await answer('reject', 'No.')

    await agent.call('read', { file_path: 'c.js' })
    for (const [call, words] of [
      [['edit', { file_path: 'c.js', old_string: 'two()', new_string: 'two(]' }], /breaks the syntax\. c\.js line 2/],
      [['write', { file_path: 'd.json', content: '{]' }], /breaks the syntax\. d\.json line 1/],
    ]) {
      await agent.send(call)
      await shows(words)
      await answer('reject', 'No.')
    }
  })

  test('line comments go with either answer, by pointer or by keyboard alone', async () => {
    const { agent, page, panel, answer, proposeFiveHunks, both } = await converse()
    const lineButton = (name) => panel.getByRole('button', { name: `Comment on ${name}` }).first()
    await proposeFiveHunks()
    await lineButton('removed line 5').click()
    await page.keyboard.type('Keep this check.')
    await lineButton('line 1').click()
    await page.reload()
    await answer('reject')
    expect(await newsFor(agent)).toMatch(
      /Rejected hashline_edit.*comment:\nOn "a\.js", removed line 5, " {2}check\('two'\)":\nKeep this check\.$/,
    )
    expect(both()).toEqual(skipping())

    await proposeFiveHunks()
    await lineButton('removed line 2').focus()
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key)
    await page.keyboard.type('Name it better later.')
    await panel.locator('.hla-scroll').focus()
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
    await page.keyboard.type('Fine.')
    await panel.getByText('Fold all').press('Enter')
    expect(await panel.locator('.hl-row').count()).toBe(0)
    await answer('allow')
    expect(await newsFor(agent)).toMatch(
      /Allowed hashline_edit.*comment:\nFine\.\n\nOn "a\.js", added line 2, " {2}skip\('one'\)":\nName it better later\.$/,
    )
    expect(both()).toEqual(skipping('one', 'two', 'three', 'four', 'five'))
  })

  test("a file that changes while its panel waits is said to have, and is left alone, by our tools and DSH's", async () => {
    const { agent, workspace, answer, shows, proposeFiveHunks, both } = await converse()
    async function intrude(content) {
      writeFileSync(join(workspace, 'b.js'), content)
      await shows('A file changed while this waited. Allow will write nothing')
      await answer('allow')
      expect(await newsFor(agent)).toMatch(/^tool: Error:.*nothing was written/i)
      expect(both()).toEqual([FILES['a.js'], content])
    }
    await proposeFiveHunks()
    await shows('skip')
    writeFileSync(join(workspace, 'b.js'), `// Mine.\r\n${FILES['b.js']}`)
    await shows('A file changed while this waited. These changes still fit')
    await intrude(handlers(['four', 'mine']))
    await agent.call('read', { file_path: 'b.js' })
    await agent.send(['write', { file_path: 'b.js', content: 'skip()\n' }])
    await shows('skip()')
    await intrude(handlers(['four', 'mine again']))
  })

  test('a stale file is named, the model hears of what was unticked, and unticking that file lets the rest through', async () => {
    const { agent, workspace, answer, shows, proposeFiveHunks, file, both } = await converse()
    const mine = handlers(['four', 'mine'])
    await proposeFiveHunks()
    await file('a.js').uncheck()
    writeFileSync(join(workspace, 'b.js'), mine)
    await shows(/Allow will write nothing.*Changed: b\.js/)
    await shows('Writes nothing.')
    await answer('allow')
    expect(await newsFor(agent)).toMatch(
      /Nothing was written[^]*left out 3 hunk\(s\)\. Do not send those again: a\.js line 2/,
    )

    await agent.call('hashline_read', { path: 'b.js' })
    await proposeFiveHunks()
    await shows('skip')
    writeFileSync(join(workspace, 'b.js'), 'mine\n')
    await shows('Writes nothing.')
    await file('b.js').uncheck()
    await shows('Writes 3 of the 5 changes.')
    await answer('allow')
    await agent.request()
    expect(both()).toEqual([skipping('one', 'two', 'three')[0], 'mine\n'])
  })

  test('moves and deletions are shown, allowed in part and undone', async () => {
    const files = { ...FILES, 'old/c.txt': 'c\n', 'old/d.png': 'PNG\0', 'junk.txt': 'junk\n', 'junk.bin': '\0' }
    const { agent, page, workspace, answer, shows, file, onDisk, resume } = await converse({ files })
    symlinkSync('b.js', join(workspace, 'link'))
    const edits = [
      { path: 'a.js', old: "check('one')", text: "skip('one')" },
      { path: 'a.js', rename_to: 'src/a.js' },
      { path: 'old', rename_to: 'new' },
      ...['junk.txt', 'junk.bin', 'link'].map((path) => ({ path, delete: true })),
    ]
    await agent.send(['hashline_edit', { edits }])
    await shows(/src\/a\.jsRenamed.*Renamed from a\.js.*junk\.txtDeleted.*junk.*linkDeleted/s)
    await file('new/c.txt').uncheck()
    expect(await file('new/d.png').isChecked()).toBe(false)
    await file('junk.bin').uncheck()
    await answer('allow')
    expect(await newsFor(agent)).toMatch(/old\/c\.txt \(not moved\)[^]*junk\.bin \(not deleted\)/)
    const paths = ['a.js', 'src/a.js', 'old/c.txt', 'junk.txt', 'junk.bin', 'link', 'b.js']
    expect(paths.map(onDisk)).toEqual([null, skipping('one')[0], 'c\n', null, '\0', null, FILES['b.js']])

    await agent.send(['undo_last_replace', { path: 'src/a.js' }])
    await shows(/Undo: .*Renamed from src\/a\.js.*junk\.txt/s)
    await answer('allow')
    await agent.say('Put back.')
    expect(paths.map(onDisk)).toEqual([FILES['a.js'], null, 'c\n', 'junk\n', '\0', FILES['b.js'], FILES['b.js']])
    await page.getByText('Put back.').waitFor()
    await unfoldCalls(page)
    await page.getByRole('button', { name: 'Edit a.js → src/a.js, junk.txt, link 3 files +1 −2 3 left out' }).click()
    await page.locator('.hle-body', { hasText: 'Renamed from a.js' }).waitFor()
    await resume()
  })

  test('an unticked hunk is never written, whichever way the Allow arrives', async () => {
    const { agent, page, panel, builtin, allow, proposeFiveHunks, file, both } = await converse()
    await proposeFiveHunks()
    await Promise.all([page.waitForResponse('**/hashline-approval/untick'), file('a.js').uncheck()])
    await page.route('**/hashline-approval/*', (route) => route.abort())
    await allow.click()
    await panel.getByText('not sent').waitFor()
    expect([await panel.getByText("Use DSH's own panel").count(), both()]).toEqual([0, skipping()])

    await page.reload()
    await builtin.getByRole('button', { name: 'Allow once' }).click()
    await agent.request()
    expect(both()).toEqual(skipping('four', 'five'))
  })

  test('DSH lists the files that a turn changed, and no others', async () => {
    const many = Object.fromEntries(['x', 'y', 'z'].map((name) => [`src/${name}.txt`, 'old\n']))
    const { agent, page, answer, file, resume } = await converse({ files: { ...FILES, ...many } })
    await agent.call('hashline_grep', { pattern: 'old' })
    await agent.say('Ready.')
    await resume()
    const edits = [
      { path: 'src', old: 'old', text: 'new', all: true },
      ...Object.keys(FILES).map((path) => ({ path, old: 'check', text: 'skip', all: true })),
    ]
    await agent.send(['hashline_edit', { edits }])
    await file('b.js').uncheck()
    await answer('allow')
    await agent.send(['hashline_edit', { path: 'src/z.txt', edits: [{ rename_to: 'w.txt' }] }])
    await answer('allow')
    await agent.say('See `x.txt`, `a.js` and `b.js`.')
    const list = isEarlyHost
      ? page.locator('[data-produced-files-row]').last()
      : page.locator('[data-changed-files]').last()
    // The later card folds a long list, and also has the name that went.
    if (!isEarlyHost) await list.getByText('All 5 files').click()
    const names = ['a.js', 'w.txt', 'x.txt', 'y.txt', ...(isEarlyHost ? [] : ['z.txt'])]
    await eventually(async () => (await list.innerText()).match(/\w\.(js|txt)/g)?.sort()).toEqual(names)
    expect(await page.locator('p', { hasText: /^See / }).getByRole('button').allTextContents()).toEqual([
      'x.txt',
      'a.js',
    ])
    await resume()
  })

  test('inside run_code, a row has its counts, diff and warning, and a Reject is told in words', async () => {
    const { agent, page, answer, shows, stopped, events } = await web.converse({ files: FILES, preset: CODE_MODE })
    const program = (edit) => [
      'run_code',
      {
        code: `await tools.hashline_read({ path: 'a.js' })
      await tools.hashline_edit(${JSON.stringify({ path: 'a.js', edits: [edit] })})`,
        description: 'Edit',
      },
    ]
    await agent.send(program({ old: "check('two')", text: "check('two']", all: true }))
    await shows('breaks the syntax')
    await answer('allow')
    expect(await newsFor(agent)).not.toContain('Hashline card')
    await agent.send(program({ old: 'check', text: 'skip', all: true }))
    await answer('reject')
    await stopped()
    expect(JSON.stringify(await events())).not.toContain('[object Object]')
    await unfoldCalls(page)
    await page.getByRole('button', { name: /^Edit a\.js (Rejected|Stopped)$/ }).waitFor()
    await page.getByRole('button', { name: 'Edit a.js +1 −1 Warning' }).click()
    expect(await page.locator('.hle-body :is(.hl-note, ins)').allTextContents()).toEqual([
      expect.stringContaining('a.js line 5'),
      "  check('two']",
    ])
  })

  test('a row says when an edit wrote nothing, and marks hidden characters in one that did', async () => {
    const { agent, page, rows } = await converse()
    const from = anchorOf(rows.b, "  check('four')")
    const replaceWith = (text) => ['hashline_edit', { path: 'b.js', edits: [{ from, text }] }]
    await page.getByRole('switch').click()
    await page.getByRole('switch', { checked: false }).waitFor()
    await agent.call(...replaceWith("  check('four')"))
    await page.getByRole('button', { name: 'Edit b.js No change' }).waitFor()
    await agent.call(...replaceWith("  check('fo\u200bur')"))
    const row = page.locator('[data-hashline-row]').last()
    await row.getByRole('button', { name: 'Edit b.js +1 −1' }).click()
    expect(await row.locator('.hl-added').textContent()).toBe(" 2 +  check('fo⟨U+200B⟩ur')")
    await row.getByRole('button', { name: 'Inspect' }).click()
    await page.getByRole('tab', { name: 'Trajectory', selected: true }).waitFor()
  })

  test.each([
    { colorScheme: 'light', locale: 'en-US', heads: [`Outline ${LONG_PATH}`, 'Read gone.txt Not found'] },
    { colorScheme: 'dark', locale: 'zh-CN', heads: [`大纲 ${LONG_PATH}`, '读取 gone.txt 未找到'] },
  ])('the panel and the rows fit 380 px with no axe violations: $colorScheme, $locale', async ({ heads, ...look }) => {
    const { agent, page, panel, proposeFiveHunks } = await converse({
      isApart: true,
      files: { ...FILES, [LONG_PATH]: 'a\n' },
      viewport: { width: 380, height: 1400 },
      ...look,
    })
    await agent.callTogether(
      ['hashline_read', { path: LONG_PATH, outline: true }],
      ['hashline_read', { path: 'gone.txt' }],
    )
    await agent.call('hashline_grep', { pattern: "check\\('t", context: 1 })
    await proposeFiveHunks()
    await panel.locator('.hl-bar input').first().uncheck()
    await panel.locator('button.hl-gutter').first().click()
    expect(await axeViolations(page)).toEqual([])
    expect(await panel.locator('.hla-scroll').evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0)
    expect(await panel.locator('.hla-strip code').evaluate(linesOf)).toBe(1)
    await page.setViewportSize({ width: 1200, height: 1400 })
    expect(await axeViolations(page)).toEqual([])
    await page.setViewportSize({ width: 380, height: 1400 })

    await panel.locator('.hla-answer button').last().click()
    await agent.say('Done.')
    await page.getByText('Done.').waitFor()
    await unfoldCalls(page)
    const reads = page.locator('[data-tool=hashline_read] .hle-head')
    expect((await reads.allTextContents()).slice(2).map((head) => head.trim())).toEqual(heads)
    expect(await reads.nth(2).locator('.hle-subject').evaluate(isEndInView, 'card-list-item.txt'.length)).toBe(true)
    const [search, edit] = ['hashline_grep', 'hashline_edit'].map((tool) => page.locator(`[data-tool=${tool}]`))
    for (const row of [search, edit]) await row.getByRole('button').first().click()
    expect(await search.getByRole('button').first().textContent()).toMatch(/check\\\('t 2 /)
    expect(await search.locator('.hl-match').allTextContents()).toEqual(["5 ›  check('two')", "8 ›  check('three')"])
    expect(await edit.locator('ins').count()).toBe(4)
    expect(await axeViolations(page, '[data-hashline-row]')).toEqual([])
  })
})
