/** The built-in variables whose meaning in Vulkan is not quite GL's. */
import { FLOAT } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader, type NirVariable } from '@tepui/nir';
import { beforeOutput, makePrivate } from '../legalize/stage-boundaries';

function findBuiltin(shader: NirShader, name: string, mode: NirVariable['mode']): NirVariable | undefined {
  return shader.globals.find((variable) => variable.name === name && variable.mode === mode);
}

function addBuiltin(shader: NirShader, variable: NirVariable): NirVariable {
  variable.builtin = true;
  shader.globals.push(variable);
  return variable;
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
