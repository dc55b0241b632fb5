import type { Stage } from '@tepui/glsl-parser';
import { layOut, roundUp } from '@tepui/linker/internal';
import type { NirProgram, NirVariable } from '@tepui/nir';
import { addMembers, isLooseUniform } from './block-layout';
import type { BufferMember } from './layout';

/** A uniform outside any block, with its declaration in each stage that uses it. */
export interface LooseUniform {
  offset: number;
  readonly declarations: { readonly stage: Stage; readonly variable: NirVariable }[];
}

export interface LooseBlock {
  readonly uniforms: readonly LooseUniform[];
  readonly size: number;
  readonly members: BufferMember[];
  readonly stages: Stage[];
}

/** Lays out the loose uniforms of all stages as one std140 block, in order of first declaration. */
export function planLooseUniforms(program: NirProgram): LooseBlock {
  const byName = new Map<string, LooseUniform>();
  const stages: Stage[] = [];
  for (const { stage, globals } of program.shaders) {
    for (const variable of globals) {
      if (!isLooseUniform(variable)) continue;
      if (!stages.includes(stage)) stages.push(stage);
      const known = byName.get(variable.name);
      if (known) known.declarations.push({ stage, variable });
      else byName.set(variable.name, { offset: 0, declarations: [{ stage, variable }] });
    }
  }
  const members: BufferMember[] = [];
  let end = 0;
  for (const [name, uniform] of byName) {
    // Stages can size an array differently by their uses, and only one need have the initializer.
    let { type, initializer } = uniform.declarations[0].variable;
    for (const { variable } of uniform.declarations) {
      if (variable.type.components > type.components) type = variable.type;
      initializer ??= variable.initializer;
    }
    const layout = layOut(type, 'std140', false);
    uniform.offset = roundUp(end, layout.alignment);
    end = uniform.offset + layout.size;
    addMembers(members, name, type, layout, uniform.offset, initializer?.data);
  }
  return { uniforms: [...byName.values()], size: roundUp(end, 16), members, stages };
}
