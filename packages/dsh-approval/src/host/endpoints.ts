import * as z from 'zod/mini'
import type { Context } from '@hashline/dsh-shared/host'
import {
  commentLength,
  type GrantNext,
  hasWords,
  MAX_COMMENT_LENGTH,
  type Replies,
  type Reply,
  type Requests,
} from '../protocol.ts'
import type { Endpoints } from './adapter.ts'
import type { Ask, Asks } from './asks.ts'
import { previewCall } from './preview/preview.ts'

const text = z.string('must be text')

const describeSchema = z.strictObject({
  sessionId: text,
  toolName: text,
  callId: z.optional(text),
  reason: z.optional(text),
})

const stageSchema = z.strictObject({
  askId: text,
  decision: z.enum(['allowed-once', 'rejected'], 'must be "allowed-once" or "rejected"'),
  comment: text.check(
    z.refine((comment) => commentLength(comment) <= MAX_COMMENT_LENGTH, `is over ${MAX_COMMENT_LENGTH} characters`),
  ),
  grantNext: z.boolean('must be true or false'),
})

const concludeSchema = z.strictObject({ askId: text, noteId: z.optional(text) })

const NOT_PENDING = { refusal: 'this request is no longer waiting for an answer' }

/** No endpoint can answer a request: a note waits for DSH's own decision. */
export function createEndpoints(ctx: Context, asks: Asks, grantNext: GrantNext): Endpoints {
  // A grant is for a sandbox mode, which a hook's request does not have.
  const grantOffer = (ask: Ask): GrantNext => (ask.mode ? grantNext : 'off')

  async function describe(identity: Requests['describe']): Promise<Reply<Replies['describe']>> {
    const ask = asks.find(identity)
    if (!ask) return NOT_PENDING
    if (identity.callId !== undefined && !ask.exec) return { refusal: 'the call that is asking is not known' }
    // Made once, so that every tab and every reload shows the same thing.
    ask.preview ??= ask.exec ? previewCall(ctx, ask.exec, ask.mode) : Promise.resolve({ otherArguments: [] })
    ask.shown = await ask.preview
    const { displayReason } = ask.request
    return { value: { askId: ask.id, preview: ask.shown, grantNext: grantOffer(ask), displayReason } }
  }

  async function stage({ askId, decision, ...note }: Requests['stage']): Promise<Reply<Replies['stage']>> {
    const ask = asks.get(askId)
    if (!ask) return NOT_PENDING
    if (note.grantNext && grantOffer(ask) === 'off') return { refusal: '"grantNext" is not offered for this request' }
    if (note.grantNext && !hasWords(note)) return { refusal: '"grantNext" needs a comment' }
    return { value: { noteId: ask.notes.stage(decision, note) } }
  }

  async function conclude({ askId, noteId }: Requests['conclude']): Promise<Reply<Replies['conclude']>> {
    return { value: await asks.conclude(askId, noteId) }
  }

  return {
    describe: validated(describeSchema, describe),
    stage: validated(stageSchema, stage),
    conclude: validated(concludeSchema, conclude),
  }
}

function validated<Request, Value>(
  schema: z.ZodMiniType<Request>,
  handle: (request: Request) => Promise<Reply<Value>>,
) {
  return async (payload: unknown): Promise<Reply<Value>> => {
    const parsed = schema.safeParse(payload)
    if (parsed.success) return handle(parsed.data)
    const problems = parsed.error.issues.map((issue) => {
      if (issue.code === 'unrecognized_keys') return `unknown field ${issue.keys.join(', ')}`
      return issue.path.length ? `"${issue.path.join('.')}" ${issue.message}` : 'the request must be an object'
    })
    return { refusal: problems.join('; ') }
  }
}
