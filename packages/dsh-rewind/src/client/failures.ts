import { readRefusal } from '@hashline/dsh-shared/client/refusal'
import { BUSY, REMOTE } from '../protocol.ts'
import type { Translate } from './locales.ts'

/** Puts what the host said in English into the page's language, as far as it has a code. */
export function wordFailure(t: Translate, cause: string): string {
  const { code, message } = readRefusal(cause)
  if (code === 'E_UNDO_STALE' || code === 'E_NOT_FOUND' || code === 'E_ACCESS') return t(`failure-${code}`, { message })
  if (code) return t('failure', { cause: t(code), message })
  return message === BUSY ? t('busy') : message === REMOTE ? t('remoteRevert') : message
}
