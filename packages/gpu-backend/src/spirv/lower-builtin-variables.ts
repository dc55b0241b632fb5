/** The built-in variables whose meaning in Vulkan is not quite GL's. */
import { FLOAT, INT } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader, type NirVariable } from '@tepui/nir';
import { adjustInput, beforeOutput, makePrivate } from '../legalize/stage-boundaries';

function findBuiltin(shader: NirShader, name: string, mode: NirVariable['mode']): NirVariable | undefined {
  return shader.globals.find((variable) => variable.name === name && variable.mode === mode);
}

function addBuiltin(shader: NirShader, variable: NirVariable): NirVariable {
  variable.builtin = true;
  shader.globals.push(variable);
  return variable;
}

/** Vulkan counts instances from a draw's first instance, and GL from zero. ES has no first instance, bar an extension. */
export function lowerInstanceId(shader: NirShader): void {
  const instance = findBuiltin(shader, 'gl_InstanceID', 'system-value');
  const declared = instance && findBuiltin(shader, 'gl_BaseInstance', 'system-value');
  if (!instance || (shader.language.es && !declared)) return;
  const base = declared ?? addBuiltin(shader, createNirVariable('gl_BaseInstance', INT, 'system-value'));
  adjustInput(shader, instance, (builder, index) => builder.op('sub', index, builder.load(base.place)));
}

/** It is a hint for tiling GPUs, which Vulkan does not take. */
export function dropBoundingBox(shader: NirShader): void {
  const box = findBuiltin(shader, 'gl_BoundingBox', 'out');
  if (box) makePrivate(box);
}

export function writeDefaultPointSize(shader: NirShader, size: number): void {
  if (findBuiltin(shader, 'gl_PointSize', 'out')) return;
  const output = addBuiltin(shader, createNirVariable('gl_PointSize', FLOAT, 'out'));
  beforeOutput(shader, (builder) => builder.store(output.place, builder.float(size)));
}
