import { times } from '@tepui/base';
import type { Type } from '@tepui/glsl-ir';
import { exchangedType, locationCount, NO_QUALIFIERS, UNSET } from '@tepui/glsl-ir';
import type { Builder } from '../../ir/builder';
import type { NirProgram, NirShader, NirVariable, Value } from '../../ir/nir';

/** Each producer with the stage that it feeds, unless the program's interfaces must stay as they are. */
export function stagePairs({ shaders, separable }: NirProgram): [producer: NirShader, consumer: NirShader][] {
  return separable ? [] : shaders.slice(1).map((consumer, i) => [shaders[i], consumer]);
}

/** The user's own varyings. */
export function varyingsOf(shader: NirShader, mode: 'in' | 'out'): NirVariable[] {
  return shader.globals.filter(
    (variable) => variable.mode === mode && !variable.builtin && variable.location !== UNSET,
  );
}

/** Equal for the two sides of a varying. */
export function slotKey({ location, component, qualifiers }: NirVariable): number {
  return location * 8 + Math.max(component, 0) * 2 + Number(qualifiers.patch);
}

/** Takes a varying out of the interface, leaving a private global, which nothing may need for long. */
export function leaveInterface(variable: NirVariable): void {
  variable.mode = 'global';
  variable.qualifiers = NO_QUALIFIERS;
  variable.location = variable.component = variable.numPackedComponents = UNSET;
  variable.memberLocations = [];
}

export function childPlace(b: Builder, variable: NirVariable, path: readonly number[]): Value {
  return path.reduce<Value>((parent, index) => b.child(parent, index), variable.place);
}

/** A name for each location that an input or an output takes, such as `location2` or `patch0`. */
export function locationsOf(shader: NirShader, variable: NirVariable): string[] {
  const type = exchangedType(shader.stage, variable);
  const range = (start: number, of: Type): string[] =>
    times(
      locationCount(of, shader.stage === 'vertex' && variable.mode === 'in'),
      (i) => `${variable.qualifiers.patch ? 'patch' : 'location'}${start + i}`,
    );
  if (type.kind === 'struct' && variable.memberLocations.length > 0)
    return type.fields.flatMap((field, i) => range(variable.memberLocations[i], field.type));
  return variable.location === UNSET ? [] : range(variable.location, type);
}
