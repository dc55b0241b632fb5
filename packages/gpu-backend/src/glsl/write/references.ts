import { NO_QUALIFIERS, type ReferenceType } from '@tepui/glsl-ir';
import type { Writer } from './context';
import { declareMember, writeMembers } from './globals';
import { LayoutList } from './qualifiers';

/** These come before the structs, which can hold references. */
export function declareReferences(cx: Writer, types: Iterable<ReferenceType>): string[] {
  return [...types].map(
    (type) => `${new LayoutList(cx, type.pos).flag('buffer_reference')}buffer ${cx.names.of(type)};`,
  );
}

/** These come after the structs, which their blocks can hold. */
export function defineReferences(cx: Writer, types: Iterable<ReferenceType>): string[] {
  return [...types].flatMap((type) => {
    if (!type.referent) return [];
    const { block, packing, alignment } = type.referent;
    const layout = new LayoutList(cx, type.pos)
      .flag('buffer_reference')
      .flag(packing)
      .number('buffer_reference_align', alignment);
    const members = block.fields.map((field) => declareMember(cx, field, NO_QUALIFIERS));
    return `${layout}buffer ${cx.names.of(type)}${writeMembers(cx, members)};`;
  });
}
