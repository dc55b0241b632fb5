/** Spells a type out into the entries that GL lists: OpenGL 4.6 section 7.3.1.1, "Naming Active Resources". */

import { sumOf } from '@tepui/base';
import type { MemoryLayout, Precision, Type, Variable } from '@tepui/glsl-ir';
import { arrayOf, blockLayout, blockOf, childCount, childType, isAggregate, isHandle } from '@tepui/glsl-ir';
import type { ReflectedVariable } from './reflection';

export interface Part {
  readonly name: string;
  readonly type: Type;
  readonly precision: Precision;
}

/** Whether GL lists a type's parts rather than the type. */
function isSpeltOut(type: Type): boolean {
  const part = type.kind === 'array' ? type.element : type;
  return isAggregate(part) && !isHandle(part);
}

/** The members of a block with no instance name, and so of a parent with no name, stand alone. */
export function childName(name: string, type: Type, index: number): string {
  return type.kind === 'struct' ? `${name && `${name}.`}${type.fields[index].name}` : `${name}[${index}]`;
}

/** Visits, in order, each part that is a basic type or an array of one. With `layout`, it says where each one lies. */
export function forEachLeaf<Layout extends MemoryLayout | undefined>(
  part: Part,
  visit: (leaf: Part, layout: Layout, offset: number) => void,
  layout?: Layout,
  offset = 0,
): void {
  const { type } = part;
  // A part has a layout if the whole has one.
  if (!isSpeltOut(type)) visit(part, layout as Layout, offset);
  else {
    for (let i = 0; i < childCount(type); i++) {
      const { precision } = type.kind === 'struct' ? type.fields[i] : part;
      const inner =
        layout && (layout.element ? { layout: layout.element, offset: i * layout.arrayStride } : layout.fields[i]);
      const child = { name: childName(part.name, type, i), type: childType(type, i), precision };
      forEachLeaf(child, visit, inner?.layout as Layout, offset + (inner?.offset ?? 0));
    }
  }
}

/** The same for the members of a block. Of a storage block's own arrays of aggregates, GL lists the first element. */
export function forEachMember(
  variable: Pick<Variable, 'name' | 'type' | 'mode' | 'qualifiers'>,
  visit: (leaf: Part, layout: MemoryLayout, offset: number, topLevelArray?: { length: number; stride: number }) => void,
): void {
  const block = blockOf(variable);
  const { fields } = blockLayout(variable);
  block?.fields.forEach(({ type, precision }, i) => {
    const name = childName(variable.name && block.name, block, i);
    const { layout, offset } = fields[i];
    const array =
      variable.mode === 'buffer' && type.kind === 'array' && isSpeltOut(type)
        ? { length: type.length, stride: layout.arrayStride }
        : undefined;
    const listed = array ? arrayOf(childType(type, 0), 1) : type;
    forEachLeaf({ name, type: listed, precision }, (...leaf) => visit(...leaf, array), layout, offset);
  });
}

/** How many times `forEachLeaf` would visit. */
export function countLeaves(type: Type): number {
  if (type.kind === 'struct') return sumOf(type.fields, (field) => countLeaves(field.type));
  return type.kind === 'array' && isSpeltOut(type) ? Math.max(type.length, 1) * countLeaves(type.element) : 1;
}

export function describeLeaf({ name, type, precision }: Part): ReflectedVariable {
  const record: ReflectedVariable =
    type.kind === 'array'
      ? { name: `${name}[0]`, type: type.element.name, size: type.length }
      : { name, type: type.name, size: 1 };
  if (precision !== 'none') record.precision = precision;
  return record;
}
