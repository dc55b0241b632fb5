/**
 * Neither target can bind an opaque member of a struct, or an array of arrays. Each such resource becomes a variable of
 * its own with at most one dimension: `lights[i].maps[j]` is `lights_maps[i * 2 + j]`.
 */

import { getOrMake, times } from '@tepui/base';
import {
  arrayOf,
  blockOf,
  childCount,
  type Field,
  type Type,
  withBase,
  withFields,
  withoutArrays,
} from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import type { Builder, NirShader, NirVariable, Value } from '@tepui/nir';
import { copyVariable, retypeVariable } from '@tepui/nir';
import { isBound } from '../layout/block-layout';
import type { ResourceNames } from '../layout/resource';
import { followSteps, rewritePlaces } from './rewrite-places';

/** What became of one variable. */
interface Parts {
  /** The variable without its opaque members, unless nothing is left. */
  readonly data: NirVariable | undefined;
  /** By the names of the members that lead to each. */
  readonly resources: Map<string, NirVariable>;
}

function needsFlattening(variable: NirVariable): boolean {
  const { type } = variable;
  if (!isBound(variable)) return false;
  if (type.hasOpaque && withoutArrays(type).kind === 'struct') return true;
  return type.kind === 'array' && type.element.kind === 'array' && (type.hasOpaque || blockOf(variable) !== undefined);
}

function holdsData(field: Field): boolean {
  return field.type.components > 0;
}

function withoutOpaque(type: Type, known: Map<Type, Type>): Type {
  const base = withoutArrays(type);
  if (base.kind !== 'struct' || !base.hasOpaque) return type;
  const strip = (field: Field): Field => ({ ...field, type: withoutOpaque(field.type, known) });
  return withBase(
    type,
    getOrMake(known, base, () => withFields(base, base.fields.filter(holdsData).map(strip))),
  );
}

function dataPart(variable: NirVariable, known: Map<Type, Type>): NirVariable | undefined {
  if (!variable.type.hasOpaque || variable.type.components === 0) return undefined;
  const data = copyVariable(variable);
  retypeVariable(data, withoutOpaque(variable.type, known));
  return data;
}

function placeOfData(builder: Builder, data: NirVariable, steps: readonly Value[]): Value {
  let place: Value = data.place;
  for (const step of steps) {
    const parent = step.args[0].type;
    if (step.op === 'field' && parent.kind === 'struct')
      place = builder.field(place, parent.fields.slice(0, step.data).filter(holdsData).length);
    else place = builder.follow(place, step);
  }
  return place;
}

function memberName(step: Value): string {
  const parent = step.args[0].type;
  return step.op === 'field' && parent.kind === 'struct' ? `.${parent.fields[step.data].name}` : '';
}

function lengthOf(step: Value): number {
  return childCount(step.args[0].type);
}

function namesOf(variable: NirVariable, steps: readonly Value[]): ResourceNames {
  const root = interfaceName(variable);
  let elements = [root];
  for (const step of steps) {
    const suffixes = step.op === 'field' ? [memberName(step)] : times(lengthOf(step), (i) => `[${i}]`);
    elements = elements.flatMap((element) => suffixes.map((suffix) => element + suffix));
  }
  return { name: root + steps.map(memberName).join(''), elements };
}

function resourcePart(variable: NirVariable, steps: readonly Value[], length: number): NirVariable {
  const { type, precision } = steps[steps.length - 1];
  const part = copyVariable(variable);
  part.name += steps.map(memberName).join('').replaceAll('.', '_');
  part.precision = precision;
  part.place.precision = precision;
  retypeVariable(part, steps.some((step) => step.op === 'element') ? arrayOf(type, length) : type);
  return part;
}

function flatIndex(builder: Builder, steps: readonly Value[]): Value | undefined {
  let flat: Value | undefined;
  for (const step of steps) {
    if (step.op !== 'element') continue;
    const index = step.args[1];
    if (!flat) flat = index;
    else if (flat.op === 'const' && index.op === 'const')
      flat = builder.int(Number(flat.data[0]) * lengthOf(step) + Number(index.data[0]));
    else {
      const start = builder.op('mul', builder.convert(flat, 'int'), builder.int(lengthOf(step)));
      flat = builder.op('add', start, builder.convert(index, 'int'));
    }
  }
  return flat;
}

export function flattenResources(shader: NirShader, names: Map<NirVariable, ResourceNames>): void {
  const parts = new Map<NirVariable, Parts>();
  const stripped = new Map<Type, Type>();
  for (const variable of shader.globals)
    if (needsFlattening(variable)) parts.set(variable, { data: dataPart(variable, stripped), resources: new Map() });
  if (parts.size === 0) return;

  const relocate = (variable: NirVariable, steps: Value[], builder: Builder): Value => {
    const { data, resources } = parts.get(variable) as Parts; // Only the variables in `parts` are moved.
    const { type: last } = steps[steps.length - 1];
    if (data && !last.hasOpaque) return placeOfData(builder, data, steps);
    const depth = last.hasOpaque ? steps.length : steps.findIndex((step) => step.type.kind === 'struct') + 1;
    const outer = steps.slice(0, depth);
    const key = outer.map(memberName).join('');
    const part = getOrMake(resources, key, () => {
      const spelt = namesOf(variable, outer);
      const made = resourcePart(variable, outer, spelt.elements.length);
      names.set(made, spelt);
      return made;
    });
    const index = flatIndex(builder, outer);
    return followSteps(builder, index ? builder.element(part.place, index) : part.place, steps.slice(depth));
  };
  rewritePlaces(shader, (variable) => parts.has(variable), relocate);
  shader.globals = shader.globals.flatMap((variable) => {
    const split = parts.get(variable);
    return split ? [...(split.data ? [split.data] : []), ...split.resources.values()] : variable;
  });
}
