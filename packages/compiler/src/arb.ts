// An entry of its own, so that only those who compile assembly load Ohm.
export { type ArbOptions, compileArb } from '@tepui/nir/arb';
