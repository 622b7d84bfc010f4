import { createContext, useContext } from 'react'
import type { sharedWords } from './words.ts'

export type Translate<Key extends string = never> = (
  key: Key | keyof typeof sharedWords.en,
  parameters?: Record<string, string | number>,
) => string

export const TranslateContext = createContext<Translate>((key) => key)

/** `Key` is the words of the plugin that provides the context. */
export const useTranslate = <Key extends string = never>() => useContext(TranslateContext) as Translate<Key>

export const formatCount = (count: number): string => count.toLocaleString('en')
