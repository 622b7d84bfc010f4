import { type EventType, FAILSAFE_SCHEMA, loadAll, type Mark, type State, Type, YAMLException } from 'js-yaml'
import type { Language, Problem } from '../types.ts'

/** Any tag passes, such as `!Ref`, and `<<` may repeat. Values stay text, so none can be out of range. */
const schema = FAILSAFE_SCHEMA.extend({
  implicit: [new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' })],
  explicit: (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
})

/** A line that starts with a directive of Helm, Jinja or ERB, or a value that Helm, ERB or Maven fills in. */
const TEMPLATE = /^[ \t]*(\{\{|\{%|<%)|<%=|[:-] +\{\{-? *(\.|include |template |toYaml )|: @[\w.-]+@/m

/** A lost quote lets a string run on to the next key's quote, and js-yaml takes what follows for another key. */
function listener(event: EventType, { kind, input, position, line }: State): void {
  if (event === 'close' && kind === 'scalar' && /^["']\w/.test(input.slice(position - 1, position + 1)))
    throw new YAMLException('text follows a closing quote', { line } as Mark)
}

function parse(text: string): Problem[] {
  try {
    loadAll(text, null, { schema, listener })
    return []
  } catch (error) {
    if (!(error instanceof YAMLException) || !error.mark) throw error
    return [{ line: error.mark.line, message: error.reason }]
  }
}

/** Strings may hold other programs' templates, so a directive makes the file one only if the parser trips on it. */
function isTemplate(path: string, text: string): boolean {
  if (/(^|\/)templates\//.test(path) && /(?<!\$)\{\{/.test(text)) return true
  const [problem] = TEMPLATE.test(text) ? parse(text) : []
  if (!problem) return false
  const lines = text.split('\n').slice(0, problem.line + 1)
  return lines
    .filter((line) => line.trim())
    .slice(-2)
    .some((line) => TEMPLATE.test(line))
}

export const yaml: Language = { dialects: (path, text) => (isTemplate(path, text) ? [] : [parse]) }
