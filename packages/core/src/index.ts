export { type AnchoredText, anchorText, applyPlan, planText, renderText, type TextPlan } from './anchored-text.ts'
export type { Call, InheritedRows, ResultLimit, ToolNames, WriteCall } from './call.ts'
export {
  type ChangeNote,
  type ChangeSet,
  changesAnything,
  changesMode,
  composeFiles,
  type FileChange,
  type FileSide,
  invertFile,
  isSameContent,
  keysOf,
  newChangeId,
  pathOf,
  sidesOf,
} from './change/change-set.ts'
export { applyDeltas, type Content, encodeDelta, MAX_DELTA_DEPTH } from './change/content.ts'
export { ByteLines, diffBytes, isBinary, overwrite, patchesOf, rebase, type Revision } from './change/merge.ts'
export { foldersAbove, isWithin } from './change/steps.ts'
export type { Edit } from './plan/edit.ts'
export { createEditor, type Editor, type EditorOptions } from './editor.ts'
export { type ErrorCode, HashlineError, type Warning } from './errors.ts'
export { MAX_FILE_BYTES, MAX_PAGE_LINES } from './limits.ts'
export { type PathProbe, respellPath } from './paths/spelling.ts'
export { findTwin, type FolderProbe } from './paths/twin.ts'
export type {
  ChangeRecord,
  ChangeStore,
  Cursor,
  FileHandle,
  FileInfo,
  FileSystem,
  Finding,
  Match,
  ProjectPath,
  SearchOptions,
  Store,
  SyntaxChecker,
  SyntaxFault,
  SyntaxReport,
  Tally,
  WriteOptions,
} from './ports.ts'
export type { ChangedFile, ChangedHunk, Proposal, ProposedFile } from './proposal.ts'
export { isSettled } from './ports.ts'
export { changesInLogs, isHistoryKey } from './state/changes-in-logs.ts'
export { createMemoryStore } from './state/memory-store.ts'
export { type Hunk, invertHunks, mapLine } from './text/change.ts'
export { type DiffHunk, type FileDiff, isSameChange, joinDiffs } from './text/line-diff.ts'
export type { JsonSchema } from './tools/tool.ts'
export { createTools, INSTRUCTIONS, type Tool } from './tools/catalogue.ts'
export type { EditResult, Row, ToolResult, TouchedFile } from './results.ts'
export type { EditArgs } from './tools/edit-arguments.ts'
export type { GrepArgs, GrepResult } from './tools/grep.ts'
export type { ReadResult } from './tools/read.ts'
export { assertFewValues } from './tools/normalise.ts'
export { type ReadArgs, withoutSuffix } from './tools/read-arguments.ts'
export type { ReplaceArgs } from './tools/replace.ts'
export type { UndoArgs } from './tools/undo.ts'
export { checkTexts } from './writing/syntax.ts'
export { inheritedRows } from './workspace/inherit.ts'
