import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { putUnderLayer } from './layers/client.ts'
import type { LayerName } from './layers/index.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
]

function findBrowser(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))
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

export async function openPage(
  browser: Browser,
  url: string,
  options?: BrowserContextOptions,
  layer?: LayerName,
): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1200, height: 800 }, ...options })
  if (layer) await putUnderLayer(page, layer)
  await page.goto(url)
  return page
}

export async function sendPrompt(page: Page, text: string): Promise<void> {
  const composer = page.locator('textarea:visible').last()
  await composer.fill(text)
  await composer.press('Enter')
}
