import { expect, test, vi } from 'vitest'
import { wordFailure } from '../src/client/failures.ts'
import { dictionaries } from '../src/client/locales.ts'
import { BUSY } from '../src/protocol.ts'

// React comes with DSH's page, so only the words are loaded here.
vi.mock('@hashline/dsh-shared/client', async () => ({
  ...(await import('../../dsh-shared/src/client/words.ts')),
  useTranslate: undefined,
}))

const translator = (words) => (key, values) => words[key].replaceAll(/\{(\w+)\}/g, (_, name) => values[name])

test.each([
  ['[E_UNDO_STALE] a.ts changed.', 'a.ts changed.', /^文件后来又被改动过[^a-z]*$/],
  ['[E_NOT_FOUND] No such hunk.', 'No such hunk.', /^历史记录中找不到[^a-z]*$/],
  ['[E_ACCESS] a.ts is read-only.', 'a.ts is read-only.', /^无法访问.*a\.ts is read-only\.$/],
  ['[E_FILE_TOO_LARGE] a.ts is 3 GiB.', 'a.ts is 3 GiB.', /^文件过大。/],
  [BUSY, dictionaries.en.busy, /^有智能体正在/],
  ['The disk is away.', 'The disk is away.', /^The disk is away\.$/],
])("a failure is told in the page's language: %s", (cause, english, chinese) => {
  expect(wordFailure(translator(dictionaries.en), cause)).toBe(english)
  expect(wordFailure(translator(dictionaries.zh), cause)).toMatch(chinese)
})
