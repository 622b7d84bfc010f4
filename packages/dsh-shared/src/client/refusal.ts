import type { ErrorCode } from '@hashline/core'
import type { Translate } from './translate.ts'
import { sharedWords } from './words.ts'

/** Takes apart a refusal as a model gets it, such as `Error: [E_NOT_FOUND] a.txt does not exist.` */
export function readRefusal(text: string): { code?: ErrorCode; message: string } {
  const [start, code = ''] = /^(?:Error: )?(?:\[(E_\w+)\] )?/.exec(text)!
  return { code: code in sharedWords.en ? (code as ErrorCode) : undefined, message: text.slice(start.length) }
}

/** In place of its code, a refusal starts with what that means in the page's language. */
export function explainRefusal(t: Translate, text: string): string {
  const { code, message } = readRefusal(text)
  return code ? t('refusalWithCause', { cause: t(code), message }) : message
}
