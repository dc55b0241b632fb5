/** The built-in variables whose meaning in Vulkan is not quite GL's. */
import { FLOAT } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader, type NirVariable } from '@tepui/nir';
import { adjustOutput, beforeOutput, makePrivate } from '../legalize/stage-boundaries';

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

/** GL clamps the depth, where Vulkan leaves one outside 0 to 1 undefined. */
export function clampFragDepth(shader: NirShader): void {
  const depth = findBuiltin(shader, 'gl_FragDepth', 'out');
  if (depth) adjustOutput(shader, depth, (b, value) => b.op('clamp', value, b.float(0), b.float(1)));
}

/** In GL such a shader draws points of one pixel. Vulkan GLSL was written for a pipeline that draws none. */
function defaultPointSize({ stage, layout, language }: NirShader): number | undefined {
  const mayDrawPoints =
    stage === 'geometry' ? layout.outputPrimitive === 'points' : stage === 'vertex' || layout.pointMode;
  return mayDrawPoints && language.api !== 'vulkan' ? 1 : undefined;
}

export function writeDefaultPointSize(shader: NirShader, size = defaultPointSize(shader)): void {
  if (size === undefined || shader.stage === 'mesh' || findBuiltin(shader, 'gl_PointSize', 'out')) return;
  const output = addBuiltin(shader, createNirVariable('gl_PointSize', FLOAT, 'out'));
  beforeOutput(shader, (builder) => builder.store(output.place, builder.float(size)));
}
