export { createSyntaxChecker, type SyntaxChecker, type SyntaxCheckerOptions } from './checker.ts'
export type { Hunk, SyntaxFault, SyntaxReport } from './types.ts'
