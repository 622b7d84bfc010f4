// The events are as the real clients send them. `test:clients` runs those.
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { workspace } from './hosts.ts'

const FILES = { 'a.txt': 'a\n', 'sub/b.txt': 'b\n', '.gitignore': '.env\n', '.env': 'key\n' }
const create = (path) => ({ edits: [{ path, text: 'new' }] })

function agentIn(place, common, [before, after] = ['PreToolUse', 'PostToolUse']) {
  function send(hook_event_name, fields) {
    const input = JSON.stringify({ hook_event_name, session_id: 'session', cwd: place.cwd, ...common, ...fields })
    expect(place.hashline(['hook'], { input })).toMatchObject({ status: 0, stdout: '', stderr: '' })
  }
  async function use(fields, work, atEnd = {}) {
    send(before, fields)
    await work()
    send(atEnd.event ?? after, { ...fields, ...atEnd })
  }
  return { send, use }
}

const shell = (tool_use_id, command = 'make') => ({ tool_name: 'Bash', tool_input: { command }, tool_use_id })

test("Claude Code: one revert takes back a turn's file tools, shell and our tools, and nothing else", async () => {
  const place = workspace(FILES)
  const { write, at, hashline } = place
  const { call } = await place.connect({ name: 'claude-code' })
  const { send, use } = agentIn(place, { prompt_id: 'first' })
  send('UserPromptSubmit')
  await use({ tool_name: 'Edit', tool_input: { file_path: at('.env') }, tool_use_id: '1' }, () => {
    write('.env', 'other\n')
    write('during-an-edit', '')
  })
  function inShell() {
    rmSync(at('a.txt'))
    hashline(['edit', '-e', JSON.stringify(create('by-command'))], { env: { CLAUDE_CODE_SESSION_ID: 'session' } })
    hashline(['run', process.execPath, '-e', 'fs.writeFileSync("by-run", "")'], {
      env: { CLAUDE_CODE_SESSION_ID: 'session' },
    })
    hashline(['edit', '-e', JSON.stringify(create('by-person'))])
  }
  await use(shell('2', 'make; cd sub'), inShell, { event: 'PostToolUseFailure', cwd: at('sub') })
  await use({ tool_name: 'mcp__hashline__hashline_edit', tool_use_id: '3' }, () =>
    call('hashline_edit', create('by-server'), { 'claudecode/toolUseId': '3' }),
  )
  await use({ ...shell('4'), cwd: at('sub'), agent_id: 'helper' }, () => write('above-the-shell', ''))
  send('PreToolUse', shell('denied'))
  write('after-a-denial', '')
  send('Stop')

  expect(hashline(['revert']).status).toBe(0)
  expect(place.tree()).toEqual({ ...FILES, 'during-an-edit': '', 'by-person': 'new', 'after-a-denial': '' })
})

test("Codex: a patch's files and a sub-agent's edit are part of the turn", async () => {
  const place = workspace(FILES)
  const { call } = await place.connect()
  const { send, use } = agentIn(place, { turn_id: 'root' })
  send('UserPromptSubmit')
  send('PreToolUse', shell('1', 'apply_patch <<EOF'))
  const command = '*** Begin Patch\n*** Update File: .env\n*** Move to: moved\n*** End Patch'
  await use({ tool_name: 'apply_patch', tool_input: { command }, tool_use_id: '2', parent_tool_use_id: '1' }, () => {
    rmSync(place.at('.env'))
    place.write('moved', 'key\n')
  })
  place.write('mine', '')
  const meta = { callId: '3', threadId: 'helper', 'x-codex-turn-metadata': { session_id: 'session', turn_id: 'own' } }
  await use({ tool_name: 'mcp__hashline__hashline_edit', tool_use_id: '3', agent_id: 'helper', turn_id: 'own' }, () =>
    call('hashline_edit', create('by-server'), meta),
  )
  send('Stop')
  expect(place.hashline(['revert'])).toMatchObject({ status: 0, stderr: '' })
  expect(place.tree()).toEqual({ ...FILES, mine: '' })
})

test('Gemini CLI, which names neither turns nor calls: each prompt starts a turn', async () => {
  const place = workspace(FILES)
  const { call } = await place.connect({ name: 'gemini-cli-mcp-client' })
  const { send, use } = agentIn(place, {}, ['BeforeTool', 'AfterTool'])
  const make = { tool_name: 'run_shell_command', tool_input: { command: 'make' } }
  send('BeforeAgent')
  await use(make, () => place.write('first', ''))
  send('BeforeAgent')
  await use(make, () => place.write('second', ''))
  await use({ tool_name: 'replace', tool_input: { file_path: 'b.txt' } }, () => place.write('sub/b.txt', 'found\n'))
  await use({ tool_name: 'mcp_hashline_hashline_edit' }, () => call('hashline_edit', create('by-server')))
  place.hashline(['revert'])
  expect(place.tree()).toEqual({ ...FILES, first: '' })
})

test('what a person changes while a call waits for approval is theirs, if the client tells how long it ran', async () => {
  const place = workspace(FILES)
  const { use } = agentIn(place, { prompt_id: 'first' })
  const work = async () => {
    place.write('mine', '')
    await new Promise((resolve) => setTimeout(resolve, 3500))
  }
  await use(shell('1'), work, { duration_ms: 5 })
  expect(place.log()).toMatchObject([{ kind: 'outside', files: [{ path: 'mine' }] }])
})

test('a tool that only reads or waits never opens the store', () => {
  const place = workspace({ file: '' })
  for (const tool_name of ['Read', 'Agent', 'read_file', 'mcp__hashline__hashline_grep']) {
    const input = JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 's', tool_name })
    const env = { HASHLINE_STATE: place.at('file/state.db') }
    expect(place.hashline(['hook'], { input, env })).toMatchObject({ status: 0, stdout: '', stderr: '' })
  }
})

test('a failure is told to the person, and decides nothing', async () => {
  const place = workspace({ file: '' })
  const event = (fields) => JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 's', ...shell('1'), ...fields })
  const open = place.spawn(['hook'])
  const [told, exit] = [text(open.stdout), once(open, 'exit')]
  const inputs = [
    '',
    '{',
    'null',
    Buffer.from([255, 0]),
    event({ session_id: 7 }),
    event({ hook_event_name: 'PostToolUse' }),
  ]
  const results = [
    ...inputs.map((input) => place.hashline(['hook', '--unknown'], { input })),
    place.hashline(['hook'], { input: event(), env: { HASHLINE_STATE: place.at('file/state.db') } }),
    { stdout: await told, status: (await exit)[0], stderr: '' },
  ]
  for (const { status, stdout, stderr } of results) {
    expect([status, JSON.parse(stdout), stderr]).toEqual([
      0,
      { systemMessage: expect.stringContaining('recorded') },
      '',
    ])
  }
})
