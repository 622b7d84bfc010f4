import { type Agent, logOf } from '@hashline/dsh-shared/host'

/** The last, since a sub-agent that began as a fork has its parent's too. */
const descriptorOf = ({ session }: Agent) => logOf(session).findLast(({ type }) => type === 'subagent/descriptor')?.data

/** As DSH lists it. The words are a model's. */
export const labelOf = (agent: Agent): string => descriptorOf(agent)?.label ?? agent.session.header.id

/** The page of a sub-agent that its parent waits for is only for reading, so no panel can open there. */
export const hasReadOnlyPage = (agent: Agent): boolean =>
  agent.session.header.origin === 'subagent' && descriptorOf(agent)?.mode !== 'continuable'
