import type { Tool, ToolResult } from '@hashline/core'
import type { Context, Execution, HostTool } from '@hashline/dsh-shared/host'
import { CARD_MARK } from './call-log.ts'
import { callCard, type Card, CARD_SCHEMA, cardOf, resultCard } from './cards.ts'
import type { Runner } from './runner.ts'
import { parametersOf } from './sandbox.ts'

/** A program in code mode gets this value, so the anchored text is in it. */
interface Value {
  text: string
  card?: Card
}

/** Gives calls inside `run_code` their cards on early hosts. No model reads that part of the log. */
function logNestedCards(ctx: Context): (exec: Execution, result: ToolResult) => void {
  const byProgram = new WeakMap<symbol, Map<string, ToolResult>>()
  ctx.on(
    'tools/code-dispatch-log',
    async ({ exec, subCallId, isError }, next) => {
      const results = byProgram.get(exec.token)
      const result = results?.get(subCallId)
      results?.delete(subCallId)
      const content = await next()
      if (!result || isError) return content
      return [...content, { type: 'text', text: CARD_MARK + JSON.stringify(cardOf(result)) }]
    },
    // Outside DSH's own listener, which moves a long result to a file.
    { prepend: true },
  )
  return ({ parent, callId }, result) => {
    byProgram.set(parent!, (byProgram.get(parent!) ?? new Map<string, ToolResult>()).set(callId, result))
  }
}

export function toHostTool(ctx: Context, tool: Tool, runner: Runner): HostTool<Value> {
  const { name, description, kind } = tool
  const writes = kind === 'edit'
  // Later hosts draw a card for a call inside `run_code` too. It is kept out of the value, which the program gets.
  const nestedResults = new WeakMap<object, ToolResult>()
  const nestedCard = (args: unknown) => {
    const result = nestedResults.get(args as object)
    return result ? cardOf(result) : {}
  }
  const logCard = logNestedCards(ctx)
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
      presentationMeta: (args, { card }) => card ?? nestedCard(args),
    },
    isConcurrencySafe: () => !writes,
    async execute(args, exec) {
      const result = await runner.run(tool, exec)
      if (!exec.parent) return { text: result.text, card: cardOf(result) }
      nestedResults.set(Object(args) as object, result)
      logCard(exec, result)
      return { text: result.text }
    },
    presentCall: (args) => callCard(args, kind),
    presentResult: (_args, result) => resultCard(result),
  }
}
