import { subAgentUndo, subAgentWorktree, worktree } from './agents.ts'
import { failingHook, revertTurn } from './history.ts'
import {
  addedFolder,
  changeAndUndo,
  largeRead,
  largeReadByOtherModel,
  largeRefusal,
  planMode,
  readOnlySandbox,
} from './server.ts'
import { shell } from './shell.ts'

export const SCENES = [
  largeRead,
  largeReadByOtherModel,
  changeAndUndo,
  largeRefusal,
  planMode,
  readOnlySandbox,
  addedFolder,
  worktree,
  subAgentWorktree,
  subAgentUndo,
  shell,
  revertTurn,
  failingHook,
]
