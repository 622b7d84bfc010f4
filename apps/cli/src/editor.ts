import { createEditor, type Editor, type EditorOptions } from '@hashline/core'
import { openStore } from './state.ts'

/** The editor of both the command and the server, over the user's stored state. */
export function openEditor(options: Pick<EditorOptions, 'defer'> = {}): { editor: Editor; close: () => void } {
  const store = openStore()
  return { editor: createEditor({ ...options, store }), close: () => store.close() }
}
