/** Questions about a chain of members, subscripts and swizzles such as `lights[i].color.rgb`. */

import { chainRoot, isLink } from '../../ir/access-chain';
import type { Expression, FieldAccess } from '../../ir/ir';
import type { MEMORY_QUALIFIERS } from '../../types/memory-qualifiers';
import type { Field } from '../../types/type';

type MemoryQualifier = (typeof MEMORY_QUALIFIERS)[number];

export function accessedField({ object, field }: FieldAccess): Field | undefined {
  return object.type.kind === 'struct' ? object.type.fields[field] : undefined;
}

/** The name by which the author knows the chain. A block without an instance name goes by its member's. */
export function chainName(expression: Expression): string {
  let name = '';
  let link = expression;
  for (; isLink(link); link = link.object) if (link.kind === 'field') name = accessedField(link)?.name ?? name;
  return (link.kind === 'variable' && link.variable.name) || name;
}

export function hasMemoryQualifier(expression: Expression, qualifier: MemoryQualifier): boolean {
  let link = expression;
  for (; isLink(link); link = link.object)
    if (link.kind === 'field' && accessedField(link)?.qualifiers[qualifier]) return true;
  return link.kind === 'variable' && link.variable.qualifiers[qualifier];
}

/** Whether an unsized array is the last member of a buffer block, whose length comes from the bound buffer. */
export function isRuntimeSized(array: Expression): boolean {
  if (array.kind !== 'field' || array.object.type.kind !== 'struct') return false;
  return array.field === array.object.type.fields.length - 1 && chainRoot(array)?.mode === 'buffer';
}
