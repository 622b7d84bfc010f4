import { type Endpoints, type Reply, validated } from '@hashline/dsh-shared/host'
import * as z from 'zod/mini'
import type { DiffRequest, Replies, Requests, Summary } from '../protocol.ts'
import { Conversation, type Services } from './conversation.ts'
import type { Diff } from './files.ts'
import { causeOf } from './state.ts'
import { readConversation } from './turns.ts'

const MAX_ID_LENGTH = 200
/** A diff holds its files' bytes, so it is let go once nobody scrolls through it. */
const DIFF_LIFE_MS = 60_000
const MAX_KNOWN_SUMMARIES = 5000

const id = z.string('must be text').check(z.maxLength(MAX_ID_LENGTH, `is over ${MAX_ID_LENGTH} characters`))
const number = z.int('must be a whole number').check(z.positive('must be 1 or more'))
const onClash = z.enum(['skip', 'overwrite'], 'must be "skip" or "overwrite"')
const subject = {
  sessionId: id,
  turn: number,
  scope: z.enum(['turn', 'onward', 'conversation'], 'must be "turn", "onward" or "conversation"'),
}
const wish = {
  ...subject,
  parts: z.optional(z.array(id, 'must be a list').check(z.minLength(1, 'must not be empty'))),
  revertId: z.optional(id),
}
const inFile = { diff: z.strictObject({ ...wish, onClash: z.optional(onClash) }, 'must be an object'), partId: id }
const agreed = z.optional(z.strictObject({ onClash, fingerprint: id }, 'must be an object'))

const keyOf = ({ sessionId, turn, scope, parts, revertId, onClash: choice }: DiffRequest) =>
  JSON.stringify([sessionId, turn, scope, parts, revertId, choice])

export function createEndpoints(services: Services): Endpoints {
  const { ctx, activity, recording } = services
  const diffs = new Map<string, { diff: Diff; timer: NodeJS.Timeout }>()
  const known = new Map<string, Summary>()
  const open = ({ sessionId }: { sessionId: string }) => Conversation.open(services, sessionId)

  function keep(request: DiffRequest, diff: Diff): Diff {
    const key = keyOf(request)
    clearTimeout(diffs.get(key)?.timer)
    diffs.set(key, { diff, timer: setTimeout(() => diffs.delete(key), DIFF_LIFE_MS).unref() })
    return diff
  }

  async function diffOf(request: DiffRequest): Promise<Diff> {
    const kept = diffs.get(keyOf(request))?.diff
    if (kept) return keep(request, kept)
    const conversation = await open(request)
    const { diff } = await (request.onClash
      ? conversation.plan(request, request.onClash)
      : conversation.review(request))
    return keep(request, diff)
  }

  async function summaries({ sessionId }: Requests['summaries']): Promise<Replies['summaries']> {
    const isWorking = activity.isWorking(sessionId)
    if (known.size > MAX_KNOWN_SUMMARIES) known.clear()
    try {
      const conversation = await open({ sessionId })
      return { turns: await conversation.summaries(known), isWorking: isWorking && conversation.isBetweenTurns }
    } catch (error) {
      // The store cannot be read. That is said under the turns that are known to have needed it, or else the last.
      const { turns } = await readConversation(ctx, sessionId)
      const failed = turns.filter((turn) => recording.failureOf(turn.id))
      const summary: Summary = { fileCount: 0, notes: [{ code: 'not-recorded', message: causeOf(error) }] }
      const told = failed.length ? failed : turns.slice(-1)
      return { turns: Object.fromEntries(told.map((turn) => [turn.number, summary])), isWorking: false }
    }
  }

  async function turnStart({ sessionId, turn }: Requests['turnStart']): Promise<Replies['turnStart']> {
    const { header, turns } = await readConversation(ctx, sessionId)
    const found = turns.find((other) => other.number === turn)
    if (!found) throw new Error(`This conversation has no turn ${turn}.`)
    const laterTurns = turns.length - 1 - turns.indexOf(found)
    return {
      forkAt: found.previousEnd,
      message: found.message,
      laterTurns,
      cwd: header.cwd,
      agentPreset: header.agentPreset,
    }
  }

  return {
    summaries: endpoint({ sessionId: id }, summaries),
    turnStart: endpoint(subject, turnStart),
    review: endpoint(subject, async (request): Promise<Replies['review']> => {
      const { summary, diff } = await (await open(request)).review(request)
      return { ...summary, files: keep(request, diff).list() }
    }),
    plan: endpoint({ ...wish, onClash }, async (request): Promise<Replies['plan']> => {
      const { plan, diff } = await (await open(request)).plan(request, request.onClash)
      return { ...plan, files: keep(request, diff).list() }
    }),
    file: endpoint(inFile, async ({ diff, partId }) => (await diffOf(diff)).file(partId)),
    lines: endpoint({ ...inFile, start: number, end: number }, async ({ diff, partId, start, end }) =>
      (await diffOf(diff)).lines(partId, start, end),
    ),
    revert: endpoint({ ...wish, agreed }, async (request) => (await open(request)).revert(request)),
  }
}

/** Whatever goes wrong is told to the person. A code stays, for the page to put into their language. */
function endpoint<Shape extends z.core.$ZodShape, Value>(
  shape: Shape,
  handle: (request: z.infer<z.ZodMiniObject<Shape, z.core.$strict>>) => Promise<Value>,
) {
  return validated(z.strictObject(shape), (request) =>
    handle(request).then(
      (value): Reply<Value> => ({ value }),
      (error: unknown) => ({ refusal: error instanceof Error ? error.message : String(error) }),
    ),
  )
}
