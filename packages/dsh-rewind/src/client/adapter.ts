// Where DSH versions differ in the browser. Each choice goes by shape, never by version number.

import { type Context, fillSlot, HostHalf, type SessionProps } from '@hashline/dsh-shared/client'
import type { ReactNode } from 'react'
import type { TurnStart } from '../protocol.ts'
import { NAMESPACE, type Translate } from './locales.ts'

const TAIL_SLOT = 'conversation.chat.turnTail'
const NODE_SLOT = 'conversation.chat.node'

interface TurnEnd {
  event: { type: string; seq: number; data: { turn: number } }
  location: { turn?: { data: { get(key: 'turn-tail'): Tail | undefined } } }
}

interface Tail {
  closing: { finalNode: { seq: number } } | null
  branchUnavailable: boolean
}

interface Services {
  /** Only where the turn's tail has room for one plugin, which DSH's own list of files takes. */
  conversationEvents: { register(definition: object): unknown }
  sessions: {
    fork(options: { sessionId: string; atSeq: number; increaseTitle: boolean }): Promise<string>
    create(options: { workspaceId?: string; cwd?: string; agentPreset?: string }): Promise<string>
    open?(id: string): void
    binding(id: string): { session: { prompt(content: object[], mode: 'queue'): Promise<Receipt> } } | undefined
  }
  workspaces: { list: { getSnapshot(): { items: { workspaceId: string; sessionIds: string[] }[] } } }
  uiWorkspace: { openSession(id: string): void }
}

type Receipt = { ok: true } | { ok: false; error: { message: string } }

const serviceOf = <Name extends keyof Services>(ctx: Context, name: Name) => ctx.get(name) as Services[Name] | undefined

export function placeUnderTurns(ctx: Context, draw: (props: SessionProps<Translate>, turn: number) => ReactNode): void {
  fillSlot(ctx, TAIL_SLOT, () => {
    if (serviceOf(ctx, 'conversationEvents')) return () => {}
    return ctx.slots.register<Translate, { turn: { turn: number } }>(
      { name: TAIL_SLOT, id: NAMESPACE, order: 10, locale: NAMESPACE },
      (props) => draw(props, props.turn.turn),
    )
  })
  ctx.inject(['conversationEvents'], (scope) =>
    fillSlot(scope, NODE_SLOT, () => {
      serviceOf(scope, 'conversationEvents')!.register(turnEndNode)
      return scope.slots.register<Translate, { node: { data: number } }>(
        { name: NODE_SLOT, key: NAMESPACE, locale: NAMESPACE },
        (props) => draw(props, props.node.data),
      )
    }),
  )
}

/** A row of its own in the conversation, at the end of each turn. */
const turnEndNode = {
  kind: NAMESPACE,
  target: 'chat',
  match: ({ type, data }: TurnEnd['event']) => (type === 'turn/end' ? { id: String(data.turn), role: 'start' } : null),
  start: () => ({}),
  update: () => ({}),
  buildViewNode({ key, id, start }: { key: string; id: string; start?: TurnEnd }) {
    if (!start) return null
    const { event, location } = start
    const tail = location.turn?.data.get('turn-tail')
    // DSH's own row of buttons is at the answer's place + 0.1, and offers no branch unless it comes last.
    const anchorSeq = tail?.closing && !tail.branchUnavailable ? tail.closing.finalNode.seq + 0.08 : event.seq + 0.2
    return {
      key,
      kind: NAMESPACE,
      id,
      target: 'chat',
      anchorSeq,
      location,
      visibility: 'visible',
      data: event.data.turn,
    }
  },
}

/** DSH follows the conversation's end until the page scrolls, and takes a line that appears further up for a scroll. */
export function stayingAtTheEnd(draw: () => void): void {
  const scroller = document.querySelector('[data-conversation-scroll]')
  const wasAtTheEnd = scroller && scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop < 2
  draw()
  if (wasAtTheEnd) requestAnimationFrame(() => (scroller.scrollTop = scroller.scrollHeight))
}

/** A new conversation that ends where a turn began. Before the first turn there is nothing to fork. */
export async function branchAt(
  ctx: Context,
  sessionId: string,
  { forkAt, cwd, agentPreset }: TurnStart,
): Promise<string> {
  const sessions = serviceOf(ctx, 'sessions')!
  if (forkAt !== undefined) return sessions.fork({ sessionId, atSeq: forkAt, increaseTitle: true })
  const workspaces = serviceOf(ctx, 'workspaces')?.list.getSnapshot().items
  const workspaceId = workspaces?.find(({ sessionIds }) => sessionIds.includes(sessionId))?.workspaceId
  const branch = await sessions.create({ workspaceId, cwd, agentPreset })
  await copyReviewSwitch(ctx, sessionId, branch)
  return branch
}

/** The approval plugin does this for a fork, but cannot know where a new conversation came from. */
async function copyReviewSwitch({ connection }: Context, from: string, to: string): Promise<void> {
  const approval = new HostHalf<{ review: object }, { review: { isOn: boolean } }>(connection, 'hashline-approval')
  // It may not be installed.
  const setting = await approval.call('review', { sessionId: from }).catch(() => undefined)
  if (setting) await approval.call('review', { sessionId: to, isOn: setting.isOn })
}

export function showConversation(ctx: Context, sessionId: string): void {
  const sessions = serviceOf(ctx, 'sessions')
  if (sessions?.open) sessions.open(sessionId)
  else serviceOf(ctx, 'uiWorkspace')!.openSession(sessionId)
}

/** As the person's next message. */
export async function sendMessage(ctx: Context, sessionId: string, text: string): Promise<void> {
  const session = serviceOf(ctx, 'sessions')?.binding(sessionId)?.session
  const receipt = await session?.prompt([{ type: 'text', text }], 'queue')
  if (!receipt?.ok) throw new Error(receipt?.error.message ?? 'DSH did not take the message.')
}
