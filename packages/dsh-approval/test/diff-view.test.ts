import { reviewChange, reviewFile } from '@hashline/core/diff'
import { shouldSkipBrowserTests } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { buildDiffOwner } from './support/diff-owner.ts'
import { axeViolations, edit, eventually, useWeb, write } from './support/harness.ts'
import { shareChat } from './support/tabs.ts'

const LOOKS = [
  { colorScheme: 'light', locale: 'en-US' },
  { colorScheme: 'dark', locale: 'zh-CN' },
]
const numbered = (count, line) => Array.from({ length: count }, (_, n) => `${line(n + 1)}\n`).join('')
const refund = (check) =>
  `export function refund(request: Request) {\n  // Only once for an order.\n  ${check}(request)\n` +
  `  return pay(request.order, -1, 'refund')\n}\n`
const focused = (page) => page.evaluate(() => document.activeElement.textContent.trim())

function stored(before, after, ...contents) {
  const [old, result] = contents.map((content) => content && Buffer.from(content))
  const side = (facts, bytes) => facts && { type: 'file', hash: bytes?.toString('hex'), ...facts }
  return reviewChange(
    { before: side(before, old), after: side(after, result), hunks: [] },
    { before: old, after: result },
  )
}

const EVERY_KIND = [
  stored({ path: 'src/routes.ts' }, { path: 'src/routes.ts' }, `let a = 1\n${refund('requireAdmin')}`, 'let a = 1\n'),
  stored(
    undefined,
    { path: 'src/billing/refund.ts' },
    undefined,
    `import { pay } from './pay'\n${refund('requireUser')}`,
  ),
  stored(
    { path: 'tax.py' },
    { path: 'lib/tax.py' },
    'def rate():\n  return 7 # VAT\n',
    'def rate():\n  return 19 # VAT\n',
  ),
  stored({ path: 'run.sh', mode: 0o644 }, { path: 'run.sh', mode: 0o755 }, 'ls\n', 'ls\n'),
  stored({ path: 'current', type: 'link' }, { path: 'current', type: 'link' }, 'v1', '<b>v2'),
  stored(undefined, { path: 'out', type: 'folder' }),
  stored({ path: 'logo.png' }, { path: 'logo.png' }, '\0', '\0'.repeat(1536)),
  stored({ path: 'dump.sql', size: 3 * 2 ** 30 }, undefined),
]

