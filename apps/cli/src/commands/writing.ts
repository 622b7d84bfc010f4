import { assertFewValues, type EditArgs, HashlineError } from '@hashline/core'
import type { Command } from 'commander'
import { readStdin } from '../input.ts'
import { runTool } from '../run.ts'
import { addTool, noSyntaxCheck, optionsOf } from './define.ts'

const EDIT_FORMS = `
Each edit is one of these. It may have a "path" of its own, and its anchors are those from before the call.
  {"from", "to"?, "text"}              replaces whole lines; "" deletes them
  {"after", "text"}                    inserts lines; so does {"before", "text"}
  {"old", "text", "from"?, "to"?}      replaces the one occurrence of "old" in the file, or in those lines
  {"old", "text", "all": true}         replaces every occurrence in the file, folder or glob, or between
                                       "from" and "to"; with "word": true, only whole identifiers;
                                       with the right "count", even on lines that were not shown
  {"regex", "text", "all": true}       the same for a pattern; $1 in the text is its first group
  {"from", "to"?, "indent": N}         adds N indent characters, or removes them if N is negative
  {"from", "to"?, "move_to": PLACE}    moves lines; "copy_to" copies them; both take "indent"
  {"path", "text"}                     creates a file
  {"path", "rename_to"}                moves a file or folder
  {"path", "delete": true}             deletes a file or folder
With "block": true, "from" (and in a move, "to") stands for the whole definition that starts there.
PLACE is {"path"?, "after"?, "before"?}. With no anchor it is the end, and a missing file is created.`

const addWriter = (...definition: Parameters<typeof addTool>) =>
  addTool(...definition)
    .option('--dry-run', 'show the diff and write nothing')
    .addOption(noSyntaxCheck())

export function addReplace(program: Command): void {
  const command = addWriter(program, 'replace', 'replace a range of lines, ends included', [
    "hashline replace src/app.ts Fej --text '  return 1'",
    'hashline replace src/app.ts wox KQM < new-lines.txt',
  ])
    .argument('<path>')
    .argument('<from>', 'the anchor of the first line')
    .argument('[to]', 'the anchor of the last line (default: the first)')
    .option('-t, --text <text>', "the new lines (default: stdin); '' deletes the range")
    .action((path: string, from: string, to: string | undefined) => {
      const [common, own] = optionsOf<{ text?: string }>(command)
      return runTool({ ...common, writes: true }, async (editor, call) => {
        const text = own.text ?? (await readStdin("Send the new lines there or with --text; --text '' deletes."))
        return editor.replace({ path, remove_from: from, remove_to: to ?? from, replacement_text: text }, call)
      })
    })
}

export function addEdit(program: Command): void {
  const command = addWriter(program, 'edit', 'make a whole change, in any number of files, all or none', [
    `hashline edit src/app.ts -e '[{"after":"wox","text":"// note"},{"from":"Fej","old":"1","text":"2"}]'`,
    `hashline edit src -e '[{"old":"getUser","text":"findUser","all":true,"word":true}]'`,
    `hashline edit src/app.ts -e '[{"from":"wox","to":"KQM","move_to":{"path":"src/new.ts"}}]'`,
    'hashline edit --dry-run < edits.json',
  ])
    .argument('[path]', 'the file or folder of the edits that name none')
    .option('-e, --edits <json>', 'a JSON list of edits (default: stdin)')
    .addHelpText('after', EDIT_FORMS)
    .action((path: string | undefined) => {
      const [common, own] = optionsOf<{ edits?: string }>(command)
      return runTool({ ...common, writes: true }, async (editor, call) => {
        const json = own.edits ?? (await readStdin('Send a JSON list of edits there or with --edits.'))
        return editor.edit(editArguments(path, json), call)
      })
    })
}

/** Takes the list, or the tool's whole arguments. Core checks what they hold. */
function editArguments(path: string | undefined, json: string): EditArgs {
  assertFewValues(json)
  let value: unknown
  try {
    value = JSON.parse(json)
  } catch (cause) {
    throw new HashlineError('E_BAD_SHAPE', `The edits are not valid JSON: ${(cause as Error).message}.`, { cause })
  }
  const args = typeof value === 'object' && value && 'edits' in value ? value : { edits: value }
  if (path && 'path' in args && args.path && args.path !== path) {
    throw new HashlineError('E_BAD_SHAPE', 'The command and the JSON name different paths. Give the path once.')
  }
  return { ...args, ...(path && { path }) } as EditArgs
}

export function addUndo(program: Command): void {
  const command = addWriter(program, 'undo', "take back a file's last change, in all the files that it touched", [
    'hashline undo src/app.ts',
  ])
    .argument('<path>')
    .action((path: string) => {
      const [common] = optionsOf(command)
      return runTool({ ...common, writes: true }, (editor, call) => editor.undo({ path }, call))
    })
}
