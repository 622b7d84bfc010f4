import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, escalated, replaceRow } from '@hashline/testkit'
import { describe, expect, test } from 'vitest'
import { useConversations } from './conversations.ts'

const converse = useConversations()
const FILES = { 'a.txt': 'key one\nrest\n', 'lib/b.txt': 'key two\n', '.env': 'key SECRET\n' }
const RENAME = { edits: [{ path: '.', old: 'key', text: 'KEY', all: true }] }
const WRITERS = ['edit', 'write']

/** A conversation in which the agent has seen every `key` line, before the rules came. */
async function afterSearch(rules, answer) {
  const conversation = await converse(FILES)
  const hits = await conversation.agent.call('hashline_grep', { pattern: 'key' })
  conversation.setRules(rules, answer)
  return { ...conversation, hits, edit: replaceRow('a.txt', hits, 'key one', 'new') }
}

test('a hook is given each file under the name and arguments of the built-in tool', async () => {
  const { agent, hits, hookCalls } = await afterSearch([])
  const edits = [
    { path: 'a.txt', from: anchorOf(hits, 'key one'), text: 'x\ny' },
    { path: 'lib/b.txt', after: anchorOf(hits, 'key two'), text: 'z' },
    { path: 'new.txt', text: 'made\n' },
  ]
  await agent.call('hashline_edit', { edits })
  await agent.call('hashline_grep', { pattern: 'made' })
  const pattern = expect.stringContaining('made')
  expect(hookCalls().filter(([name]) => !name.startsWith('hashline'))).toEqual(
    expect.arrayContaining([
      ['read', { file_path: 'a.txt' }],
      ['read', { file_path: 'lib/b.txt' }],
      ['edit', { file_path: 'a.txt', old_string: 'key one', new_string: 'x\ny' }],
      ['edit', { file_path: 'lib/b.txt', old_string: 'key two', new_string: 'key two\nz' }],
      ['write', { file_path: 'new.txt', content: 'made\n' }],
      ['grep', { pattern, path: '.' }],
      ['read', { file_path: 'new.txt' }],
    ]),
  )
})

describe.each(['deny', 'guard'])('a %s rule', (kind) => {
  test('on reading a file keeps its lines out of every result', async () => {
    const { agent, workspace, hits, onDisk, panels } = await afterSearch([{ kind, tools: ['read'], path: '^\\.env$' }])
    writeFileSync(join(workspace, '.env'), 'key NEWER\n')
    symlinkSync('.env', join(workspace, 'link'))
    const results = await agent.callTogether(
      ['hashline_read', { path: '.env' }],
      ['hashline_read', { path: 'link', outline: true }],
      ['hashline_grep', { pattern: '.', path: 'link' }],
      ['replace', replaceRow('.env', hits, 'key SECRET', 'x')],
      ['hashline_edit', RENAME],
      ['hashline_edit', { path: '.env', edits: [{ from: anchorOf(hits, 'key SECRET'), copy_to: { path: 'c' } }] }],
    )
    for (const result of results) expect(result).toMatch(/^Error: \[E_ACCESS\] A hook denies read [^│]*$/)

    const found = await agent.call('hashline_grep', { pattern: 'key' })
    expect(found).toMatch(/\.env was left out[^]*│key one/)
    expect(found).not.toContain('NEWER')
    expect([onDisk(), panels()]).toEqual([{ ...FILES, '.env': 'key NEWER\n' }, []])
  })

  test('on writing one file stops the whole change, and the undo of one', async () => {
    const rules = [{ kind, tools: WRITERS, path: '^lib/' }]
    const { agent, workspace, hits, setRules, onDisk } = await afterSearch(rules)
    symlinkSync('lib', join(workspace, 'alias'))
    for (const call of [
      ['hashline_edit', RENAME],
      ['replace', replaceRow('alias/b.txt', hits, 'key two', 'x')],
      ['hashline_edit', { edits: [{ path: 'alias/c.txt', text: 'x' }] }],
    ]) {
      expect(await agent.call(...call)).toMatch(/A hook denies (edit|write)/)
    }
    rmSync(join(workspace, 'alias'))
    expect(onDisk()).toEqual(FILES)

    setRules([])
    await agent.call('hashline_edit', RENAME)
    setRules(rules)
    expect(await agent.call('undo_last_replace', { path: 'a.txt' })).toContain('A hook denies edit for lib/b.txt')
    expect(onDisk()['a.txt']).toBe('KEY one\nrest\n')
  })
})

