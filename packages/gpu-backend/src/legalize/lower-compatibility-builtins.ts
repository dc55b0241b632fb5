/** The built-ins that neither target has become ordinary inputs, varyings, outputs and uniforms of the same names. */

import { times } from '@tepui/base';
import { arrayOf, builtinFacts, coreName, numericType, VEC4, withoutArrays } from '@tepui/glsl-ir';
import {
  constantIndex,
  copyVariable,
  createConst,
  createNirVariable,
  forEachInShader,
  type NirProgram,
  type NirShader,
  type NirVariable,
  retypeVariable,
  rewriteShader,
} from '@tepui/nir';
import { interfaceSlots } from '../layout/interface-slots';
import { addUniform } from './added-uniforms';
import { resizeInterfaceArray } from './resize-array';
import { beforeOutput, makeOrdinary, makePrivate } from './stage-boundaries';
import { writtenOutputs } from './written-outputs';

export function lowerFtransform(shader: NirShader): void {
  rewriteShader(shader, ({ op }, builder) => {
    if (op !== 'ftransform') return undefined;
    const matrix = addUniform(shader, 'gl_ModelViewProjectionMatrix', numericType('float', 4, 4));
    matrix.builtin = true;
    let vertex = shader.globals.find(({ name }) => name === 'gl_Vertex');
    if (!vertex) {
      vertex = createNirVariable('gl_Vertex', VEC4, 'in');
      vertex.builtin = true;
      shader.globals.push(vertex);
    }
    return builder.op('product', builder.load(matrix.place), builder.load(vertex.place));
  });
}

/** What GL starts with, for the state that shaders read without the host having set it. */
function initialState({ name, type }: NirVariable): number[] | undefined {
  if (name === 'gl_DepthRange') return [0, 1, 1];
  if (name === 'gl_NumSamples' || name === 'gl_NormalScale') return [1];
  const matrix = withoutArrays(type);
  if (matrix.kind !== 'matrix') return undefined;
  return times(type.components, (i) => ((i % matrix.components) % (matrix.rows + 1) === 0 ? 1 : 0));
}

function lowerState(variable: NirVariable): void {
  const values = initialState(variable);
  variable.mode = 'uniform';
  variable.builtin = false;
  if (values) variable.initializer ??= createConst(variable.type, values);
}

function lowerAttribute(shader: NirShader, variable: NirVariable): void {
  let location = 0;
  for (const slot of interfaceSlots(shader, 'in'))
    if (slot.location <= location) location = Math.max(location, slot.location + slot.locationCount);
  makeOrdinary(variable, location);
}

/** The elements up to the last that the code can touch. */
function usedLength(shader: NirShader, array: NirVariable, length: number): number {
  let used = 1;
  forEachInShader(shader, (instruction) => {
    if (!instruction.args.includes(array.place)) return;
    const index = instruction.op === 'element' ? constantIndex(instruction) : -1;
    used = Math.max(used, index < 0 ? length : index + 1);
  });
  return Math.min(used, length);
}

function lowerColorOutput(shader: NirShader, variable: NirVariable): void {
  if (builtinFacts(variable.name).colorSource === 1) variable.index = 1;
  makeOrdinary(variable, 0);
  // Otherwise the layout would list a render target for each of `gl_MaxDrawBuffers`.
  if (variable.type.kind === 'array')
    resizeInterfaceArray(shader, variable, usedLength(shader, variable, variable.type.length));
}

/** GL sends `gl_FragColor` to every draw buffer, and the targets send an output to one. */
function broadcastColor(shader: NirShader, color: NirVariable, targets: number): void {
  const outputs = copyVariable(color);
  retypeVariable(outputs, arrayOf(VEC4, targets));
  shader.globals.push(outputs);
  makePrivate(color);
  beforeOutput(shader, (builder) => {
    const value = builder.load(color.place);
    for (let i = 0; i < targets; i++) builder.store(builder.child(outputs.place, i), value);
  });
}

/** A shader may write colours in only one way, but may read the outputs of another, which would share its locations. */
function dropUnwrittenColors(shader: NirShader): void {
  const colors = shader.globals.filter(
    ({ mode, builtin, name }) => mode === 'out' && (!builtin || builtinFacts(name).colorSource !== undefined),
  );
  if (colors.length < 2 || !colors.some(({ builtin }) => builtin)) return;
  const written = writtenOutputs(shader);
  for (const color of colors) if (!written.has(color)) makePrivate(color);
}

function lowerShader(shader: NirShader): void {
  const { stage } = shader;
  if (stage === 'fragment') dropUnwrittenColors(shader);
  for (const variable of shader.globals) {
    if (!variable.builtin) continue;
    const { mode } = variable;
    const name = coreName(variable.name);
    const { isAttribute, colorSource } = builtinFacts(name);
    if (mode === 'uniform' || name === 'gl_NumSamples') lowerState(variable);
    else if (stage === 'vertex' && mode === 'in' && isAttribute) lowerAttribute(shader, variable);
    else if (mode === 'out' && colorSource !== undefined) lowerColorOutput(shader, variable);
    else variable.name = name;
  }
}

export function lowerCompatibilityBuiltins(program: NirProgram, fragColorTargets: number): void {
  for (const shader of program.shaders) {
    lowerShader(shader);
    const color = fragColorTargets > 1 && shader.globals.find(({ name }) => name === 'gl_FragColor');
    if (color) broadcastColor(shader, color, fragColorTargets);
  }
}
