import { emptyLiterals } from '../brackets.ts'

export const SLASH_COMMENT = /\/\/.*|\/\*[^]*?\*\//
export const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[^])*"/
export const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/
export const TRIPLE_QUOTED = /"""(?:[^\\]|\\[^])*?"""/

/** Makes a language's `codeOf`. Earlier patterns win. */
export function withoutLiterals(comment: RegExp, ...strings: RegExp[]): (text: string) => string {
  const literals = new RegExp([`(${comment.source})`, ...strings.map(({ source }) => source)].join('|'), 'g')
  return (text) => emptyLiterals(text, literals)
}
