import type { SessionProps as AnySessionProps } from '@hashline/dsh-shared/client'
import type { Translate } from './locales.ts'

export type { Context, Envelope } from '@hashline/dsh-shared/client'

export type SessionProps<T = Translate> = AnySessionProps<T>
