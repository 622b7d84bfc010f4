import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, shouldSkipBrowserTests, unfoldCalls } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { axeViolations, newsFor, useWeb } from './support/harness.ts'

const REVIEW_MODE = [{ id: 'hashline-approval', config: { reviewEdits: true } }]
const handlers = (names) => names.map((name) => `function ${name}() {\r\n  check('${name}')\r\n}\r\n`).join('')
const FILES = { 'a.js': `\uFEFF${handlers(['one', 'two', 'three'])}`, 'b.js': handlers(['four', 'five']) }
const skipping = (...names) =>
  Object.values(FILES).map((text) => names.reduce((now, name) => now.replace(`check('${name}`, `skip('${name}`), text))

describe.skipIf(shouldSkipBrowserTests())('a review in dsh web', () => {
  const web = useWeb({ withEditPlugin: true, patch: REVIEW_MODE })

  async function converse(options = {}) {
    const chat = await web.converse({ files: FILES, ...options })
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
    await page.getByRole('button', { name: 'Edit a.js, b.js 2 files +2 −2' }).waitFor()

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
    const { agent, page, workspace, answer, shows, file, onDisk } = await converse({ files })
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
    await page.getByRole('button', { name: 'Edit a.js → src/a.js, junk.txt, link 3 files +1 −2' }).click()
    await page.locator('.hle-body', { hasText: 'Renamed from a.js' }).waitFor()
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

  test('a row says when an edit wrote nothing, and marks hidden characters in one that did', async () => {
    const { agent, page, rows } = await converse()
    await page.getByRole('switch').click()
    await page.getByRole('switch', { checked: false }).waitFor()
    const from = anchorOf(rows.b, "  check('four')")
    const replaceWith = (text) => ['hashline_edit', { path: 'b.js', edits: [{ from, text }] }]
    await agent.call(...replaceWith("  check('four')"))
    await page.getByRole('button', { name: 'Edit b.js No change' }).waitFor()
    await agent.call(...replaceWith("  check('fo\u200bur')"))
    await page.getByRole('button', { name: 'Edit b.js +1 −1' }).click()
    expect(await page.locator('.hl-added').textContent()).toBe(" 2 +  check('fo⟨U+200B⟩ur')")
    await page.locator('[data-hashline-row]').getByRole('button', { name: 'Inspect' }).click()
    await page.getByRole('tab', { name: 'Trajectory', selected: true }).waitFor()
  })

  test.each([
    { colorScheme: 'light', locale: 'en-US' },
    { colorScheme: 'dark', locale: 'zh-CN' },
  ])('the panel and the rows fit 380 px with no axe violations: $colorScheme, $locale', async (look) => {
    const { agent, page, panel, proposeFiveHunks } = await converse({ viewport: { width: 380, height: 1400 }, ...look })
    await agent.call('hashline_grep', { pattern: "check\\('t", context: 1 })
    await proposeFiveHunks()
    await panel.locator('.hl-bar input').first().uncheck()
    await panel.locator('button.hl-gutter').first().click()
    expect(await axeViolations(page)).toEqual([])
    expect(await panel.locator('.hla-scroll').evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0)

    await panel.locator('.hla-answer button').last().click()
    await agent.say('Done.')
    await page.getByText('Done.').waitFor()
    await unfoldCalls(page)
    const [search, edit] = ['hashline_grep', 'hashline_edit'].map((tool) => page.locator(`[data-tool=${tool}]`))
    for (const row of [search, edit]) await row.getByRole('button').first().click()
    expect(await search.getByRole('button').first().textContent()).toMatch(/check\\\('t 2 /)
    expect(await search.locator('.hl-match').allTextContents()).toEqual(["5 ›  check('two')", "8 ›  check('three')"])
    expect(await edit.locator('ins').count()).toBe(4)
    expect(await axeViolations(page, '[data-hashline-row]')).toEqual([])
  })
})
