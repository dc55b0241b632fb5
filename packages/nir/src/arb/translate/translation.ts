import { NO_QUALIFIERS, type Type, UNSET, VEC4 } from '@tepui/glsl-ir';
import type { Builder } from '../../ir/builder';
import { createNirVariable } from '../../ir/create';
import type { NirShader, NirVariable, Value } from '../../ir/nir';
import type { CheckedProgram, NamedRegister, ParameterArray, Port } from '../program';

export interface Translation {
  readonly program: CheckedProgram;
  readonly shader: NirShader;
  readonly b: Builder;
  /** The places of the uniform blocks that the program uses. */
  readonly blocks: Map<string, Value>;
  /** The index of each member of the block of GL state. */
  readonly stateFields: Map<string, number>;
  readonly locals: Map<NamedRegister | ParameterArray, Value>;
  /** By location. */
  readonly inputs: Map<number, Value>;
  /** By name. Results are kept in locals until the program ends. */
  readonly results: Map<string, { readonly port: Port; readonly place: Value }>;
  /** By unit. */
  readonly samplers: Map<number, Value>;
}

export function cached<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

export function addGlobal(cx: Translation, name: string, type: Type, mode: NirVariable['mode']): NirVariable {
  const variable = createNirVariable(name, type, mode, 'none', cx.b.pos);
  variable.builtin = name.startsWith('gl_');
  cx.shader.globals.push(variable);
  return variable;
}

export function addLocated(cx: Translation, name: string, mode: 'in' | 'out', location: number): Value {
  const variable = addGlobal(cx, name, VEC4, mode);
  variable.qualifiers = { ...NO_QUALIFIERS, location };
  variable.location = location;
  variable.component = 0;
  variable.numPackedComponents = 4;
  variable.index = mode === 'out' && cx.program.stage === 'fragment' ? 0 : UNSET;
  return variable.place;
}

export function addResource(cx: Translation, name: string, type: Type, set: number, binding: number): Value {
  const variable = addGlobal(cx, name, type, 'uniform');
  variable.qualifiers = { ...NO_QUALIFIERS, set, binding, packing: type.hasOpaque ? NO_QUALIFIERS.packing : 'std140' };
  variable.binding = binding;
  return variable.place;
}
