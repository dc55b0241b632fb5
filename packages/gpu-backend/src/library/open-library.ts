import { blockOf, isUnsized } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { forEachAccess, lowerGlobalsToParameters, type NirShader, type NirVariable } from '@tepui/nir';
import type { EmitOptions } from '../emit-options';
import type { LibraryFunction, LibraryParameter } from './library';

/** What can be said of an export before it is written. */
export interface Prototype extends Pick<LibraryFunction, 'name' | 'signature' | 'returnType'> {
  readonly parameters: readonly Omit<LibraryParameter, 'emittedType'>[];
}

const SOURCES: Partial<Record<NirVariable['mode'], LibraryParameter['source']>> = {
  uniform: 'uniform',
  in: 'input',
  'system-value': 'input',
  out: 'output',
};

/**
 * Makes parameters of the inputs, outputs and loose uniforms that the target `canPass`, so that the library declares
 * nothing that its host has to bind. It runs before the optimiser, so that no signature depends on that.
 */
export function openLibrary(
  shader: NirShader,
  { uniformParameters = true }: EmitOptions,
  canPass: (variable: NirVariable) => boolean,
): Prototype[] {
  // The `interpolateAt*` functions need the input itself.
  const interpolated = new Set<NirVariable>();
  forEachAccess(shader, (variable, { op }) => variable.mode === 'in' && op !== 'load' && interpolated.add(variable));
  const added = lowerGlobalsToParameters(shader, (variable) => {
    if (variable.mode === 'uniform' && (!uniformParameters || blockOf(variable) || isUnsized(variable.type)))
      return false;
    return variable.mode in SOURCES && !interpolated.has(variable) && canPass(variable);
  });
  return (shader.exports ?? []).map(({ function: fn, signature }) => {
    const globals = added.get(fn) ?? [];
    const parameters = fn.params.map((param, i): Prototype['parameters'][number] => {
      const global: NirVariable | undefined = globals[i - (fn.params.length - globals.length)];
      return {
        name: global ? interfaceName(global) : (param.op === 'param' ? param : param.data).name,
        type: param.type.name,
        direction: param.op === 'param' ? 'in' : param.data.direction,
        source: (global && SOURCES[global.mode]) ?? 'parameter',
      };
    });
    return { name: fn.name, signature, parameters, returnType: fn.returnType.name };
  });
}
