import type { Tool } from '@hashline/core'
import type { Context, HostTool } from '@hashline/dsh-shared/host'
import { callCard, type Card, CARD_SCHEMA, cardOf, resultCard } from './cards.ts'
import type { Runner } from './runner.ts'
import { parametersOf } from './sandbox.ts'

/** A program in code mode gets this value, so the anchored text is in it. */
interface Value {
  text: string
  card?: Card
}

export function toHostTool(ctx: Context, tool: Tool, runner: Runner): HostTool<Value> {
  const { name, description, kind } = tool
  const writes = kind === 'edit'
  return {
    name,
    description,
    parameters: parametersOf(ctx, tool),
    output: {
      schema: {
        type: 'object',
        properties: { text: { type: 'string' }, card: CARD_SCHEMA },
        required: ['text'],
        additionalProperties: false,
      },
      render: (_args, { text }) => [{ type: 'text', text }],
      presentationMeta: (_args, { card = {} }) => card,
    },
    isConcurrencySafe: () => !writes,
    async execute(_args, exec) {
      const result = await runner.run(tool, exec)
      // Calls inside `run_code` get no card.
      return { text: result.text, ...(!exec.parent && { card: cardOf(result) }) }
    },
    presentCall: (args) => callCard(args, kind),
    presentResult: (_args, result) => resultCard(result),
  }
}
