import { afterEach, expect, test, vi } from 'vitest'
import { Drafts } from '../src/client/drafts.ts'

afterEach(() => vi.unstubAllGlobals())

/** A browser with no locks, as on a plain HTTP page. Returns the way to open a tab of it. */
function startBrowser(storageMethods = {}) {
  const window = new EventTarget()
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => void (storage[key] = value),
    removeItem(key) {
      delete storage[key]
      setImmediate(() => window.dispatchEvent(Object.assign(new Event('storage'), { key, newValue: null })))
    },
    ...storageMethods,
  })
  for (const [name, value] of Object.entries({ window, localStorage: storage, navigator: {} }))
    vi.stubGlobal(name, value)
  return () => new Drafts({ call: () => new Promise(() => {}) })
}

const draft = (note, more = {}) => ({
  askId: 'ask',
  sessionId: 'one',
  toolName: 'write',
  note: { comment: '', lineComments: [], unticked: [], grantNext: false, ...note },
  ...more,
})
const onLine = (comment) => [{ path: 'a', side: 'added', line: 1, text: 'x', comment }]

test("without locks, a tab copies another's draft once, and only in the conversation that it shows", async () => {
  const openTab = startBrowser()
  const [first, second] = [openTab(), openTab()]
  first.save(draft({ comment: 'Mine.' }))
  second.adopt('other')
  expect(second.all()).toEqual([])
  second.adopt('one')
  expect(second.all()).toMatchObject([{ note: { comment: 'Mine.' } }])
  second.drop('ask')
  await new Promise(setImmediate)
  second.adopt('one')
  expect([second.all(), Object.values(localStorage)]).toEqual([[], [expect.stringContaining('Mine.')]])
})

test("two tabs' notes on one request lose no word and no untick, and gain no grant", () => {
  const openTab = startBrowser()
  const [first, second] = [openTab(), openTab()]
  first.save(draft({ comment: 'A', lineComments: onLine('a'), unticked: ['0.0'], grantNext: true }))
  second.save(draft({ comment: 'B', lineComments: onLine('b'), unticked: ['0.1'] }))
  first.adopt('one')
  expect(first.all()).toMatchObject([
    draft({ comment: 'A\n\nB', lineComments: onLine('a\n\nb'), unticked: ['0.0', '0.1'] }),
  ])
})

test('words are not joined to a note that has been sent, with which they would be dropped', () => {
  const openTab = startBrowser()
  const [first, second] = [openTab(), openTab()]
  first.save(draft({ comment: 'Sent.' }, { sentAs: 'note' }))
  second.save(draft({ comment: 'Unsent.' }))
  first.adopt('one')
  expect(first.all()).toMatchObject([
    { note: { comment: 'Sent.' } },
    { note: { comment: 'Unsent.' }, lostTo: 'answered' },
  ])
})

test('a draft works with a storage that is full', () => {
  const setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError')
  }
  const tab = startBrowser({ setItem })()
  tab.save(draft({ comment: 'Mine.' }))
  expect(tab.get('ask').note.comment).toBe('Mine.')
})

test('a plugin that has been replaced leaves the stored drafts to the new one', () => {
  const openTab = startBrowser()
  const [old, other] = [openTab(), openTab()]
  old.save(draft({ comment: 'Mine.' }))
  other.save(draft({ comment: 'Theirs.' }))
  old.close()
  old.adopt('one')
  old.drop('ask')
  const current = openTab()
  current.adopt('one')
  expect(current.get('ask').note.comment).toBe('Mine.\n\nTheirs.')
})
