export { type ArbOptions, compileArb } from './compile';
