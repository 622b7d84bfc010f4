import assert from 'node:assert/strict'
import { anchorOf } from '@hashline/testkit'
import { readLargeFiles, type Scene } from './scene.ts'

export const shell: Scene = {
  title: 'in its shell, pages arrive whole and the agent has its own seen lines',
  play: (stage, command) =>
    stage.play(`${command} ${stage.client.shellOption}`, async (model) => {
      async function run(line: string): Promise<string> {
        const output = await stage.client.runInShell(model, line)
        assert.equal(/^hashline: .*/m.exec(output)?.[0], undefined)
        return output
      }
      await readLargeFiles(stage, (path, offset) => run(`hashline read ${path} --offset ${offset}`))
      stage.write('a.txt', 'fig\n')
      const replace = `hashline replace a.txt ${anchorOf(stage.shell('hashline read a.txt'), 'fig')} --text lime`
      assert.match(await run(replace), /\[E_RANGE_STALE\]/, "A person's read counted as the agent's")
      const result = await run(replace)
      assert.equal(stage.read('a.txt'), 'lime\n', result)
      await run('hashline undo a.txt')
      assert.equal(stage.read('a.txt'), 'fig\n')
    }),
}
