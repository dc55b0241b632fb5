/** Chooses the functions that a library exports. */

import { addHelp, appendTo, didYouMean, NO_POSITION } from '@tepui/base';
import { describeCall, type IrFunction, type Shader } from '@tepui/glsl-ir';
import type { LinkContext } from '../context';
import type { Export } from '../program';

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/** Depends on the function and on whether it has overloads, but not on their order or on what else is exported. */
function describeExport(fn: IrFunction, isOverloaded: boolean): Export<IrFunction> {
  const types = fn.parameters.map(({ type }) => type.name.replace(/\[(\d*)\]/g, '_$1'));
  const uniqueName = isOverloaded ? `${fn.name}_${types.join('_') || 'void'}` : fn.name;
  return { function: fn, signature: describeCall(fn.name, fn.parameters), uniqueName };
}

/** In the order in which they are asked for, and overloads in the order of the source. */
export function findExports(
  { reporter }: LinkContext,
  shader: Shader,
  wanted: true | readonly string[],
): Export<IrFunction>[] {
  // The barriers of a tess-control shader must stay in a real `main`.
  const defined = shader.functions.filter(
    ({ body, name }) => body && (name !== 'main' || shader.stage !== 'tess-control'),
  );
  const counts = new Map<string, number>();
  for (const { name } of defined) counts.set(name, (counts.get(name) ?? 0) + 1);
  const candidates = defined.map((fn) => describeExport(fn, counts.get(fn.name) !== 1));
  const byKey = new Map<string, Export<IrFunction>[]>();
  for (const candidate of candidates) {
    appendTo(byKey, candidate.function.name, candidate);
    appendTo(byKey, withoutSpaces(candidate.signature), candidate);
  }
  const find = (key: string): Export<IrFunction>[] => {
    const found = byKey.get(withoutSpaces(key));
    if (found) return found;
    const overloads = byKey.get(key.split('(')[0].trim())?.map(({ signature }) => `'${signature}'`);
    const help = overloads ? `it is defined as ${overloads.join(', ')}` : didYouMean(key, counts.keys());
    addHelp(reporter.error('missing-export', `there is no function '${key}' to export`, NO_POSITION), help);
    return [];
  };
  if (wanted !== true) return [...new Set(wanted.flatMap(find))];
  const all = candidates.filter((candidate) => candidate.function.name !== 'main');
  if (all.length === 0) reporter.error('missing-export', 'there are no functions to export', NO_POSITION);
  return all;
}
