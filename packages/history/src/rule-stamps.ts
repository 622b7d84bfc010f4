// Tells whether the rules on what is ignored may have changed, without applying them again.
import { join } from 'node:path'
import { isSettled } from '@hashline/core'
import { findRepository, realPath, settingsOf } from '@hashline/core/node'
import { statOf } from './disk.ts'

/** The files that decide what is ignored, each with its timestamps at the last walk. */
export type RuleStamps = Record<string, string>

/** Stands among the rule files for the user's and the repository's git settings. */
export const SETTINGS = ''

export function gitRuleFiles(folder: string): string[] {
  const repository = findRepository(folder)
  const own = repository ? [join(repository.gitFolder, 'index'), join(repository.commonFolder, 'config')] : []
  return [...own, ...settingsOf(repository).excludeFiles.map((file) => realPath(file))]
}

export function stampRules(root: string, files: string[]): RuleStamps {
  const settings = JSON.stringify(settingsOf(findRepository(root)))
  return { ...Object.fromEntries(files.map((file) => [file, stampOf(file)])), [SETTINGS]: settings }
}

export function stampOf(file: string): string {
  try {
    const stats = statOf(file)
    return !stats ? '' : isSettled(stats.ctimeMs) ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : 'racy'
  } catch {
    return 'unreadable'
  }
}
