import { subAgentUndo, subAgentWorktree, worktree } from './agents.ts'
import { addedFolder, changeAndUndo, largeRead, largeRefusal, planMode } from './server.ts'
import { shell } from './shell.ts'

export const SCENES = [
  largeRead,
  changeAndUndo,
  largeRefusal,
  planMode,
  addedFolder,
  worktree,
  subAgentWorktree,
  subAgentUndo,
  shell,
]
