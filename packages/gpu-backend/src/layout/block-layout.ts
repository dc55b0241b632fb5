import { isNumeric, type StructType, type Type, withoutArrays } from '@tepui/glsl-ir';
import { layOut, type MemoryLayout } from '@tepui/linker/internal';
import type { NirVariable } from '@tepui/nir';
import type { BufferMember } from './layout';

/** The block that a variable is, or is an array of. */
export function blockTypeOf(variable: NirVariable): StructType | undefined {
  const type = withoutArrays(variable.type);
  return type.kind === 'struct' && type.isBlock ? type : undefined;
}

/** A uniform that holds data and is in no block. */
export function isLooseUniform(variable: NirVariable): boolean {
  return variable.mode === 'uniform' && !variable.type.hasOpaque && !blockTypeOf(variable);
}

export function isReadOnlyBuffer(variable: NirVariable): boolean {
  const fields = blockTypeOf(variable)?.fields ?? [];
  return variable.qualifiers.readonly || fields.every((field) => field.qualifiers.readonly);
}

/** Of one block of a variable. `shared` and `packed` are laid out as std140, which is what reflection reports. */
export function blockLayoutOf(variable: NirVariable): MemoryLayout {
  return layOut(withoutArrays(variable.type), variable.qualifiers.packing === 'std430' ? 'std430' : 'std140', false);
}

/** In bytes, with one element of a runtime-sized array. */
function blockSize(layout: MemoryLayout): number {
  const last = layout.fields.at(-1);
  if (last?.layout.size !== 0) return layout.size;
  return Math.max(layout.size, last.offset + last.layout.arrayStride);
}

function describeLeaf(name: string, type: Type, layout: MemoryLayout, offset: number): BufferMember {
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

function isLeaf(type: Type): boolean {
  return isNumeric(type.kind === 'array' ? type.element : type);
}

/** Spells out what lies at `offset`. `values` is its initializer, if it has one. */
export function addMembers(
  members: BufferMember[],
  name: string,
  type: Type,
  layout: MemoryLayout,
  offset: number,
  values?: readonly number[],
): void {
  if (isLeaf(type)) {
    const member = describeLeaf(name, type, layout, offset);
    if (values) member.initializer = values.slice();
    members.push(member);
  } else if (type.kind === 'struct') {
    let start = 0;
    type.fields.forEach((field, index) => {
      const placed = layout.fields[index];
      const part = values?.slice(start, start + field.type.components);
      addMembers(members, `${name}.${field.name}`, field.type, placed.layout, offset + placed.offset, part);
      start += field.type.components;
    });
  } else if (type.kind === 'array' && layout.element) {
    const { components } = type.element;
    for (let i = 0; i < type.length; i++) {
      const part = values?.slice(i * components, (i + 1) * components);
      addMembers(members, `${name}[${i}]`, type.element, layout.element, offset + i * layout.arrayStride, part);
    }
  }
}

/** As in GL, the members of a block that has an instance name start with the block's name. */
export function describeBlock(variable: NirVariable, block: StructType): { size: number; members: BufferMember[] } {
  const layout = blockLayoutOf(variable);
  const members: BufferMember[] = [];
  block.fields.forEach(({ name: fieldName, type }, index) => {
    const name = variable.name === '' ? fieldName : `${block.name}.${fieldName}`;
    const { offset, layout: inner } = layout.fields[index];
    if (variable.mode !== 'buffer' || isLeaf(type) || type.kind !== 'array' || !inner.element) {
      addMembers(members, name, type, inner, offset);
      return;
    }
    const first = members.length;
    addMembers(members, `${name}[0]`, type.element, inner.element, offset);
    for (let i = first; i < members.length; i++) {
      members[i].topLevelArrayLength = type.length;
      members[i].topLevelArrayStride = inner.arrayStride;
    }
  });
  return { size: blockSize(layout), members };
}
