export { type ReviewFile, reviewFile, type ReviewHunk, type ReviewSide } from './present/review.ts'
export { type ByteChange, type EndingCounts, splitText } from './present/review-bytes.ts'
export { reviewChange } from './present/review-change.ts'
export { type DiffHunk, diffLines, type FileDiff, fileDiff } from './text/line-diff.ts'
