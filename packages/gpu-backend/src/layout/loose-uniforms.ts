import { getOrMake } from '@tepui/base';
import type { MemoryLayout } from '@tepui/glsl-ir';
import { layOut, roundUp } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import type { Part } from '@tepui/linker';
import { forEachLeaf } from '@tepui/linker';
import type { NirProgram, NirVariable } from '@tepui/nir';
import { describeMember, isLooseUniform } from './block-layout';
import type { BufferMember } from './layout';

/** A uniform outside any block, with its declaration in each stage that uses it. */
export interface LooseUniform {
  offset: number;
  readonly declarations: NirVariable[];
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
      getOrMake(byName, variable.name, () => ({ offset: 0, declarations: [] })).declarations.push(variable);
    }
  }
  const members: BufferMember[] = [];
  let end = 0;
  for (const [name, uniform] of byName) {
    // Stages can size an array differently by their uses, and only one need have the initializer.
    let { type, initializer } = uniform.declarations[0];
    for (const variable of uniform.declarations) {
      if (variable.type.components > type.components) type = variable.type;
      initializer ??= variable.initializer;
    }
    const layout = layOut(type, 'std140');
    uniform.offset = roundUp(end, layout.alignment);
    end = uniform.offset + layout.size;
    let scalars = 0;
    const addMember = (leaf: Part, leafLayout: MemoryLayout, offset: number): void => {
      const member = describeMember(leaf, leafLayout, offset);
      members.push(member);
      if (initializer) member.initializer = initializer.data.slice(scalars, scalars + leaf.type.components);
      scalars += leaf.type.components;
    };
    forEachLeaf({ name, type, precision: 'none' }, addMember, layout, uniform.offset);
  }
  return { uniforms: [...byName.values()], size: roundUp(end, 16), members, stages };
}
