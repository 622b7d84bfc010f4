import { sharedStyles, type Translate, TranslateContext } from '@hashline/dsh-shared/client'
import { type ComponentType, createElement } from 'react'
import { ACTIONS } from './headline.ts'
import { dictionaries } from './locales.ts'
import { addToProducedFiles, type EventRegistry } from './produced.ts'
import styles from './tool-row.css'
import { type RowProps, ToolRow } from './tool-row.tsx'

type SlotProps = RowProps & { t: Translate }

interface Context {
  locale: { register(namespace: string, dictionaries: object): () => void }
  slots: {
    inject(name: string, start: () => unknown): void
    register(entry: { name: string; key: string; locale: string }, component: ComponentType<SlotProps>): unknown
  }
  /** One of these, by DSH's version. */
  conversationEvents: EventRegistry
  uiConversation: { events: EventRegistry }
  inject(services: string[], start: (scope: Context) => void): unknown
  effect(start: () => () => void): unknown
}

const NAMESPACE = 'hashline-edit'
const SLOT = 'tool.call.toolview'

// No `inject` export, and nothing thrown: a missing service or an error here would replace the whole page.
export function apply(ctx: Context): void {
  ctx.inject(['slots', 'locale'], (scope) => {
    scope.effect(() => scope.locale.register(NAMESPACE, dictionaries))
    scope.effect(addStyles)
    for (const [key, action] of Object.entries(ACTIONS)) {
      const Row = ({ t, ...props }: SlotProps) =>
        createElement(TranslateContext.Provider, { value: t }, createElement(ToolRow, { ...props, action }))
      scope.slots.inject(SLOT, () => {
        try {
          return scope.slots.register({ name: SLOT, key, locale: NAMESPACE }, Row)
        } catch (error) {
          // Without our row, DSH shows its generic one.
          console.error(`@hashline/dsh-edit: no row for ${key}:`, error)
          return () => {}
        }
      })
    }
  })
  ctx.inject(['conversationEvents'], (scope) => scope.effect(() => addToProducedFiles(scope.conversationEvents)))
  ctx.inject(['uiConversation'], (scope) => scope.effect(() => addToProducedFiles(scope.uiConversation.events)))
}

function addStyles(): () => void {
  const sheet = Object.assign(document.createElement('style'), { textContent: sharedStyles + styles })
  document.head.append(sheet)
  return () => sheet.remove()
}
