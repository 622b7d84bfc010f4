import { type Context, type Execution, namedArguments, workingFolder } from '@hashline/dsh-shared/host'
import { FRESH, OUTDATED } from '../../../protocol.ts'
import { shownPath } from '../../files.ts'
import type { CallChanges, PreviewedFile } from '../previewed-file.ts'
import { fileToolOf } from './file-tools.ts'
import { ToolRefusal } from './refusal.ts'
import { Rehearsal } from './rehearsal.ts'

const INTENTS = ['fs/write-intent', 'fs/edit-intent', 'fs/delete-intent'] as const
const CHANGED = 'A file changed while this call waited for approval, so nothing was written. Read it and retry.'

/** Undefined unless the call is to one of DSH's tools that write files. */
export async function builtinChanges(ctx: Context, exec: Execution): Promise<CallChanges | undefined> {
  const [tool, fs] = [fileToolOf(exec), ctx.get('fs')]
  if (!tool || !fs) return undefined
  const cwd = await workingFolder(ctx, exec)
  const rehearsal = new Rehearsal(ctx, fs, exec, cwd)
  const isCurrent = () => rehearsal.isCurrent()
  const freshness = async () => ((await isCurrent()) ? FRESH : OUTDATED)
  async function allow(unticked: readonly string[]): Promise<boolean> {
    refuseIfChanged(ctx, exec, isCurrent)
    return !unticked.length
  }
  try {
    await tool.play(rehearsal, namedArguments(exec.arguments))
    const files = rehearsal.changes
    let checking: Promise<string[]> | undefined
    const syntaxErrors = () => (checking ??= checkSyntax(ctx, files, cwd))
    return { files, refusal: rehearsal.objection, covers: tool.covers, freshness, syntaxErrors, allow }
  } catch (error) {
    if (!(error instanceof ToolRefusal)) throw error
    return { files: [], refusal: error.message, covers: [], freshness, allow }
  }
}

async function checkSyntax(ctx: Context, files: PreviewedFile[], cwd: string | undefined): Promise<string[]> {
  const service = ctx.get('hashlinePreview')
  const checks = files.map(async ({ path, before = null, after }) =>
    service && after !== null ? service.checkSyntax(shownPath(path, cwd), before, after) : [],
  )
  return (await Promise.all(checks)).flat().map(({ message }) => message)
}

/** Each tool announces an intent before it writes. Later hosts no longer check by themselves that a file is as it was. */
function refuseIfChanged(ctx: Context, exec: Execution, isCurrent: () => Promise<boolean>): void {
  async function check(_target: unknown, actor: Execution, next: () => unknown): Promise<unknown> {
    if (actor !== exec) return next()
    if (!(await isCurrent())) throw new Error(CHANGED)
    // From here on, the call itself changes the files.
    stop()
    return next()
  }
  const stop = () => listeners.forEach((remove) => remove())
  const listeners = [
    ...INTENTS.map((intent) => ctx.on(intent, check, { prepend: true })),
    ctx.on('tools/result', (ended) => ended === exec && stop()),
  ]
}