describe.skipIf(shouldSkipBrowserTests())('the diff view in dsh web', () => {
  const web = useWeb({ buildPlugin: buildDiffOwner })
  const converse = shareChat(web)

  /** The view covers the page from then on, so the tests of the panel come first. */
  async function own(files, options) {
    const { page } = await (options?.locale === 'zh-CN' ? web.converse(options) : converse(options))
    const show = (shown) => page.evaluate((json) => window.showDiff(JSON.parse(json)), JSON.stringify(shown))
    await show(files)
    const view = page.locator('#owner')
    await view.locator('.hl-file').first().waitFor()
    return {
      page,
      view,
      show,
      file: (path) =>
        view.locator(`xpath=.//*[contains(@class, 'hl-file')][*/button/*[@class='hl-title']/code = '${path}']`),
    }
  }

  test('colours leave the text, its marks and its direction as they are', async () => {
    const line = (name) => `const ${name} = say("<img src=x> שלום עולם\u202e", 😀) // Note`
    const { agent, panel, answer } = await converse({ files: { 'a.ts': `${line('one')}\n` } })
    await agent.call('read', { file_path: 'a.ts' })
    await agent.send(edit('a.ts', 'one', 'two'))
    const added = panel.locator('ins')
    await added.locator('.hl-token-keyword').waitFor()
    const parts = ['.hl-token-keyword', '.hl-token-comment', '.hl-word', 'mark', 'bdi', 'img']
    expect(await Promise.all(parts.map((part) => added.locator(part).allTextContents()))).toEqual([
      ['const'],
      ['// Note'],
      ['two'],
      ['⟨U+202E⟩'],
      ['שלום עולם'],
      [],
    ])
    expect(await added.textContent()).toBe(line('two').replace('\u202e', '⟨U+202E⟩'))
    await answer('allow')
  })

  test('a long change is all within reach; at 380 px the focus outlives each "Show more", clear of the heading', async () => {
    const path = 'packages/storefront/src/components/checkout/payment-methods/saved-cards/card-list-item.txt'
    const before = numbered(70, (n) => `line ${n}`)
    const { agent, page, panel, comment } = await converse({ files: { [path]: before } })
    await agent.call('read', { file_path: path })
    await agent.send(write(path, before.replace('line 70\n', `${'a line\n'.repeat(5096)}THE END\n`)))
    // By class, since a search by text or role would go through every row.
    const parts = ['.hla-scroll', '.hla-more', '.hla-strip button', '.hl-expand button:last-child', '.hl-page']
    const [area, hint, enlarge, opener, pager] = parts.map((part) => panel.locator(part))
    await eventually(() => hint.textContent()).toContain('Scroll to see the rest')
    expect(await enlarge.getAttribute('title')).toBe('Fill the window')
    await enlarge.click()
    expect(await panel.locator('.hla-card').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() })
    await page.keyboard.press('Escape')
    expect((await area.boundingBox()).width).toBeLessThan(page.viewportSize().width - 200)
    await panel.locator('.hl-title code').click({ trial: true })

    await page.setViewportSize({ width: 380, height: 640 })
    for (const [button, name, line] of [
      [opener, 'Show 66 more lines', /^1 1$/],
      [pager, 'Show more (101 lines left)', /^\d+ \+$/],
    ]) {
      await enlarge.press('Enter')
      expect(await button.textContent()).toBe(name)
      await button.press('Enter')
      await button.waitFor({ state: 'detached' })
      expect(await focused(page)).toMatch(line)
      await page.keyboard.press('Escape')
      expect(await panel.locator('.hla-card:popover-open').count()).toBe(0)
    }
    expect(await panel.locator('.hl-text').last().textContent()).toBe('THE END')
    await area.press('End')
    await eventually(() => hint.textContent()).toBe('')

    await panel.locator('[aria-label="Comment on added line 80"]').focus()
    for (let step = 0; step < 20; step++) {
      await page.keyboard.press('ArrowUp')
      const overlap = await panel
        .locator('.hl-file-head')
        .evaluate((head) => head.getBoundingClientRect().bottom - document.activeElement.getBoundingClientRect().top)
      expect(overlap).toBeLessThanOrEqual(0)
    }
    expect(await focused(page)).toBe('61 61')
    await comment.fill('No.')
    await panel.locator('.hla-answer button').first().press('Enter')
    await panel.waitFor({ state: 'detached' })
  })

  test('says what happens to each kind of file, and where moved lines went', async () => {
    const { page, view, file } = await own(EVERY_KIND)
    const told = (path) => file(path).locator('.hl-title, .hl-note, .hl-remark').allTextContents()
    expect(await Promise.all(EVERY_KIND.slice(2).map(({ path }) => told(path)))).toEqual([
      ['lib/tax.pyRenamed+1 −1', 'Renamed from tax.py'],
      ['run.sh', 'Changes the mode from 644 to 755. It becomes executable.'],
      ['currentLink', 'The link led to v1', 'The link leads to <b>v2'],
      ['outNew folder'],
      ['logo.png', 'Binary, or not UTF-8 text. 1 B → 1.5 KiB'],
      ['dump.sqlDeleted', 'Too large to keep, so its lines cannot be shown. 3 GiB'],
    ])
    const arrived = file('src/billing/refund.ts')
    expect(await arrived.locator('.hl-move, .hl-word').allTextContents()).toEqual([
      'Moved from src/routes.ts:2 Changed on the way +1 −1',
      'requireAdmin',
      'requireUser',
    ])
    await arrived.locator('.hl-fold').click()
    await view.getByRole('button', { name: 'Moved to src/billing/refund.ts:2' }).press('Enter')
    expect(await focused(page)).toBe('Moved from src/routes.ts:2')
  })

  test.each(LOOKS)('fits 380 px with no axe violations: $colorScheme, $locale', async (look) => {
    const { page, view } = await own(EVERY_KIND, { ...look, viewport: { width: 380, height: 1400 } })
    await view.locator('.hl-token-comment').nth(3).waitFor()
    expect(await axeViolations(page, '#owner')).toEqual([])
    expect(await view.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
    await view.locator('.hl-viewed input').nth(3).check()
    await view.locator('.hl-files-button').nth(1).click()
    expect(await axeViolations(page, '.hl-files')).toEqual([])
  })

  test('of 500 files only those in view are fetched, and the keyboard alone finds and reviews one', async () => {
    const whole = (path) => ({
      ...reviewFile({ path, before: numbered(9, String), after: numbered(9, (n) => (n === 5 ? path : n)) }),
    })
    const withIds = (file) => ({ ...file, hunks: file.hunks.map((hunk) => ({ ...hunk, id: 'h' })) })
    const stubs = Array.from({ length: 500 }, (_, n) => ({ ...whole(`f${n}.ts`), hunks: [], isPending: true }))
    const { page, view, show, file } = await own(EVERY_KIND)
    const fetched = []
    await page.exposeFunction('fetchFile', (path) => {
      const isFirstTry = !fetched.includes(path)
      fetched.push(path)
      if (path === 'f321.ts' && isFirstTry) throw new Error('The host is away.')
      return withIds(whole(path))
    })
    await show(stubs)
    await file('f1.ts').locator('ins').waitFor()
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }

    await view.locator('.hl-summary').getByRole('button', { name: '500 files' }).press('Enter')
    await press('Escape')
    expect([await focused(page), await view.locator('[role=dialog]').count()]).toEqual(['500 files', 0])
    await press('Enter', '3', '2', 'ArrowDown')
    expect(await focused(page)).toMatch(/^f32\.ts/)
    await press('ArrowUp', '1', 'Enter')
    const target = file('f321.ts')
    await target.getByRole('button', { name: 'Try again' }).press('Enter')
    await target.locator('ins').waitFor()
    await file('f320.ts').locator('ins').waitFor()
    expect(await focused(page)).toMatch(/^f321\.ts/)
    expect(Math.abs((await target.boundingBox()).y)).toBeLessThan(2)

    await press('Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Enter', 'Tab', 'Enter', 'o', 'k')
    await target.getByRole('checkbox', { name: 'Viewed' }).press('Space')
    await eventually(() => target.locator('.hl-row').count()).toBe(0)
    expect(await page.evaluate(() => [window.pressed, window.state])).toEqual([
      ['f321.ts', 'f321.ts h'],
      { viewed: ['f321.ts'], lineComments: [{ path: 'f321.ts', side: 'removed', line: 5, text: '5', comment: 'ok' }] },
    ])
    expect(new Set(fetched).size).toBeLessThan(40)
  })
})
