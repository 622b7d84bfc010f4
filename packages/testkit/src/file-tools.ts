import * as observationPolicy from '@deepseek-ai/dsh-fs-observation-policy'
import * as fileTools from '@deepseek-ai/dsh-tool-fs'
import * as strReplaceEditor from '@deepseek-ai/dsh-tool-str-replace-editor'
import type { BareHost } from './bare-host.ts'

/** Gives a bare host DSH's own `read`, `write`, `edit` and `str_replace_editor`. */
export async function addFileTools({ ctx }: BareHost, { mustReadFirst = false } = {}): Promise<void> {
  await ctx.plugin(fileTools, {})
  await ctx.plugin(strReplaceEditor, {})
  if (mustReadFirst) await ctx.plugin(observationPolicy)
}
