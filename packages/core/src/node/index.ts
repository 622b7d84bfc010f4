export { createLocalFileSystem, type LocalFileSystemOptions } from './local-file-system.ts'
export type { ProjectPath } from '../ports.ts'
export { type WalkOptions, walkProject } from './coverage.ts'
export { findRepository, type Repository } from './git/repository.ts'
