import { Engine } from 'php-parser'
import type { Language, Problem } from '../types.ts'

function parse(text: string): Problem[] {
  try {
    new Engine({ parser: { version: '8.5' } }).parseCode(text, '')
    return []
  } catch (error) {
    if (!(error instanceof SyntaxError) || !('lineNumber' in error)) throw error
    return [
      { line: Number(error.lineNumber) - 1, message: error.message.replace(/^Parse Error : | on line \d+$/g, '') },
    ]
  }
}

export const php: Language = {
  // Blade's directives and Hack have the same file names.
  dialects: (path, text) => (path.endsWith('.blade.php') || text.startsWith('<?hh') ? [] : [parse]),
  hasGaps: true,
}
