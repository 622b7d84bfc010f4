import { HashlineError, type Match } from '@hashline/core'
import { callTool, type Context, type Execution, findTool } from '@hashline/dsh-shared/host'

interface HostMatch {
  path: string
  lineNumber: number
  line: string
}

const NOT_UTF8 = '(line is not valid UTF-8)'
const MAX_MESSAGE_LENGTH = 2000

/** Searches through DSH's own `grep`, as a part of our call, so that its file system and policy apply. */
export async function* searchHost(ctx: Context, exec: Execution, pattern: string, path: string): AsyncIterable<Match> {
  if (!findTool(ctx, 'grep', exec.agent)) {
    throw new HashlineError('E_ACCESS', "Search needs DSH's grep tool, which this agent lacks. Use hashline_read.")
  }
  const { value, error } = await callTool(ctx, exec, 'grep', { pattern, path })
  if (error) {
    const code = error.info?.code === 'SEARCH_INVALID_PATTERN' ? 'E_BAD_SHAPE' : 'E_ACCESS'
    throw new HashlineError(code, error.message.slice(0, MAX_MESSAGE_LENGTH))
  }
  for (const match of (value as { matches: HostMatch[] }).matches) {
    yield { path: match.path, line: match.lineNumber, text: match.line === NOT_UTF8 ? undefined : match.line }
  }
}
