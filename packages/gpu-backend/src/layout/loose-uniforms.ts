import { appendTo } from '@tepui/base';
import type { MemoryLayout, Type } from '@tepui/glsl-ir';
import { describeInitializer, holds, isNumeric, layOut, roundUp, SCALARS } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import type { Part } from '@tepui/linker';
import { forEachLeaf } from '@tepui/linker';
import type { NirProgram, NirVariable } from '@tepui/nir';
import type { HostOptions, UniformBuffer } from '../host-options';
import { describeMember, isLooseUniform } from './block-layout';
import { refuseInterface } from './host-entries';
import type { BufferMember } from './layout';

/** A uniform outside any block, with its declaration in each stage that uses it. */
export interface LooseUniform {
  readonly offset: number;
  readonly declarations: readonly NirVariable[];
}

export interface LooseBlock {
  /** Absent from the one that takes the uniforms that the host did not place. */
  readonly name: string | undefined;
  /** In order of offset. */
  readonly uniforms: readonly LooseUniform[];
  /** Something in it is not as std140 has it, so no target can declare it as a struct in a uniform buffer. */
  readonly isTight: boolean;
  readonly size: number;
  readonly members: BufferMember[];
  readonly stages: Stage[];
}

type Declarations = Map<string, NirVariable[]>;

/** Stages can size an array differently by their uses. */
function largestType(declarations: readonly NirVariable[]): Type {
  return declarations.reduce((most, next) => (next.type.components > most.type.components ? next : most)).type;
}

function describeUniform({ offset, declarations }: LooseUniform, type: Type, layout: MemoryLayout): BufferMember[] {
  // Only one stage need have it.
  const initializer = declarations.find((variable) => variable.initializer)?.initializer;
  const members: BufferMember[] = [];
  let scalars = 0;
  const addMember = (leaf: Part, leafLayout: MemoryLayout, leafOffset: number): void => {
    const member = describeMember(leaf, leafLayout, leafOffset);
    members.push(member);
    if (initializer)
      Object.assign(member, describeInitializer(initializer.data.slice(scalars, scalars + leaf.type.components)));
    scalars += leaf.type.components;
  };
  forEachLeaf({ name: declarations[0].name, type, precision: 'none' }, addMember, layout, offset);
  return members;
}

function inOrder(uniforms: UniformBuffer['uniforms']): [name: string, offset?: number][] {
  if (Array.isArray(uniforms)) return uniforms.map((name) => [name]);
  return Object.entries(uniforms)
    .filter(([, offset]) => offset !== undefined)
    .sort(([, a], [, b]) => a - b);
}

/** Takes the buffer's uniforms out of `unplaced`. */
function planBlock(program: NirProgram, unplaced: Declarations, buffer: UniformBuffer, name?: string): LooseBlock {
  const { packing = 'std140' } = buffer;
  const uniforms: LooseUniform[] = [];
  const members: BufferMember[][] = [];
  let isTight = false;
  let end = 0;
  for (const [key, given] of inOrder(buffer.uniforms)) {
    const declarations = unplaced.get(key);
    if (!declarations) continue;
    unplaced.delete(key);
    const type = largestType(declarations);
    const layout = layOut(type, packing);
    const uniform = { offset: given ?? roundUp(end, layout.alignment), declarations };
    const refuse = (reason: string): never =>
      refuseInterface(`'${key}' cannot be at offset ${uniform.offset} of '${name}': ${reason}`);
    if (uniform.offset % layout.alignment !== 0)
      refuse(`${packing} puts '${type.name}' at a multiple of ${layout.alignment}`);
    if (uniform.offset < end) refuse(`'${uniforms[uniforms.length - 1].declarations[0].name}' ends at ${end}`);
    isTight ||= packing !== 'std140' && JSON.stringify(layout) !== JSON.stringify(layOut(type, 'std140'));
    end = uniform.offset + layout.size;
    uniforms.push(uniform);
    members.push(describeUniform(uniform, type, layout));
  }
  const all = new Set(uniforms.flatMap(({ declarations }) => declarations));
  const other =
    isTight && [...all].find(({ type }) => holds(type, (part) => isNumeric(part) && SCALARS[part.scalar].width !== 32));
  if (other) refuseInterface(`'${other.name}' holds doubles or sized scalars, so '${name}' needs the packing 'std140'`);
  const stages = program.shaders.flatMap(({ stage, globals }) => (globals.some((item) => all.has(item)) ? stage : []));
  return { name, uniforms, isTight, size: roundUp(end, 16), members: members.flat(), stages };
}

function checkListedOnce(buffers: readonly [string, UniformBuffer][]): void {
  const homes = new Map<string, string>();
  for (const [name, { uniforms }] of buffers) {
    for (const [key] of inOrder(uniforms)) {
      if (homes.has(key)) refuseInterface(`'${key}' is listed in '${homes.get(key)}' and again in '${name}'`);
      homes.set(key, name);
    }
  }
}

/** Lays out the host's buffers, then the other loose uniforms of all stages as std140, in order of first declaration. */
export function planLooseUniforms(program: NirProgram, { uniformBuffers = {} }: HostOptions): LooseBlock[] {
  const unplaced: Declarations = new Map();
  for (const { globals } of program.shaders)
    for (const variable of globals) if (isLooseUniform(variable)) appendTo(unplaced, variable.name, variable);
  const buffers = Object.entries(uniformBuffers).filter(([, buffer]) => buffer);
  checkListedOnce(buffers);
  const blocks = buffers.map(([name, buffer]) => planBlock(program, unplaced, buffer, name));
  blocks.push(planBlock(program, unplaced, { uniforms: [...unplaced.keys()] }));
  return blocks.filter(({ uniforms }) => uniforms.length > 0);
}
