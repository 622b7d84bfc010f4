export type Range = [start: number, end: number]

const SCRIPTS = ['Hebrew', 'Arabic', 'Syriac', 'Thaana', 'Nko', 'Samaritan', 'Mandaic', 'Adlam', 'Hanifi_Rohingya']
const LETTER = `[${SCRIPTS.map((script) => `\\p{Script=${script}}`).join('')}\\u0640]`
const WORD = `${LETTER}(?:${LETTER}|[\\p{M}\\u200c\\u200d])*`

const ANY = new RegExp(LETTER, 'u')
const QUOTED = /("[^"\n]*"|'[^'\n]*')/
const RUNS = {
  word: new RegExp(WORD, 'gu'),
  phrase: new RegExp(`${WORD}(?:[ \\d]+${WORD})*`, 'gu'),
  sentence: new RegExp(`${WORD}(?:[ \\d,.:!?-]+${WORD})*`, 'gu'),
}

/**
 * The stretches to draw from right to left, each apart from the rest. Left to the browser, such letters would also
 * swap the operators, slashes and arguments between them. Outside quotes, `unit` is as far as one stretch may go.
 */
export function rightToLeftRuns(text: string, unit: 'word' | 'phrase'): Range[] {
  if (!ANY.test(text)) return []
  let offset = 0
  return text.split(QUOTED).flatMap((part, index) => {
    const start = offset
    offset += part.length
    const runs = part.matchAll(RUNS[index % 2 ? 'sentence' : unit])
    return Array.from(runs, (run): Range => [start + run.index, start + run.index + run[0].length])
  })
}
