import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from '@hashline/testkit'
import { expect, onTestFinished, test } from 'vitest'

const CONTENTS = [
  null,
  '',
  'one\ntwo\n',
  'one\r\ntwo',
  '\uFEFFone\r\ntwo\r\nthree\n',
  'one\r\ntwo\nthree\r\r\none\n',
  `${'x\r\n'.repeat(1400)}one\n${'y\n'.repeat(3000)}`,
  'one\0\n',
  `one\n${'x'.repeat(9000)}\0`,
  Buffer.from('one caf\xe9\n', 'latin1'),
]
const callsOn = (path) => [
  ...['', 'new\r\nlone \ud800\n', 7].map((content) => ['write', { file_path: path, content }]),
  ...[
    { old_string: 'one', new_string: "$& 1\r\n$'\n" },
    { old_string: 'one', new_string: '1', replace_all: true },
    { old_string: 'one\r\ntwo', new_string: '' },
    { old_string: 'one', new_string: 'one' },
    { old_string: '', new_string: 'x' },
  ].map((args) => ['edit', { file_path: path, ...args }]),
  ...[
    { command: 'create', file_text: 'new' },
    { command: 'create', file_text: 'new', path: 'relative.txt' },
    { command: 'str_replace', old_str: 'one', new_str: '1\n2' },
    { command: 'str_replace', old_str: 'one\ntwo' },
    ...[0, 1, 3, 4, -1].map((insert_line) => ({ command: 'insert', insert_line, new_str: 'in\nserted' })),
  ].map((args) => ['str_replace_editor', { path, ...args }]),
]

test("every call of the host's own file tools is foreseen to the byte, or as refused", async () => {
  const dsh = new Dsh('headless')
  onTestFinished(() => dsh.dispose())
  const workspace = dsh.createWorkspace()
  const path = join(workspace, 'a.txt')
  const options = {
    workspace,
    plugins: [new URL('support/foresight-plugin.js', import.meta.url)],
    env: { CHANGES_MODULE: new URL('../src/host/preview/changes.ts', import.meta.url).href },
    patch: [
      { id: 'fs-observation-policy', disabled: true },
      { id: 'tool-str-replace-editor', disabled: true },
      { insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] },
    ],
  }
  await dsh.run(options, async (agent) => {
    for (const content of CONTENTS) {
      for (const [name, args] of callsOn(path)) {
        rmSync(path, { force: true })
        if (content !== null) writeFileSync(path, content)
        const result = await agent.call(name, args)
        const { files, refusal } = JSON.parse(readFileSync(`${workspace}.json`, 'utf8'))
        const label = JSON.stringify([content?.slice(0, 30), args, result])
        expect(refusal !== undefined, label).toBe(result.startsWith('Error'))
        if (refusal !== undefined) continue
        expect(files[0].before, label).toBe(Buffer.isBuffer(content) ? undefined : content)
        expect(Buffer.from(files[0].after).equals(readFileSync(path)), label).toBe(true)
      }
    }
  })
}, 300_000)
