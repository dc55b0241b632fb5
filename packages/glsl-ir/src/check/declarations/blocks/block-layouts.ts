/** Where the members of a block lie: GLSL 4.60 sections 4.4.1, 4.4.2 and 4.4.5. */

import type { ast } from '@tepui/glsl-parser';
import { VULKAN } from '@tepui/glsl-parser/conditions';
import { feedbackAlignment, feedbackSize } from '../../../types/feedback-layout';
import { locationCount } from '../../../types/location-count';
import { layOut, roundUp } from '../../../types/memory-layout';
import { type Qualifiers, UNSET } from '../../../types/qualifiers';
import { type Field, isNumeric, type StructType, withoutArrays, wordsPerScalar } from '../../../types/type';
import { allows, type Context, error } from '../../context';
import { requireVulkanLocation } from '../interface/inputs-outputs';

export function checkMemberOffsets(cx: Context, type: StructType, { packing }: Qualifiers): void {
  const explicit = type.fields.find(({ qualifiers }) => qualifiers.offset !== UNSET || qualifiers.align !== UNSET);
  if (!explicit) return;
  if (packing === 'shared' || packing === 'packed') {
    error(cx, 'misplaced-layout', "'offset' and 'align' need a block that is 'std140' or 'std430'", explicit);
    return;
  }
  const misaligned = type.fields.find(({ qualifiers: { align } }) => align !== UNSET && (align & (align - 1)) !== 0);
  if (misaligned) {
    const message = `the 'align' of '${misaligned.name}' must be a power of 2, but is ${misaligned.qualifiers.align}`;
    error(cx, 'layout-out-of-range', message, misaligned);
    return;
  }
  const members = layOut(type, packing).fields.map((placed, index) => ({
    ...placed,
    field: type.fields[index],
  }));
  // Vulkan lets offsets come in any order.
  if (allows(cx, VULKAN)) members.sort((a, b) => a.offset - b.offset);
  members.forEach(({ field, layout, offset }, index) => {
    const written = field.qualifiers.offset;
    const previous = index > 0 ? members[index - 1] : undefined;
    const start = written === UNSET ? offset : written;
    if (start % layout.alignment !== 0) {
      const message = `the offset of '${field.name}' is ${start}, but must be a multiple of ${layout.alignment}`;
      error(cx, 'misaligned-offset', message, field);
    } else if (previous && start < previous.offset + previous.layout.size) {
      const end = previous.offset + previous.layout.size;
      const message = `the offset of '${field.name}' is ${start}, but '${previous.field.name}' does not end until ${end}`;
      error(cx, 'overlapping-offsets', message, field, 'it is declared here', previous.field.pos);
    }
  });
}

/** `isArray` leaves the per-vertex dimension aside. */
export function checkMemberLocations(
  cx: Context,
  fields: readonly Field[],
  block: Qualifiers,
  isArray: boolean,
  name: ast.Identifier,
): void {
  const located = fields.filter((field) => field.qualifiers.location !== UNSET);
  if (isArray && located.length > 0) {
    const message = `'${located[0].name}' cannot have a 'location', since each element of '${name.name}' needs its own`;
    error(cx, 'misplaced-layout', message, located[0]);
  } else if (block.location === UNSET && located.length === 0) {
    requireVulkanLocation(cx, name.name, name);
  } else if (block.location === UNSET && located.length < fields.length) {
    error(
      cx,
      'missing-layout',
      `'${name.name}' has no 'location', so either all or none of its members must have one`,
      name,
    );
  } else if (located.length > 0) {
    checkMemberOverlaps(cx, fields, block.location);
  }
}

/** The components of each of its locations that a member takes, as bits. */
function componentMask({ type, qualifiers }: Field): number {
  const base = withoutArrays(type);
  const count = isNumeric(base) ? base.rows * wordsPerScalar(base) : 4;
  return ((1 << count) - 1) << Math.max(qualifiers.component, 0);
}

/** The linker compares variables, and also the types and qualifiers of members that share a location lawfully. */
function checkMemberOverlaps(cx: Context, fields: readonly Field[], blockLocation: number): void {
  let next = blockLocation;
  const members = fields.map((field) => {
    const start = field.qualifiers.location === UNSET ? next : field.qualifiers.location;
    next = start + locationCount(field.type);
    return { field, start, end: next, mask: componentMask(field) };
  });
  let open: typeof members = [];
  for (const member of members.sort((a, b) => a.start - b.start)) {
    open = open.filter(({ end }) => end > member.start);
    // Past four components, a double's second location may have room, which is left to the linker.
    const clash = open.find(({ mask, start }) => mask & member.mask && (mask < 16 || start === member.start));
    if (clash) {
      const [first, second] = [clash.field, member.field].sort((a, b) => a.pos - b.pos);
      const message = `members '${first.name}' and '${second.name}' overlap at location ${member.start}`;
      error(cx, 'location-overlap', message, second, `'${first.name}' is declared here`, first.pos);
      return;
    }
    open.push(member);
  }
}

/** An `xfb_offset` on the block captures every member; without one, only members that have their own are captured. */
export function assignFeedbackOffsets(cx: Context, fields: readonly Field[], block: Qualifiers): Field[] {
  const xfbBuffer = block.xfbBuffer === UNSET ? cx.declarations.defaults.xfbBuffer : block.xfbBuffer;
  let next = block.xfbOffset;
  return fields.map((field) => {
    let { xfbOffset } = field.qualifiers;
    if (block.xfbOffset !== UNSET) {
      if (xfbOffset === UNSET) xfbOffset = roundUp(next, feedbackAlignment(field.type));
      next = xfbOffset + feedbackSize(field.type);
    }
    return xfbOffset === UNSET ? field : { ...field, qualifiers: { ...field.qualifiers, xfbBuffer, xfbOffset } };
  });
}
