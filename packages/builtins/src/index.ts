export { findSignature } from './function-table';
export { builtinLibrary } from './library';
