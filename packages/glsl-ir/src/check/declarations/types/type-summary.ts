import { getOrMake, highestOf, sumOf } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import type { Type } from '../../../types/type';
import type { Context } from '../../context';
import type { TypeSummary } from '../state';

export function summarize(cx: Context, type: Type): TypeSummary {
  if (type.kind === 'array') {
    const { structDepth, depth, leaves, members } = summarize(cx, type.element);
    return { structDepth, depth: depth + 1, leaves: leaves * Math.max(type.length, 1), members };
  }
  if (type.kind !== 'struct') return { structDepth: 0, depth: 0, leaves: type.components || 1, members: 0 };
  return getOrMake(cx.declarations.summaries, type, () => {
    const parts = type.fields.map((field) => summarize(cx, field.type));
    return {
      structDepth: highestOf(parts, (part) => part.structDepth) + 1,
      depth: highestOf(parts, (part) => part.depth) + 1,
      leaves: sumOf(parts, (part) => part.leaves),
      members: sumOf(parts, (part) => part.members + 1),
    };
  });
}

/** Later layers recurse over types and spell out their parts, so both depth and size are bounded. */
export function limitType(cx: Context, type: Type, { pos, end }: ast.Span): void {
  const { depth, leaves, members } = summarize(cx, type);
  const { nestingDepth, typeSize, typeMembers } = cx.limits;
  if (depth > nestingDepth)
    cx.reporter.abandon(
      'limit-nesting-depth',
      `structs and arrays are nested more than ${nestingDepth} deep`,
      pos,
      end,
    );
  if (leaves > typeSize)
    cx.reporter.abandon('limit-type-size', `'${type.name}' has more than ${typeSize} components`, pos, end);
  if (members > typeMembers)
    cx.reporter.abandon('limit-type-members', `'${type.name}' has more than ${typeMembers} members in all`, pos, end);
}

/** Whether any dimension is unsized. */
export function hasUnsizedDimension(type: Type): boolean {
  return type.kind === 'array' && (type.length === 0 || hasUnsizedDimension(type.element));
}
