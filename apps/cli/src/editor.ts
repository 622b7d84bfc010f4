import { createEditor, type Editor, type EditorOptions } from '@hashline/core'
import { createSyntaxChecker } from '@hashline/syntax'
import { openStore } from './state.ts'

interface Options extends Pick<EditorOptions, 'defer'> {
  syntaxCheck?: boolean
}

/** The editor of both the command and the server, over the user's stored state. */
export function openEditor({ defer, syntaxCheck }: Options): { editor: Editor; close: () => void } {
  const store = openStore()
  const syntax = syntaxCheck ? createSyntaxChecker() : undefined
  return { editor: createEditor({ store, defer, syntax }), close: () => store.close() }
}
