import { blockLayout, blockOf, isSharedBlock, leastSize, type MemoryLayout, withoutArrays } from '@tepui/glsl-ir';
import type { Part } from '@tepui/linker';
import { forEachMember } from '@tepui/linker';
import type { NirVariable } from '@tepui/nir';
import type { BufferMember } from './layout';

/** What the host binds or fills. */
export function isBound({ mode }: NirVariable): boolean {
  return mode === 'uniform' || mode === 'buffer';
}

/** What has offsets and strides of its own, which no value has. */
export function isLaidOut(variable: NirVariable): boolean {
  return isBound(variable) || isSharedBlock(variable);
}

/** A uniform that holds data and is in no block. */
export function isLooseUniform(variable: NirVariable): boolean {
  return variable.mode === 'uniform' && !variable.type.hasOpaque && !blockOf(variable);
}

export function isReadOnlyBuffer(variable: NirVariable): boolean {
  const fields = blockOf(variable)?.fields ?? [];
  return (
    variable.qualifiers.readonly ||
    variable.qualifiers.shaderRecord ||
    fields.every((field) => field.qualifiers.readonly)
  );
}

export function describeMember({ name, type }: Part, layout: MemoryLayout, offset: number): BufferMember {
  const member: BufferMember = { name, type: withoutArrays(type).name, offset };
  if (type.kind === 'array') {
    member.arrayLength = type.length;
    member.arrayStride = layout.arrayStride;
  }
  if (layout.matrixStride > 0) {
    member.matrixStride = layout.matrixStride;
    member.rowMajor = layout.rowMajor;
  }
  return member;
}

/** As in GL, the members of a block that has an instance name start with the block's name. */
export function describeBlock(variable: NirVariable): { size: number; members: BufferMember[] } {
  const members: BufferMember[] = [];
  forEachMember(variable, (leaf, layout, offset, array) => {
    const member = describeMember(leaf, layout, offset);
    members.push(member);
    if (!array) return;
    member.topLevelArrayLength = array.length;
    member.topLevelArrayStride = array.stride;
  });
  return { size: leastSize(blockLayout(variable)), members };
}
