import { type Finding, HashlineError, type SearchOptions } from '@hashline/core'
import { ripgrep } from '@hashline/core/ripgrep'
import { callTool, type Context, doWithout, type Execution, isLocal, type Target } from '@hashline/dsh-shared/host'

interface HostMatch {
  path: string
  lineNumber: number
  line: string
}

/** DSH resolves its own packages for an installed plugin. As a dependency it would be a second copy. */
const SEARCH_PACKAGE = '@deepseek-ai/dsh-tool-fs-search'
const NOT_UTF8 = '(line is not valid UTF-8)'
const MAX_MESSAGE_LENGTH = 2000

async function findRipgrep(ctx: Context): Promise<string | undefined> {
  try {
    const { resolveRgPath } = (await import(SEARCH_PACKAGE)) as { resolveRgPath: () => Promise<string> }
    return await resolveRgPath()
  } catch (error) {
    return doWithout(ctx, 'search hidden files', error)
  }
}

/**
 * Local files are searched with the ripgrep that DSH ships. DSH's `grep` tool is for the others only: it skips hidden
 * files, and some presets lack it.
 */
export async function* search(
  ctx: Context,
  exec: Execution,
  { cwd, target }: { cwd: string; target: Target },
  pattern: string,
  path: string,
  options: SearchOptions,
): AsyncIterable<Finding> {
  const binary = (await isLocal(ctx.fs, target)) && (await findRipgrep(ctx))
  if (binary) return yield* ripgrep({ binary, cwd }, pattern, path, options)

  if (options.encoding) return yield { gap: 'encoding', path }
  if (options.multiline) throw new HashlineError('E_ACCESS', "This host's search matches one line at a time.")
  for (const { path: file, lineNumber, line } of await askGrepTool(ctx, exec, pattern, path)) {
    yield { path: file, line: lineNumber, text: line === NOT_UTF8 ? undefined : line }
  }
  if ((await ctx.fs.stat(target))?.type === 'directory') yield { gap: 'hidden' }
}

async function askGrepTool(ctx: Context, exec: Execution, pattern: string, path: string): Promise<HostMatch[]> {
  const { value, error } = await callTool(ctx, exec, 'grep', { pattern, path }).catch((thrown: unknown) => ({
    value: doWithout(ctx, 'search', thrown),
    error: undefined,
  }))
  const matches = (value as { matches?: HostMatch[] } | undefined)?.matches
  if (Array.isArray(matches)) return matches
  const cause = error?.message.slice(0, MAX_MESSAGE_LENGTH) ?? 'it gave no matches that can be read'
  if (error?.info?.code === 'SEARCH_INVALID_PATTERN') throw new HashlineError('E_BAD_SHAPE', cause)
  throw new HashlineError('E_ACCESS', `Search needs DSH's grep tool here, which failed: ${cause}. Use hashline_read.`)
}
