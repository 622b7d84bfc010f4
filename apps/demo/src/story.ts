import { strict as assert } from 'node:assert'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { anchorOf, type Dsh } from '@hashline/testkit'
import { SHOP } from './shop.ts'

const [CART, ROUTES, FORMAT] = ['src/cart.ts', 'src/routes.ts', 'src/format.ts']

function colourOf(line: string): Parameters<typeof styleText>[0] {
  if (line.startsWith('+')) return 'green'
  if (line.startsWith('-')) return 'red'
  return /^Error:|W_SYNTAX/.test(line) ? 'yellow' : 'reset'
}

function printBlock(text: string): void {
  for (const line of text.trimEnd().split('\n')) console.log(`   ${styleText(colourOf(line), line)}`)
}

/** One line for each edit. */
const printCall = (tool: string, args: object) =>
  `> ${tool} ${JSON.stringify(args).replaceAll(/(?<=\[|\},)(?=\{)/g, '\n       ')}`

/** Every result that is printed is what DSH sent to the model. */
export async function tellStory(dsh: Dsh): Promise<void> {
  const workspace = dsh.createWorkspace(SHOP)
  const onDisk = (path: string) => readFileSync(join(workspace, path), 'utf8')
  let chapter = 0
  const narrate = (text: string) => console.log(`\n${styleText('bold', `${++chapter}. ${text}`)}\n`)

  await dsh.run({ workspace }, async (agent) => {
    async function call(tool: string, args: object): Promise<string> {
      console.log(`   ${styleText('cyan', printCall(tool, args))}\n`)
      const result = await agent.call(tool, args)
      printBlock(result)
      return result
    }

    narrate('The model reads no file. One search gives the definitions round its matches, each line with an anchor.')
    const found = await call('hashline_grep', { pattern: 'calcTotal|function formatPrice', block: true })
    const at = (line: string) => anchorOf(found, line)
    const closing = (line: string) => anchorOf(found.slice(found.indexOf(line)), '}')

    narrate(
      'One call renames a function everywhere, moves another to a new file and wraps a line. It retypes none of them.',
    )
    const moved = 'export function formatPrice(amount: number): string {'
    const charge = at('  await bank.charge(user, price)')
    const imports = at("import { calcTotal, formatPrice } from './cart.ts'")
    const edits = [
      { path: 'src', old: 'calcTotal', text: 'total', all: true, word: true },
      { path: CART, from: at(moved), to: closing(moved), move_to: { path: FORMAT } },
      { from: imports, old: ', formatPrice', text: '' },
      { after: imports, text: "import { formatPrice } from './format.ts'" },
      { before: charge, text: '  if (price > 0) {' },
      { from: charge, indent: 2 },
      { after: charge, text: '  }' },
    ]
    await call('hashline_edit', { path: ROUTES, edits })
    assert.match(onDisk(ROUTES), /= total\(items.*\n {2}if \(price > 0\) \{\n {4}await bank/)
    assert.match(onDisk(FORMAT), /^export function formatPrice/)

    narrate('Its anchors still hold, so it edits on. This edit eats a closing brace, and the result says so.')
    const [whole, lastLine] = [onDisk(CART), '  return goods + SHIPPING']
    const freeShipping = (fee: string) => `  return goods > 50 ? goods : goods + ${fee}`
    const broken = { from: at(lastLine), to: closing(lastLine), text: freeShipping('SHIPPING') }
    assert.match(await call('hashline_edit', { path: CART, edits: [broken] }), /W_SYNTAX/)

    narrate('Undo takes that back: the same bytes and the same anchors.')
    await call('undo_last_replace', { path: CART })
    assert.equal(onDisk(CART), whole)

    narrate('A person doubles the fee on that line. The edit that the model wrote for the old line is refused.')
    const withPersonsChange = whole.replace('+ SHIPPING', '+ 2 * SHIPPING')
    writeFileSync(join(workspace, CART), withPersonsChange)
    const editLine = (from: string, text: string) => call('hashline_edit', { path: CART, edits: [{ from, text }] })
    const refusal = await editLine(at(lastLine), freeShipping('SHIPPING'))
    assert.equal(onDisk(CART), withPersonsChange)

    narrate("The refusal holds the current rows, so the retry needs no read and keeps the person's change.")
    await editLine(anchorOf(refusal, '  return goods + 2 * SHIPPING'), freeShipping('2 * SHIPPING'))
    assert.match(onDisk(CART), /goods > 50 .* 2 \* SHIPPING/)
  })

  narrate(`${CART} on disk now:`)
  printBlock(onDisk(CART))
}
