/** What a host can see of a program, though no code needs it. */

import { blockOf, isNumeric, UNSET, type Variable, VEC4 } from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import type { Program } from '@tepui/linker';
import {
  Builder,
  createNirVariable,
  filledConst,
  forEachInstruction,
  mainOf,
  type NirProgram,
  type NirShader,
  type NirVariable,
  type Value,
} from '@tepui/nir';
import { writtenOutputs } from '../../legalize/written-outputs';
import { locationFeature } from '../placement-features';
import type { Target } from '../target';

/** A uniform's location can be written in just one stage, which may turn out not to use it. */
export function shareUniformLocations(program: Program, { shaders }: NirProgram, targets: readonly Target[]): void {
  const located = new Map<string, Variable>();
  for (const { globals } of program.stages) {
    for (const { variable } of globals)
      if (variable.mode === 'uniform' && variable.qualifiers.location !== UNSET) located.set(variable.name, variable);
  }
  if (located.size === 0) return;
  for (const [i, { globals, stage }] of shaders.entries()) {
    for (const uniform of globals) {
      const declared = uniform.mode === 'uniform' && located.get(uniform.name);
      if (!declared) continue;
      // Subroutine uniforms have locations of their own, which mean nothing for the plain uniforms that they become.
      if (declared.type.name !== uniform.type.name) uniform.qualifiers = { ...uniform.qualifiers, location: UNSET };
      else if (targets[i].enable(locationFeature(uniform, stage)))
        uniform.qualifiers = { ...uniform.qualifiers, location: declared.qualifiers.location };
    }
  }
}

/**
 * A program that gives no position, or whose fragment shader declares none of the varyings that are written, can only
 * be meant for transform feedback. If the caller has not said which varyings the host will capture, it may be any.
 */
export function capturesUnnamedVaryings({ shaders }: NirProgram): boolean {
  const last = shaders.findLast(({ stage }) => stage !== 'fragment');
  if (!last || last.language.api === 'vulkan' || (last.language.es && last.language.version < 300)) return false;
  if (last.globals.some(({ feedback }) => feedback.length > 0)) return false;
  const hasVaryings = ({ globals }: NirShader, side: 'in' | 'out'): boolean =>
    globals.some(({ mode, builtin }) => mode === side && !builtin);
  const fragment = shaders.find(({ stage }) => stage === 'fragment');
  const isUnread = hasVaryings(last, 'out') && !(fragment && hasVaryings(fragment, 'in'));
  return isUnread || !last.globals.some(({ name }) => name === 'gl_Position');
}

function usedBlocks({ shaders }: NirProgram): Set<string | undefined> {
  const used = new Set<string | undefined>();
  for (const { body } of shaders.flatMap(({ functions }) => functions)) {
    forEachInstruction(body, ({ args }) => {
      if (args[0]?.op === 'variable' && args[0].data.mode === 'uniform') used.add(blockOf(args[0].data)?.name);
    });
  }
  return used;
}

/**
 * A uniform block that is not `packed` is active even if nothing reads it (OpenGL ES 3.0, 2.12.6), and hosts ask for its
 * index and offsets. Gives each stage the blocks that it must declare for that reason alone.
 */
export function findIdleBlocks(program: Program, nir: NirProgram): NirVariable[][] {
  let declared: Set<string | undefined> | undefined;
  return program.stages.map(({ globals, language }) => {
    const idle: NirVariable[] = [];
    for (const { variable, binding } of language.api === 'vulkan' ? [] : globals) {
      const { name, type, mode, precision, qualifiers, builtin, pos } = variable;
      const block = mode === 'uniform' && !builtin && qualifiers.packing !== 'packed' && blockOf(variable);
      if (!block) continue;
      declared ??= usedBlocks(nir);
      if (declared.has(block.name)) continue;
      declared.add(block.name);
      idle.push(Object.assign(createNirVariable(name, type, mode, precision, pos), { qualifiers, binding }));
    }
    return idle;
  });
}

/** Before GLSL 1.40, linking demands a store to `gl_Position` and to each varying, even one that could never run. */
export function keepStores(shader: NirShader, { es, version }: Language): void {
  if (shader.stage !== 'vertex' || es || version >= 140) return;
  if (!shader.globals.some(({ name }) => name === 'gl_Position'))
    shader.globals.push(Object.assign(createNirVariable('gl_Position', VEC4, 'out'), { builtin: true }));
  const written = writtenOutputs(shader);
  const main = mainOf(shader);
  const b = new Builder(main, []);
  for (const output of shader.globals) {
    if (output.mode !== 'out' || written.has(output) || (output.builtin && output.name !== 'gl_Position')) continue;
    let place: Value = output.place;
    while (!isNumeric(place.type)) place = b.child(place, 0);
    b.store(place, filledConst(place.type, 0));
  }
  main.body = b.block.concat(main.body);
}
