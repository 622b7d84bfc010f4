import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core'
import { isEarlyHost } from './host.ts'

// The headless shell opens a page for much less work.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
]

/** DSH's spinner takes no notice of a wish for reduced motion. */
const PLAY_ANIMATIONS_ONCE = `{
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('*, ::before, ::after { animation-iteration-count: 1 !important }')
  document.adoptedStyleSheets.push(sheet)
}`

function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM ?? [...onPath, MAC_CHROME].find((path) => existsSync(path))
}

/** Browser tests skip on a machine with no browser, except under CI, where they fail. */
export function shouldSkipBrowserTests(): boolean {
  if (process.env.CI || findBrowser()) return false
  console.warn('Skipping browser tests: install Chrome or Chromium, or set CHROMIUM to its path.')
  return true
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('No Chrome or Chromium was found. Install one, or set CHROMIUM to its path.')
  return chromium.launch({ executablePath, args: OFFLINE_FLAGS })
}

export async function openPage(browser: Browser, url: string, options?: BrowserContextOptions): Promise<Page> {
  // Without a GPU, the page's animations take most of a core.
  const page = await browser.newPage({
    locale: 'en-US',
    viewport: { width: 1200, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  })
  await page.addInitScript(PLAY_ANIMATIONS_ONCE)
  await page.goto(url)
  return page
}

/** DSH's message box: a text area on early hosts, and a rich editor later. */
export const composerOf = (page: Page): Locator =>
  page.locator('[data-chain-overlay-fallback="conversation.composer"] :is(textarea, [data-composer-input])')

/** What has been typed in a field of either kind. */
export async function textIn(field: Locator): Promise<string> {
  const paragraphs = field.locator('p')
  const isRich = (await field.getAttribute('contenteditable')) !== null
  return isRich ? (await paragraphs.allTextContents()).join('\n') : field.inputValue()
}

/** Later hosts fold a finished turn's tool calls away, once by turn and once by step. Waits for a turn to finish. */
export async function unfoldCalls(page: Page): Promise<void> {
  if (isEarlyHost) return
  await page.locator('[data-turn-process]').last().waitFor()
  const folded = page.locator(
    ':is([data-turn-process], [data-step-process] > :first-child button)[aria-expanded=false]:visible',
  )
  while (await folded.count()) await folded.first().click()
}

export async function sendPrompt(page: Page, text: string): Promise<void> {
  const composer = composerOf(page)
  await composer.fill(text)
  await composer.press('Enter')
}
