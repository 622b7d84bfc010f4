export { type ReviewFile, reviewFile, type ReviewHunk } from './present/review.ts'
export { type ByteChange, type EndingCounts, splitText } from './present/review-bytes.ts'
export { type DiffHunk, diffLines, type FileDiff, fileDiff } from './text/line-diff.ts'