test('a hook is given both paths of a move, and each file that is deleted, also by an undo', async () => {
  const { agent, setRules, onDisk } = await converse(FILES)
  const edit = (one) => agent.call('hashline_edit', { edits: [one] })
  setRules([
    { kind: 'deny', tools: ['write'], path: '^(lib/b|safe/)' },
    { kind: 'deny', tools: ['read'], path: '^\\.env$' },
  ])
  expect(await edit({ path: 'a.txt', rename_to: 'safe/a.txt' })).toContain('A hook denies write for safe/a.txt')
  expect(await edit({ path: 'lib', rename_to: 'other' })).toContain('A hook denies write for lib/b.txt')
  expect(await edit({ path: 'lib/b.txt', delete: true })).toContain('A hook denies write for lib/b.txt')
  expect(await edit({ path: 'lib', delete: true })).toContain('A hook denies write')
  expect(await edit({ path: '.env', rename_to: 'plain.txt' })).toContain('A hook denies read for .env')
  expect(onDisk()).toEqual(FILES)

  await edit({ path: 'a.txt', rename_to: 'c.txt' })
  setRules([{ kind: 'deny', tools: ['write'], path: '^a' }])
  expect(await agent.call('undo_last_replace', { path: 'c.txt' })).toContain('A hook denies write for a.txt')
})

test('a hook can judge the new text, and deny a search', async () => {
  const { agent, edit, onDisk } = await afterSearch([
    { kind: 'deny', tools: WRITERS, adds: 'TODO' },
    { kind: 'deny', tools: ['grep'], path: '^lib' },
  ])
  expect(await agent.call('replace', { ...edit, replacement_text: '// TODO' })).toContain('House rule.')
  expect(await agent.call('hashline_grep', { pattern: 'key', path: 'lib' })).toContain('A hook denies grep')
  expect(await agent.call('hashline_grep', { pattern: 'key' })).not.toContain('key two')
  await agent.call('replace', edit)
  expect(onDisk()['a.txt']).toBe('new\nrest\n')
})

