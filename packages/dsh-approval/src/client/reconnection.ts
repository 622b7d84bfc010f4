import type { Context, Envelope } from './dsh.ts'

/**
 * After a dropped connection the host sends each waiting request again, but DSH's page clears its requests only
 * afterwards, and so loses them. This hands them to it once more. Later hosts carry requests in another way.
 */
export function keepAsksThroughReconnection(ctx: Context): void {
  const { connection, sessions } = ctx
  const { api, hostDescription } = connection
  if (!api?.subscribeEnvelopes || !hostDescription || !sessions.handleMuxEnvelope) return
  let waiting: Envelope[] = []

  function track(envelope: Envelope): void {
    const { type, sessionId, approvalId } = envelope.payload ?? {}
    if (type === 'approval/requested') waiting.push(envelope)
    if (type === 'approval/resolved') waiting = waiting.filter(({ payload }) => payload?.approvalId !== approvalId)
    // A new stream begins so, and a request that ended while the old one was down gets no word of its own.
    if (type === 'session/subscribed') waiting = waiting.filter(({ payload }) => payload?.sessionId !== sessionId)
  }

  ctx.effect(() => api.subscribeEnvelopes!((batch) => batch.forEach(track)))
  ctx.effect(() =>
    hostDescription.subscribe(() => {
      if (hostDescription.getSnapshot() === undefined) waiting = []
    }),
  )
  ctx.on('connection/reset', () => waiting.forEach((envelope) => sessions.handleMuxEnvelope?.(envelope)))
}
