import type { SandboxPolicy } from './sandbox.ts'

export interface Target {
  targetKey: string
  displayPath: string
}

export type WriteGuard = { kind: 'replaceIfVersion'; version: string } | { kind: 'createIfAbsent' }

export interface HostFileSystem {
  /** Undefined if it enforces no sandbox. */
  sandboxMode?: string
  resolve(path: string, options: { cwd?: string; signal?: AbortSignal }): Promise<Target>
  /** The path as a child process would open it, with symlinks followed. */
  processPath(target: Target): string
  stat(
    target: Target,
    signal?: AbortSignal,
  ): Promise<{ version: string; type: 'file' | 'directory' | 'other'; size?: number } | undefined>
  /** Drops a BOM. */
  readText(target: Target): Promise<string>
  readBytes(target: Target, signal: AbortSignal | undefined, maxBytes: number): Promise<Uint8Array>
  writeText(
    target: Target,
    text: string,
    guard: WriteGuard,
    signal?: AbortSignal,
    policy?: SandboxPolicy,
  ): Promise<{ version: string }>
  editText(
    target: Target,
    edit: { oldString: string; newString: string; replaceAll: boolean },
    guard: { version: string },
    signal?: AbortSignal,
    policy?: SandboxPolicy,
  ): Promise<unknown>
  /** Private, so a later host may lack it. */
  withLock?<Result>(key: string, task: () => Promise<Result>): Promise<Result>
  listDir(target: Target): Promise<{ name: string; type: 'file' | 'directory' | 'other' }[]>
}
