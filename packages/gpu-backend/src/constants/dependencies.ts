/** Where a shader needs its specialisation constants, and which of them others are made from. */

import { constantsNamedBy, type Type, UNSET } from '@tepui/glsl-ir';
import { type Block, forEachInstruction, type NirShader, type NirVariable, type Value } from '@tepui/nir';

export function constantsOf(shader: NirShader): NirVariable[] {
  return shader.globals.filter((variable) => variable.mode === 'spec-constant');
}

export function addConstantsIn(block: Block, found: Set<NirVariable>): void {
  forEachInstruction(block, ({ args }) => {
    for (const arg of args) if (arg.op === 'variable' && arg.data.mode === 'spec-constant') found.add(arg.data);
  });
}

/** These constants, and all that they are made from. */
export function withSources(constants: Iterable<NirVariable>): Set<NirVariable> {
  const found = new Set(constants);
  // It grows as it is walked.
  for (const { derivation } of found) if (derivation) addConstantsIn(derivation, found);
  return found;
}

export function idsBehind(constants: Iterable<NirVariable>): number[] {
  return [...withSources(constants)].map(({ qualifiers }) => qualifiers.constantId).filter((id) => id !== UNSET);
}

/** Stand for the axes of `gl_WorkGroupSize` that have ids. No shader declares them, and another constant may have the id. */
export function workgroupAxes(shader: NirShader): Set<NirVariable> {
  const axes = new Set<NirVariable>();
  for (const { builtin, derivation } of shader.globals) if (builtin && derivation) addConstantsIn(derivation, axes);
  return axes;
}

/** The constants that size the arrays and cooperative matrices in these types, at any depth. */
export function constantsSizing(shader: NirShader, types: Iterable<Type>): NirVariable[] {
  const names = new Set<string>();
  const all = new Set(types);
  for (const type of all) {
    if (type.kind === 'struct') for (const field of type.fields) all.add(field.type);
    if (type.kind === 'reference' && type.referent) all.add(type.referent.block);
    if (type.kind === 'array') all.add(type.element);
    for (const name of constantsNamedBy(type)) names.add(name);
  }
  return constantsOf(shader).filter(({ name }) => names.has(name));
}

/** Of the parameters, locals and values of all functions. Places are left out, and with them the globals. */
export function typesInCode(shader: NirShader): Set<Type> {
  const types = new Set<Type>();
  for (const { params, locals, returnType, body } of shader.functions) {
    for (const { type } of [...params, ...locals]) types.add(type);
    types.add(returnType);
    forEachInstruction(body, ({ op, type, args }) => {
      if (op === 'load' || op === 'construct' || op === 'reinterpret') types.add(type);
      for (const arg of args) if (arg.op === 'const') types.add(arg.type);
    });
  }
  return types;
}

/** The constant that a value is the whole of, if it is. */
export function constantIn({ op, args: [place] }: Value): NirVariable | undefined {
  return op === 'load' && place.op === 'variable' && place.data.mode === 'spec-constant' ? place.data : undefined;
}
