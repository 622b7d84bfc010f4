import { useTranslate as useAnyWords } from '@hashline/dsh-shared/client'
import type { Word } from './locales.ts'

export { TranslateContext } from '@hashline/dsh-shared/client'

export const useTranslate = useAnyWords<Word>
