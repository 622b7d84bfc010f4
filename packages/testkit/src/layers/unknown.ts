// No release: a host that has changed, in ways that nobody planned for, each thing that the plugins can do without.

import type { Context } from '@hashline/dsh-shared/host'
import { type Layer, note } from './layer.ts'
import { withResults } from './v0.1.7.ts'

function gone(): never {
  throw new TypeError('this host takes other arguments')
}

export const unknown: Layer = {
  services: {
    logger: (logger: Context['logger']) => ({
      warn(message: string) {
        note('warning', message)
        logger.warn(message)
      },
    }),
    tools: () => ({ get: gone, execute: gone, checkGuards: undefined }),
    systemPrompt: () => ({ getSectionOrder: gone }),
    events: () => ({ dispatch: gone }),
    fs: () => ({ editText: undefined }),
  },
  listeners: {
    'session/event': withResults(({ source }: { source: object }) => ({ source, content: [{ type: 'blob', id: 1 }] })),
  },
}
