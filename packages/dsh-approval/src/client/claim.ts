import { useComposer } from '@hashline/dsh-shared/client'
import { createElement } from 'react'
import { type PendingAsk, selectAsk } from './adapter.ts'
import type { Drafts } from './drafts.ts'
import type { Context, SessionProps } from './dsh.ts'
import { type Host, linkToHost } from './host-link.ts'
import { NAMESPACE } from './locales.ts'
import { RETRY_MS, Takeover } from './takeover.tsx'

export const PANEL_SLOT = 'conversation.composer'
/** After DSH's questions (0), and before its own approval panel (1). */
const PRIORITY = 0.5

/** Shows this plugin's panel for every request that it has not handed back. Returns the way to stop. */
export function claimApprovals({ slots }: Context, host: Host, drafts: Drafts): () => void {
  const handedBack = new Set<string>()
  let keyInView: string | undefined

  function select(owner: object): PendingAsk | null {
    const ask = selectAsk(owner)
    keyInView = ask?.key
    return ask && !handedBack.has(ask.key) ? ask : null
  }

  function chooseAgain(): void {
    unregister()
    unregister = register()
  }

  async function handBack(ask: PendingAsk, untilReachable: boolean): Promise<void> {
    handedBack.add(ask.key)
    chooseAgain()
    if (!untilReachable) return
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    while (keyInView === ask.key && !(await linkToHost(host, ask).catch(() => undefined)))
    handedBack.delete(ask.key)
    if (keyInView === ask.key) chooseAgain()
  }

  function Entry({ matched: ask, ...props }: SessionProps & { matched: PendingAsk }) {
    return createElement(Takeover, {
      key: ask.key,
      ask,
      host,
      drafts,
      composer: useComposer(props),
      t: props.t,
      onHandBack: ({ untilReachable }) => void handBack(ask, untilReachable),
    })
  }

  const register = () => slots.register({ name: PANEL_SLOT, priority: PRIORITY, locale: NAMESPACE, select }, Entry)
  let unregister = register()
  return () => {
    keyInView = undefined
    unregister()
  }
}
