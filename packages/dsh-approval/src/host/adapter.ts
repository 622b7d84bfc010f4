// Where DSH versions differ on the host. Each choice goes by shape, never by version number.

import type { Agent } from '@hashline/dsh-shared/host'

export const hasInbox = ({ inbox }: Partial<Agent>): boolean =>
  [inbox?.nextStep, inbox?.nextTurn].every(Array.isArray) && typeof inbox?.prepend === 'function'
