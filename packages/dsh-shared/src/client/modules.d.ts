declare module '*.css' {
  const text: string
  export default text
}

/** DSH provides it to the page. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ComponentProps, FunctionComponent, ReactElement } from 'react'
  export const Button: FunctionComponent<ComponentProps<'button'> & { variant: 'outline' | 'primary' }>
  export const Tooltip: FunctionComponent<{
    label: string
    side: 'top'
    delayMs: number
    maxWidth: number
    children: ReactElement
  }>
}
