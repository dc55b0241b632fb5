import { type Opcode, rewriteShader } from '@tepui/nir';
import type { Module } from '../module';
import { slice } from './build';

/** WGSL interpolates an input in one way only. An offset can be followed along the input's derivatives. */
export function lowerInterpolation(module: Module, used: ReadonlySet<Opcode>): void {
  if (![...used].some((op) => op.startsWith('interpolateAt'))) return;
  rewriteShader(module.shader, ({ op, args, pos }, b) => {
    if (!op.startsWith('interpolateAt')) return undefined;
    const value = b.load(args[0]);
    if (op !== 'interpolateAtOffset') {
      const message = `WGSL has no '${op}', so the value differs when multisampling`;
      module.context.reporter.warning('changed-interpolation', message, pos);
      return value;
    }
    const along = (derivative: 'dFdxFine' | 'dFdyFine', axis: number): typeof value =>
      b.op('mul', b.typed(derivative, value.type, [value]), slice(b, args[1], axis, 1));
    return b.op('add', b.op('add', value, along('dFdxFine', 0)), along('dFdyFine', 1));
  });
}
