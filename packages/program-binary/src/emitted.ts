// For applications that ship binaries and not the compiler: this entry imports no other package.
export { type BinarySummary, inspectBinary } from './container/container';
export { type EmittedByTarget, type EmittedCode, readEmitted } from './container/emitted-code';
