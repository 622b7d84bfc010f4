import { causeOf, type Composer, Refusal, sharedStyles } from '@hashline/dsh-shared/client'
import { Component, type ReactNode } from 'react'
import type { PendingAsk } from './adapter.ts'
import type { Drafts } from './drafts.ts'
import { type Host, type HostLink, linkToHost } from './host-link.ts'
import type { Translate } from './locales.ts'
import { Panel, Placeholder } from './panel.tsx'
import styles from './panel.css'
import { TranslateContext } from './translate.ts'

export const RETRY_MS = 1000
/** How long a preview is tried for before DSH's own panel stands in. */
const PATIENCE_MS = 2000

interface Props {
  ask: PendingAsk
  host: Host
  drafts: Drafts
  composer: Composer
  t: Translate
  /** `untilReachable` if the only fault is that the host half did not answer. */
  onHandBack: (options: { untilReachable: boolean }) => void
}

interface State {
  link?: HostLink
  /** Why the last try for a preview failed. */
  failure?: string
  hasFailed?: boolean
}

/**
 * Takes the composer's place for one request, and hands the request back to DSH's own panel on any fault.
 * Left to DSH, a component that throws leaves neither a panel nor a composer.
 */
export class Takeover extends Component<Props, State> {
  override state: State = {}
  #isMounted = false

  static getDerivedStateFromError(): State {
    return { hasFailed: true }
  }

  override componentDidMount(): void {
    this.#isMounted = true
    this.props.drafts.askedAgain(this.props.ask.identity)
    void this.#link(performance.now() + PATIENCE_MS)
  }

  override componentWillUnmount(): void {
    this.#isMounted = false
  }

  override componentDidCatch(error: unknown): void {
    this.#handBack(error, false)
  }

  override render(): ReactNode {
    const { ask, drafts, composer, t, onHandBack } = this.props
    const { link, failure, hasFailed } = this.state
    if (hasFailed) return null
    const handBack = () => onHandBack({ untilReachable: false })
    return (
      <TranslateContext.Provider value={t}>
        <style>{sharedStyles + styles}</style>
        {link ? (
          <Panel ask={ask} link={link} drafts={drafts} composer={composer} onHandBack={handBack} />
        ) : (
          <Placeholder failure={failure} />
        )}
      </TranslateContext.Provider>
    )
  }

  async #link(deadline: number): Promise<void> {
    try {
      this.setState({ link: await linkToHost(this.props.host, this.props.ask) })
    } catch (error) {
      if (!this.#isMounted) return
      const mayPass = !(error instanceof Refusal)
      if (!mayPass || performance.now() >= deadline) return this.#handBack(error, mayPass)
      this.setState({ failure: causeOf(error) })
      setTimeout(() => void this.#link(deadline), RETRY_MS)
    }
  }

  #handBack(error: unknown, untilReachable: boolean): void {
    console.error("@hashline/dsh-approval left a request to DSH's own panel:", error)
    this.props.onHandBack({ untilReachable })
  }
}
