export { coreBuiltins, findCoreSignature } from './core';
export { earlyBuiltins, findEarlySignature } from './early';
export { builtinLibrary, findSignature } from './full';
