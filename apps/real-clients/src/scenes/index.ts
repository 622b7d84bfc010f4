import { subAgentUndo, subAgentWorktree, worktree } from './agents.ts'
import { addedFolder, changeAndUndo, largeRead, largeReadByOtherModel, largeRefusal, planMode } from './server.ts'
import { shell } from './shell.ts'

export const SCENES = [
  largeRead,
  largeReadByOtherModel,
  changeAndUndo,
  largeRefusal,
  planMode,
  addedFolder,
  worktree,
  subAgentWorktree,
  subAgentUndo,
  shell,
]
