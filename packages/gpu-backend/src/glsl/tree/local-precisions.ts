/**
 * A value in SSA form has the precision of its operands, which can be below that of the variable that the author put it
 * in. A `lowp` that the author never wrote is safe by the rules, but costs bytes and leans on the driver to keep them.
 */
import type { Precision } from '@tepui/glsl-ir';
import type { NirShader } from '@tepui/nir';
import type { Statement } from '../../text/statement';
import { precisionKindOf } from '../precision-kind';
import { rankOf } from '../precision-ranks';
import { forEachStatement } from './walk';

export type LowestPrecisions = ReadonlyMap<string, Precision>;

/** For floats and for ints, the lowest precision that the author gave a local or a parameter. */
export function findLowestPrecisions({ functions, language }: NirShader): LowestPrecisions {
  const lowest = new Map<string, Precision>();
  for (const { locals, params } of language.es ? functions : []) {
    for (const { name, type, precision } of [...locals, ...params]) {
      if (name === '' || precision === 'none') continue;
      const kind = precisionKindOf(type);
      if (rankOf(precision) <= rankOf(lowest.get(kind) ?? 'highp')) lowest.set(kind, precision);
    }
  }
  return lowest;
}

export function raiseLocals(body: readonly Statement[], lowest: LowestPrecisions): void {
  forEachStatement(body, (statement) => {
    if (statement.kind !== 'declare') return;
    const { variable } = statement;
    if (variable.precision === 'highp' || variable.precision === 'none') return;
    const floor = lowest.get(precisionKindOf(variable.type));
    if (floor && rankOf(floor) > rankOf(variable.precision)) variable.precision = floor;
  });
}
