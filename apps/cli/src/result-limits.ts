import type { ResultLimit } from '@hashline/core'

/** opencode cuts at 2,000 lines. */
const lines = 1990

/** Codex cuts at 40,000 bytes and Gemini CLI at 40,000 characters, with what they wrap round a result. */
export const MCP_LIMIT: ResultLimit = { bytes: 38_000, lines }

/** Claude Code's shell passes 30,000 bytes. */
export const SHELL_LIMIT: ResultLimit = { bytes: 29_000, lines }

/** Claude Code passes 10,000 characters of a failure, and the refusal of a write holds rows that count as seen. */
export const CLAUDE_CODE_WRITE_LIMIT: ResultLimit = { bytes: 9800, lines }
