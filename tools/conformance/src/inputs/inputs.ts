import { isNumeric, type NumericType, type TextureType, type Type, type Variable } from '@tepui/glsl-ir';
import type { Job } from '../job/job';
import { times } from './random';
import { type Palette, textureFor } from './textures';

/** What a host sets by one name. The name is only a key: nothing goes by how it is spelt. */
export interface Input {
  readonly name: string;
  /** That it is, or is a part of. */
  readonly variable: Variable;
  /** Of one element. */
  readonly type: NumericType | TextureType;
  readonly elements: number;
}

/** The scalars of each input. A sampler has one, which chooses its texture. */
export type Sample = Readonly<Record<string, readonly number[]>>;

function partsOf(variable: Variable, name: string, type: Type): Input[] {
  if (isNumeric(type) || type.kind === 'sampler') return [{ name, variable, type, elements: 1 }];
  if (type.kind === 'struct')
    return type.fields.flatMap((field) => partsOf(variable, name ? `${name}.${field.name}` : field.name, field.type));
  if (type.kind !== 'array') throw new Error(`cannot feed '${name}', which is a ${type.name}`);
  if (isNumeric(type.element)) return [{ name, variable, type: type.element, elements: type.length }];
  return times(type.length, (i) => partsOf(variable, `${name}[${i}]`, type.element)).flat();
}

/** In the order of the variable's scalars. */
export function inputsOf(variable: Variable): Input[] {
  const { name, type } = variable;
  const element = type.kind === 'array' ? type.element : type;
  // GL calls the members of a block after the block, and not after its instance.
  return partsOf(variable, name && element.kind === 'struct' && element.isBlock ? element.name : name, type);
}

export function bindUniforms(uniforms: readonly Input[], sample: Sample, palette: Palette): Job {
  const values = uniforms.flatMap(({ name, type }) => (type.kind === 'sampler' ? [] : [[name, sample[name]]]));
  const textures = uniforms.flatMap(({ name, type, variable }) =>
    type.kind === 'sampler' ? [[name, textureFor(type, variable, sample[name][0], palette)]] : [],
  );
  return { uniforms: Object.fromEntries(values), textures: Object.fromEntries(textures) };
}
