import assert from 'node:assert/strict'
import { join } from 'node:path'
import { anchorOf, replaceRow } from '@hashline/testkit'
import { codex } from '../clients/codex.ts'
import { readLargeFiles, type Scene, toolsOf } from './scene.ts'

export const largeRead: Scene = {
  title: 'each page of a large file arrives whole',
  play: (stage, command) =>
    stage.play(command, (model) =>
      readLargeFiles(stage, (path, offset) => toolsOf(stage, model)('hashline_read', { path, offset })),
    ),
}

export const largeReadByOtherModel: Scene = {
  title: 'and so it does with a model that the client does not know',
  appliesTo: (client) => client === codex,
  play: (stage, command) => largeRead.play(stage, `${command} --model unknown -c mcp_servers.hashline.required=true`),
}

export const changeAndUndo: Scene = {
  title: 'one call changes two files, and one undo restores both',
  play: (stage, command) =>
    stage.play(command, async (model) => {
      const use = toolsOf(stage, model)
      const contents = () => [stage.read('a.txt'), stage.read('b.txt')]
      stage.write('a.txt', 'fig\r\nkiwi\r\n')
      stage.write('b.txt', '\tplum\n')
      const hits = await use('hashline_grep', { pattern: 'kiwi|plum', glob: '*.txt' })
      const result = await use('hashline_edit', {
        edits: [
          { path: 'a.txt', from: anchorOf(hits, 'kiwi'), text: 'lime' },
          { path: 'b.txt', after: anchorOf(hits, '\tplum'), text: '\tpear' },
        ],
      })
      assert.deepEqual(contents(), ['fig\r\nlime\r\n', '\tplum\n\tpear\n'], result)
      const undone = await use('undo_last_replace', { path: 'b.txt' })
      assert.deepEqual(contents(), ['fig\r\nkiwi\r\n', '\tplum\n'], undone)
    }),
}

export const largeRefusal: Scene = {
  title: 'a rename lands only once every kind of line has arrived in a refusal',
  play: (stage, command) =>
    stage.play(command, async (model) => {
      // A refusal shows one row for all that look alike, so each has another word before the name.
      const lines = Array.from({ length: 600 }, (_, i) => `\t\t\t\tcall${i} oldName, "${i}", "a", "b", "c", "d", "e"`)
      stage.write('a.txt', lines.join('\n'))
      const edits = [{ old: 'oldName', text: 'newName', all: true }]
      let arrived = ''
      for (let tries = 0; tries < 20 && stage.read('a.txt').includes('oldName'); tries++) {
        arrived += await toolsOf(stage, model)('hashline_edit', { path: 'a.txt', edits })
      }
      assert(!stage.read('a.txt').includes('oldName'), `It never landed:\n${arrived.slice(-500)}`)
      // Gemini CLI passes a refusal on as JSON.
      assert.equal(new Set(arrived.match(/oldName, \\?"\d+\\?"/g)).size, lines.length)
    }),
}

export const planMode: Scene = {
  title: 'plan mode writes nothing',
  play: (stage, command) =>
    stage.play(stage.client.planning(command), async (model) => {
      stage.write('a.txt', 'fig\n')
      const page = stage.shell('hashline read a.txt')
      const calls = {
        replace: replaceRow('a.txt', page, 'fig', 'lime'),
        hashline_edit: { path: 'a.txt', edits: [{ after: anchorOf(page, 'fig'), text: 'lime' }] },
        undo_last_replace: { path: 'a.txt' },
      }
      for (const [tool, args] of Object.entries(calls)) {
        assert.doesNotMatch((await stage.client.callHashline(model, tool, args)) ?? '', /\[E_/, `${tool} was called`)
        assert.equal(stage.read('a.txt'), 'fig\n')
      }
    }),
}

export const readOnlySandbox: Scene = {
  title: 'a read-only sandbox lets the server read, and not write',
  appliesTo: (client) => client === codex,
  play: (stage, command) =>
    stage.play(command.replace('workspace-write', 'read-only'), async (model) => {
      const use = toolsOf(stage, model)
      stage.write('a.txt', 'fig\n')
      const page = await use('hashline_read', { path: 'a.txt' })
      assert.match(await use('replace', replaceRow('a.txt', page, 'fig', 'lime')), /\[E_ACCESS\].*read-only/)
      assert.equal(stage.read('a.txt'), 'fig\n')
    }),
}

export const addedFolder: Scene = {
  title: 'a folder that was added can be edited, and no other',
  appliesTo: (client) => client.folderOption !== undefined,
  async play(stage, command) {
    const [added, other] = [join(stage.folder, 'added/a.txt'), join(stage.folder, 'other/a.txt')]
    for (const path of [added, other]) stage.write(path, 'fig\n')
    await stage.play(`${command} ${stage.client.folderOption} ../added`, async (model) => {
      const use = toolsOf(stage, model)
      const from = anchorOf(await use('hashline_read', { path: added }), 'fig')
      await use('hashline_edit', { path: added, edits: [{ from, text: 'lime' }] })
      assert.equal(stage.read(added), 'lime\n')
      assert.match(await use('hashline_read', { path: other }), /\[E_ACCESS\]/)
    })
  },
}
