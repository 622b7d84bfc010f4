// What a closed row says of its call.

import type { Translate } from '@hashline/dsh-shared/client'
import { readRefusal } from '@hashline/dsh-shared/client/refusal'
import type { CallModel } from './call-model.ts'
import type { Word } from './locales.ts'

export type Action = 'read' | 'search' | 'edit' | 'undo'

export const ACTIONS: Record<string, Action> = {
  hashline_read: 'read',
  hashline_grep: 'search',
  hashline_edit: 'edit',
  replace: 'edit',
  undo_last_replace: 'undo',
}

const VERBS = { created: 'create', deleted: 'delete', renamed: 'rename', modified: 'edit' } as const

/** DSH's failures, and the approval plugin's, have no code. */
const KNOWN_FAILURES: [start: RegExp, Word][] = [
  [/^not run, because the user rejected/, 'notRun'],
  [/^the user rejected/i, 'rejected'],
  [/^\[sandbox: /, 'sandboxDenied'],
  [/^(tool call aborted|approval for .* was cancelled)/, 'stopped'],
]

export function titleOf(action: Action, { isOutline, opened, warnings, files = [] }: CallModel): Word {
  if (action === 'read') return isOutline ? 'outline' : opened?.length === 0 && !warnings.length ? 'list' : 'read'
  if (action !== 'edit') return action
  const verbs = files.map(({ status, added, removed }) =>
    status === 'renamed' && added + removed ? 'edit' : VERBS[status],
  )
  return new Set(verbs).size === 1 ? verbs[0]! : 'edit'
}

/** In a few words. The open row has what the model was told. */
export function failureOf(output: string, t: Translate<Word>): string {
  const { code, message } = readRefusal(output)
  const word = KNOWN_FAILURES.find(([start]) => start.test(message))?.[1] ?? code
  return word ? t(word) : message.split('\n', 1)[0]!.slice(0, 300) || t('failed')
}
