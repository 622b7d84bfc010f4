export type { Span } from '../text/change.ts'
export { type Definition, definitionAt, outlineOf } from './definition.ts'
export { findDefinitions } from './find.ts'
export { type WholeDefinition, wholeDefinitions } from './whole.ts'
