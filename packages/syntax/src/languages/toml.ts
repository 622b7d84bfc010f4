import { parse, TomlError } from 'smol-toml'
import type { Language, Problem } from '../types.ts'
import { DOUBLE_QUOTED, TRIPLE_QUOTED, withoutLiterals } from './literals.ts'

function parseToml(text: string): Problem[] {
  try {
    parse(text, { integersAsBigInt: 'asNeeded' })
    return []
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    return [{ line: error.line - 1, message: error.message.replace(/^Invalid TOML document: |\n[^]*/g, '') }]
  }
}

export const toml: Language = {
  dialects: () => [parseToml],
  codeOf: withoutLiterals(/#.*/, TRIPLE_QUOTED, /'''[^]*?'''/, DOUBLE_QUOTED, /'[^'\n]*'/),
}
