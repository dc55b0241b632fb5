import type { ControlHint, ControlHints, Inlining } from '@tepui/glsl-ir';
import type { Module } from './module';
import type { SpirvVersion } from './options';

/** The bit of each in a selection or loop control, and the version that brings it. Their numbers follow in this order. */
const CONTROLS: readonly (readonly [hint: ControlHint, bit: number, since: SpirvVersion, hasNumber?: true])[] = [
  ['flatten', 0x1, '1.0'],
  ['dont_flatten', 0x2, '1.0'],
  ['unroll', 0x1, '1.0'],
  ['dont_unroll', 0x2, '1.0'],
  ['dependency_infinite', 0x4, '1.1'],
  ['dependency_length', 0x8, '1.1', true],
  ['min_iterations', 0x10, '1.4', true],
  ['max_iterations', 0x20, '1.4', true],
  ['iteration_multiple', 0x40, '1.4', true],
  ['peel_count', 0x80, '1.4', true],
  ['partial_count', 0x100, '1.4', true],
];

export const FUNCTION_CONTROLS: Readonly<Record<Inlining, number>> = { inline: 0x1, noinline: 0x2 };

/** The last operands of a merge instruction. A hint that the module's version lacks is dropped. */
export function controlOperands(m: Module, hints: ControlHints | undefined): number[] {
  const operands = [0];
  for (const [hint, bit, since, hasNumber] of hints ? CONTROLS : []) {
    const value = hints?.[hint];
    if (!value || m.settings.version < since) continue;
    operands[0] |= bit;
    if (hasNumber) operands.push(value);
  }
  return operands;
}
