/** What a host can see of a program, though no code needs it. */
import { UNSET, type Variable, VEC4 } from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import type { Program } from '@tepui/linker';
import {
  Builder,
  createNirVariable,
  forEachInstruction,
  isPlace,
  mainOf,
  type NirProgram,
  type NirShader,
  type NirVariable,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { filledConst, someInstruction } from '@tepui/nir/internal';
import { blockOf } from '../names/interface-names';

/** A uniform's location can be written in just one stage, which may turn out not to use it. */
export function shareUniformLocations(program: Program, { shaders }: NirProgram): void {
  const located = new Map<string, Variable>();
  for (const { globals } of program.stages) {
    for (const { variable } of globals)
      if (variable.mode === 'uniform' && variable.qualifiers.location !== UNSET) located.set(variable.name, variable);
  }
  if (located.size === 0) return;
  for (const uniform of shaders.flatMap(({ globals }) => globals)) {
    const declared = uniform.mode === 'uniform' && located.get(uniform.name);
    if (!declared) continue;
    // Subroutine uniforms have locations of their own, which mean nothing for the plain uniforms that they become.
    const location = declared.type.name === uniform.type.name ? declared.qualifiers.location : UNSET;
    uniform.qualifiers = { ...uniform.qualifiers, location };
  }
}

/**
 * A program that gives no position can only be meant for transform feedback. If the caller has not said which varyings
 * the host will capture, it may be any.
 */
export function capturesUnnamedVaryings({ shaders }: NirProgram): boolean {
  const last = shaders.findLast(({ stage }) => stage !== 'fragment');
  if (!last || last.language.api === 'vulkan' || (last.language.es && last.language.version < 300)) return false;
  return !last.globals.some(({ name, feedback }) => name === 'gl_Position' || feedback.length > 0);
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

/** Before GLSL 1.40 a vertex shader must have a store to `gl_Position`, even if the only one could never run. */
export function keepPosition(shader: NirShader, { es, version }: Language): void {
  if (shader.stage !== 'vertex' || es || version >= 140) return;
  const isPosition = (variable: NirVariable): boolean => variable.name === 'gl_Position';
  const storesIt = ({ args, op }: Value): boolean =>
    op !== 'load' && args.some((arg) => isPlace(arg) && isPosition(rootVariable(arg)));
  if (shader.functions.some(({ body }) => someInstruction(body, (user) => !isPlace(user) && storesIt(user)))) return;
  const position =
    shader.globals.find(isPosition) ?? Object.assign(createNirVariable('gl_Position', VEC4, 'out'), { builtin: true });
  if (!shader.globals.includes(position)) shader.globals.push(position);
  const main = mainOf(shader);
  const b = new Builder(main, []);
  b.store(position.place, filledConst(VEC4, 0));
  main.body = b.block.concat(main.body);
}
