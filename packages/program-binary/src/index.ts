export { createIndexedDbStore } from './cache/indexeddb-store';
export { createMemoryStore } from './cache/memory-store';
export {
  type BuildRequest,
  type CachedBuild,
  createProgramCache,
  type ProgramCache,
  type ProgramCacheOptions,
} from './cache/program-cache';
export type { ProgramStore, StoreOptions, StoreStats } from './cache/store';
export * from './emitted';
export { type LoadOptions, loadProgram, type SaveOptions, saveProgram } from './program-binary';
