import * as z from 'zod/mini'
import { splitText } from '@hashline/core/diff'
import { type Context, type Endpoints, type Reply, validated } from '@hashline/dsh-shared/host'
import { MAX_QUOTED_LINE_LENGTH } from '@hashline/dsh-shared/line-comments'
import {
  commentLength,
  FRESH,
  type GrantNext,
  hasWords,
  hunksOf,
  MAX_COMMENT_LENGTH,
  OUTDATED,
  type Replies,
  type Requests,
  tickedCount,
} from '../protocol.ts'
import type { Ask, Asks } from './asks.ts'
import { previewCall } from './preview/preview.ts'

const text = z.string('must be text')

const describeSchema = z.strictObject({
  sessionId: text,
  toolName: text,
  callId: z.optional(text),
  reason: z.optional(text),
})

const lineNumber = z.int('must be a line number').check(z.positive('must be a line number'))
const groups = z.array(text, 'must be a list')

const lineComment = z.strictObject({
  path: text,
  side: z.enum(['kept', 'removed', 'added'], 'must be "kept", "removed" or "added"'),
  line: lineNumber,
  text: text.check(z.maxLength(MAX_QUOTED_LINE_LENGTH, `is over ${MAX_QUOTED_LINE_LENGTH} characters`)),
  comment: text,
})

const stageSchema = z.strictObject({
  askId: text,
  decision: z.enum(['allowed-once', 'rejected'], 'must be "allowed-once" or "rejected"'),
  comment: text,
  lineComments: z.prefault(z.array(lineComment, 'must be a list'), []),
  unticked: z.prefault(groups, []),
  grantNext: z.boolean('must be true or false'),
})

const linesSchema = z.strictObject({ askId: text, path: text, start: lineNumber, end: lineNumber })
const untickSchema = z.strictObject({ askId: text, unticked: groups })
const concludeSchema = z.strictObject({ askId: text, noteId: z.optional(text) })

const NOT_PENDING = { refusal: 'this request is no longer waiting for an answer' }

/** No endpoint can answer a request: a note waits for DSH's own decision. */
export function createEndpoints(ctx: Context, asks: Asks, grantNext: GrantNext): Endpoints {
  // A grant is for a sandbox mode, which a hook's request does not have.
  const grantOffer = (ask: Ask): GrantNext => (ask.mode && !ask.isReviewed ? grantNext : 'off')

  async function describe(identity: Requests['describe']): Promise<Reply<Replies['describe']>> {
    const ask = asks.find(identity)
    if (!ask) return NOT_PENDING
    if (identity.callId !== undefined && !ask.exec) return { refusal: 'the call that is asking is not known' }
    // Made once, so that every tab and every reload shows the same thing.
    ask.preview ??= ask.exec ? previewCall(ctx, ask.exec, ask.mode) : Promise.resolve({ otherArguments: [] })
    ask.shown = await ask.preview
    const { changes: _, ...preview } = ask.shown
    const { displayReason } = ask.request
    return { value: { askId: ask.id, preview, grantNext: grantOffer(ask), displayReason } }
  }

  /** Hands an endpoint the ask that its request names. */
  const forAsk =
    <Request extends { askId: string }, Value>(handle: (ask: Ask, request: Request) => Promise<Reply<Value>>) =>
    async (request: Request): Promise<Reply<Value>> => {
      const ask = asks.get(request.askId)
      return ask ? handle(ask, request) : NOT_PENDING
    }

  async function stage(ask: Ask, request: Requests['stage']): Promise<Reply<Replies['stage']>> {
    const { askId: _, decision, ...note } = request
    if (commentLength(note) > MAX_COMMENT_LENGTH)
      return { refusal: `"comment" is over ${MAX_COMMENT_LENGTH} characters` }
    if (note.grantNext && grantOffer(ask) === 'off') return { refusal: '"grantNext" is not offered for this request' }
    if (note.grantNext && !hasWords(note)) return { refusal: '"grantNext" needs a comment' }
    if (decision === 'allowed-once') {
      const lodged = await untick(ask, note)
      if ('refusal' in lodged) return lodged
      if (note.unticked.length && !tickedCount(ask.shown?.effect, note).ticked) return { refusal: 'nothing is ticked' }
    }
    return { value: { noteId: ask.notes.stage(decision, note) } }
  }

  async function conclude({ askId, noteId }: Requests['conclude']): Promise<Reply<Replies['conclude']>> {
    return { value: await asks.conclude(askId, noteId) }
  }

  return {
    describe: validated(describeSchema, describe),
    lines: validated(linesSchema, forAsk(lines)),
    outlook: validated(untickSchema, forAsk(outlook)),
    untick: validated(untickSchema, forAsk<Requests['untick'], null>(untick)),
    stage: validated(stageSchema, forAsk(stage)),
    conclude: validated(concludeSchema, conclude),
  }
}

async function lines({ shown }: Ask, { path, start, end }: Requests['lines']): Promise<Reply<Replies['lines']>> {
  const index = shown?.effect?.kind === 'changes' ? shown.effect.files.findIndex((file) => file.path === path) : -1
  const before = shown?.changes?.files[index]?.before
  return before
    ? { value: splitText(before).lines.slice(start - 1, end - 1) }
    : { refusal: '"path" is not in the preview' }
}

async function outlook({ shown }: Ask, { unticked }: Requests['outlook']): Promise<Reply<Replies['outlook']>> {
  const freshness = (await shown?.changes?.freshness(unticked).catch(() => OUTDATED)) ?? FRESH
  const writes = freshness.state !== 'outdated' && shown?.refusal === undefined
  const syntaxErrors = (writes && (await shown?.changes?.syntaxErrors?.(unticked).catch(() => []))) || []
  return { value: { ...freshness, syntaxErrors } }
}

async function untick(ask: Ask, { unticked }: { unticked: string[] }): Promise<Reply<Replies['untick']>> {
  const known = new Set(hunksOf(ask.shown?.effect).map(({ group }) => group))
  if (!unticked.every((group) => known.has(group))) return { refusal: '"unticked" names no part of this change' }
  ask.unticked = unticked
  return { value: null }
}
