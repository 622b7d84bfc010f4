/** DSH provides it to the page. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ComponentProps, FunctionComponent } from 'react'
  export const Button: FunctionComponent<ComponentProps<'button'> & { variant: 'outline' | 'primary' }>
}
