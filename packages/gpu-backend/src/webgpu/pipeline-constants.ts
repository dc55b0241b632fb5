import type { Layout } from '../layout/layout';
import { expectedValue, isKeyOf, storedValue } from './constant-value';

/** By a specialisation constant's name in GLSL, or by its id. */
export type ConstantValues = Readonly<Record<string, number | boolean>>;

type ConstantsLayout = Pick<Layout, 'specializationConstants' | 'fixedConstants'>;

function checked(key: string, type: string, value: number | boolean): number {
  const expected = expectedValue(type, value);
  if (expected) throw new TypeError(`the constant '${key}' must be ${expected}, not ${value}`);
  return storedValue(type, value);
}

/**
 * The `constants` of each stage of a pipeline. A constant that was fixed when the code was emitted can only be given the
 * value that it has.
 */
export function pipelineConstants(layout: ConstantsLayout, values: ConstantValues = {}): Record<string, number> {
  const { specializationConstants: open, fixedConstants: fixed = [] } = layout;
  const all = [...open, ...fixed];
  const constants: Record<string, number> = {};
  for (const [key, given] of Object.entries(values)) {
    const ids = all.filter((constant) => isKeyOf(key, constant)).map(({ id }) => id);
    if (ids.length === 0) {
      const names = [...new Set(all.map(({ name }) => `'${name}'`))].join(', ');
      throw new RangeError(`the program has no specialization constant '${key}'; it has ${names || 'none'}`);
    }
    for (const { name, type, id, value } of fixed) {
      if (!ids.includes(id) || checked(key, type, given) === value) continue;
      const option = `{ constants: { ${/^\w+$/.test(key) ? key : `'${key}'`}: ${given} } }`;
      throw new RangeError(`'${name}' was fixed at ${value} when this code was emitted; emit it again with ${option}`);
    }
    for (const { type, id } of open) {
      if (!ids.includes(id)) continue;
      const value = checked(key, type, given);
      if ((constants[id] ?? value) !== value)
        throw new RangeError(`'${key}' has the id ${id}, which is given two values`);
      constants[id] = value;
    }
  }
  return constants;
}

/** The size of a workgroup in a pipeline with these values. `layout.workgroupSize` is the size with none. */
export function workgroupSize(
  layout: ConstantsLayout & Pick<Layout, 'workgroupSize'>,
  values: ConstantValues = {},
): [number, number, number] {
  if (!layout.workgroupSize) throw new TypeError('the program has no compute stage');
  const constants = pipelineConstants(layout, values);
  const [x, y, z] = layout.workgroupSize.map((size, axis) => {
    const name = `gl_WorkGroupSize.${'xyz'[axis]}`;
    const record = layout.specializationConstants.find((constant) => isKeyOf(name, constant));
    return (record && constants[record.id]) ?? size;
  });
  return [x, y, z];
}
