import { getProcessor, LangVariant, ParseError } from 'sh-syntax'
import binary from 'sh-syntax/main.wasm'
import type { Language, Parse } from '../types.ts'
import { readBundled } from './bundled.ts'

// It defines the global that runs Go's WebAssembly. Its package says that it has no effect, so a static import is dropped.
await import('sh-syntax/vendors/wasm_exec.cjs')

const compiled = await WebAssembly.compile(readBundled(binary))
const run = getProcessor((imports) => WebAssembly.instantiate(compiled, imports))

function parser(variant: LangVariant): Parse {
  async function parse(text: string) {
    try {
      await run(`${text}\n`, { variant, keepComments: false })
      return []
    } catch (error) {
      if (!(error instanceof ParseError) || !error.Pos) throw error
      return [{ line: error.Pos.Line - 1, message: error.message }]
    }
  }
  return async (text) => {
    const problems = await parse(text)
    // A shell that finds no arithmetic in `((` tries two subshells. This parser does not.
    const opened = problems[0] ? text.replaceAll(/(?<!\bfor *)\(\((?![^\n]*\)\))/g, '( (') : text
    return opened === text || (await parse(opened)).length ? problems : []
  }
}

/** By mvdan/sh, the parser of shfmt. It also reads arithmetic and expansions, which a shell leaves until it runs them. */
export const shell: Language = {
  dialects: (path, text) =>
    /^#!(?!.*\b(ba|da|a)?sh\b|.*\bbats\b)|^#compdef/.test(text)
      ? []
      : [parser(path.endsWith('.bats') ? LangVariant.LangBats : LangVariant.LangBash)],
  hasGaps: true,
}
