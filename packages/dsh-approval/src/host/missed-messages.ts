import type { Agent } from '@hashline/dsh-shared/host'
import { isWakeUp, wakeUp } from './messages.ts'

/**
 * For a turn that this plugin ends with no step. DSH then goes idle without a look in the inbox, so a message that came
 * during the turn would lie there unread. A turn that was stopped stays stopped.
 */
export function wakeForMissedMessages(agent: Agent, turn: AbortSignal, mayWake = () => true): void {
  const stopListening = agent.ctx.on('agent/status', (event) => {
    if (event.agent !== agent) return
    stopListening()
    // Not at once, since the agent is still winding its turn up.
    queueMicrotask(() => {
      if (turn.aborted || agent.status !== 'idle' || !mayWake()) return
      const { nextStep, nextTurn } = agent.inbox
      if (![...nextStep, ...nextTurn].every(isWakeUp)) agent.steer(wakeUp(agent.session))
    })
  })
}