test('a hook sees each file and folder of a read, and its denial costs only that one', async () => {
  const { agent, setRules, hookCalls } = await converse({ ...FILES, 'private/c.txt': '' })
  setRules([
    { kind: 'deny', tools: ['read'], path: '^\\.env$' },
    { kind: 'deny', tools: ['glob'], path: '^private' },
  ])
  const text = await agent.call('hashline_read', { paths: ['.env:1-1', 'private', 'a.txt:2-2', 'lib'] })
  expect(text).toMatch(/^\.env:1-1\n\[E_ACCESS\].*\n\nprivate\n\[E_ACCESS\].*│rest\n\nlib\/\nb.txt\n/s)
  expect(text).not.toMatch(/SECRET|c\.txt/)
  expect(hookCalls()).toContainEqual(['glob', { pattern: '**/*', path: 'lib' }])
  expect(await agent.call('hashline_read', { path: 'private' })).toMatch(/^Error: \[E_ACCESS\].*House rule/)
  expect(await agent.call('hashline_grep', { pattern: 'key', files: true })).toMatch(
    /^\[\.env was left out.*\na.txt: 1\n/,
  )
})

describe('a hook that asks', () => {
  test('about reading gets one panel that names every path of a read', async () => {
    const { agent, setRules, panels } = await converse(FILES)
    setRules([{ kind: 'ask', tools: ['read', 'glob'] }], 'rejected')
    const text = await agent.call('hashline_read', { paths: ['a.txt:1-1', '.env', 'lib'] })
    expect(text).toMatch(/^Error: the user rejected[^│]*$/)
    expect(panels().map(({ reason }) => reason)).toEqual([
      'House rule. (read: a.txt, .env, lib)\nHouse rule. (glob: lib)',
    ])
  })

  test('gets one panel that names every file, and a rejection writes nothing', async () => {
    const rules = [{ kind: 'ask', tools: WRITERS }]
    const { agent, setRules, onDisk, panels } = await afterSearch(rules, 'rejected')
    expect(await agent.call('hashline_edit', RENAME)).toContain('the user rejected tool "hashline_edit"')
    expect(onDisk()).toEqual(FILES)
    const files = 'edit: .env, a.txt, lib/b.txt'
    expect(panels()).toEqual([
      {
        toolName: 'hashline_edit',
        reason: `House rule. (${files})`,
        displayReason: { en: `House rule. (${files})`, zh: `House rule.（${files}）` },
      },
    ])

    setRules(rules)
    await agent.call('hashline_edit', RENAME)
    expect([panels().length, onDisk()['lib/b.txt']]).toEqual([1, 'KEY two\n'])
  })

  test('is not heard about an edit that would be refused', async () => {
    const { agent, workspace, edit, panels } = await afterSearch([{ kind: 'ask', tools: WRITERS }])
    writeFileSync(join(workspace, 'a.txt'), 'mine\nrest\n')
    expect(await agent.call('replace', edit)).toMatch(/E_STALE_ANCHOR[^]*│mine/)
    expect(panels()).toEqual([])
  })

  test.each([
    ['the built-in names', WRITERS],
    ['every tool', undefined],
  ])('about %s shares its panel with an escalation', async (_name, tools) => {
    const { agent, edit, onDisk, panels } = await afterSearch([{ kind: 'ask', tools }])
    await agent.call(...escalated('replace', edit))
    expect(panels().map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^House rule\.[^]*\nescalate sandbox to danger-full-access: .*a\.txt: \+1 -1/),
    ])
    expect(onDisk()['a.txt']).toBe('new\nrest\n')
  })

  test('about every tool gets one panel for each call', async () => {
    const { agent, panels } = await afterSearch([{ kind: 'ask' }])
    await agent.call('hashline_read', { path: 'a.txt' })
    await agent.call('hashline_grep', { pattern: 'key' })
    await agent.call('hashline_edit', RENAME)
    expect(panels().map(({ toolName }) => toolName)).toEqual(['hashline_read', 'hashline_grep', 'hashline_edit'])
  })

  test('about reading holds back a read, a search and the rows of a refusal until the person agrees', async () => {
    const rules = [{ kind: 'ask', tools: ['read'], path: 'txt$' }]
    const { agent, workspace, hits, edit, setRules, panels } = await afterSearch(rules, 'rejected')
    writeFileSync(join(workspace, 'a.txt'), 'key mine\nrest\n')
    expect(await agent.call('hashline_read', { path: 'a.txt' })).toMatch(/^Error: the user rejected[^│]*$/)
    expect(await agent.call('hashline_grep', { pattern: 'key' })).toMatch(/^Error: the user rejected[^│]*$/)
    expect(await agent.call('replace', edit)).toMatch(/^Error: \[E_STALE_ANCHOR\][^│]*a hook asks[^│]*$/)
    expect(panels().map(({ reason }) => reason)).toEqual([
      'House rule. (read: a.txt)',
      'House rule. (read: a.txt, lib/b.txt)',
    ])

    setRules([])
    expect(await agent.call('hashline_edit', RENAME)).toMatch(/E_RANGE_STALE[^]*│key mine/)
    setRules(rules)
    expect(anchorOf(await agent.call('hashline_grep', { pattern: 'key' }), 'key two')).toBe(anchorOf(hits, 'key two'))
  })

  test('about reading names every file of a search that opens them in two rounds', async () => {
    const { agent, setRules, panels } = await converse({ 'a.txt': 'café\n', 'latin.txt': Buffer.from('thé', 'latin1') })
    setRules([{ kind: 'ask', tools: ['read'] }])
    await agent.call('hashline_grep', { pattern: 'café' })
    expect(panels().map(({ reason }) => reason)).toEqual(['House rule. (read: latin.txt, a.txt)'])
  })

  test('about searching is heard even when nothing is found', async () => {
    const { agent, panels } = await afterSearch([{ kind: 'ask', tools: ['grep'] }], 'rejected')
    expect(await agent.call('hashline_grep', { pattern: 'absent' })).toContain('the user rejected')
    expect(panels()).toHaveLength(1)
  })
})
