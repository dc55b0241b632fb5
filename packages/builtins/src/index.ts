export { coreBuiltins, findCoreSignature } from './core';
export { builtinLibrary, findSignature } from './full';
