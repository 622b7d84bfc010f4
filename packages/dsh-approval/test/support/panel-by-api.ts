import { onTestFinished, vi } from 'vitest'
import { linkToHost } from '../../src/client/host-link.ts'
import { CHANNEL } from '../../src/protocol.ts'

const DECISIONS = { allow: 'allowed-once', reject: 'rejected' }
const PATIENCE = { timeout: 30_000, interval: 10 }

/** What the panel does for one conversation, through the real host and with no page. */
export async function panelByApi(app, sessionId) {
  const feed = await app.followApprovals()
  onTestFinished(() => feed.close())
  const host = { call: (name, request) => app.callPlugin(CHANNEL, name, request) }

  /** Waits for a request whose reason and preview, as JSON, hold this text. */
  const shows = (text = '') =>
    vi.waitFor(async () => {
      const { identity, respond } = feed.pendingIn(sessionId) ?? {}
      if (!identity) throw new Error('No request is pending.')
      const ask = { identity, answer: respond }
      const link = await linkToHost(host, ask)
      const shown = JSON.stringify([link.details.displayReason?.en ?? identity.reason, link.details.preview])
      if (!(text instanceof RegExp ? text.test(shown) : shown.includes(text))) throw new Error(`It shows ${shown}`)
      return { ask, link, reason: identity.reason, ...link.details }
    }, PATIENCE)

  async function answer(button, comment = '', { grant } = {}) {
    const { ask, link, askId } = await shows()
    const note = { comment, lineComments: [], unticked: [], grantNext: grant ?? false }
    const noteId = await link.send(ask, DECISIONS[button], note)
    await vi.waitUntil(async () => (await host.call('conclude', { askId, noteId })) !== 'waiting', PATIENCE)
  }

  return { host, shows, answer }
}
