import type { ast } from '@tepui/glsl-parser';
import { isNumeric, type ScalarKind, type StructType, type Type, withoutArrays } from '../../types/type';
import type { Context } from '../context';
import type { TypeSummary } from './state';

export const HOLDS_BOOL = 1;
export const HOLDS_INTEGER = 2;
export const HOLDS_DOUBLE = 4;
export const HOLDS_IMAGE = 8;
export const HOLDS_COUNTER = 16;

const SCALAR_BITS: Record<ScalarKind, number> = {
  float: 0,
  bool: HOLDS_BOOL,
  int: HOLDS_INTEGER,
  uint: HOLDS_INTEGER,
  double: HOLDS_DOUBLE,
};

/** Whether a type is, or has inside it, any of these `HOLDS_*` kinds. */
export function holds(cx: Context, type: Type, bits: number): boolean {
  return (summarize(cx, withoutArrays(type)).holds & bits) !== 0;
}

export function summarize(cx: Context, type: Type): TypeSummary {
  if (type.kind === 'struct') return summarizeStruct(cx, type);
  if (type.kind === 'array') {
    const element = summarize(cx, type.element);
    return { ...element, depth: element.depth + 1, leaves: element.leaves * Math.max(type.length, 1) };
  }
  if (isNumeric(type))
    return { holds: SCALAR_BITS[type.scalar], structDepth: 0, depth: 0, leaves: type.components, members: 0 };
  const bits = type.kind === 'image' ? HOLDS_IMAGE : type.kind === 'atomic-counter' ? HOLDS_COUNTER : 0;
  return { holds: bits, structDepth: 0, depth: 0, leaves: 1, members: 0 };
}

function summarizeStruct(cx: Context, type: StructType): TypeSummary {
  const known = cx.declarations.summaries.get(type);
  if (known) return known;
  const summary = { holds: 0, structDepth: 1, depth: 1, leaves: 0, members: 0 };
  for (const field of type.fields) {
    const inner = summarize(cx, field.type);
    summary.holds |= inner.holds;
    summary.structDepth = Math.max(summary.structDepth, inner.structDepth + 1);
    summary.depth = Math.max(summary.depth, inner.depth + 1);
    summary.leaves += inner.leaves;
    summary.members += inner.members + 1;
  }
  cx.declarations.summaries.set(type, summary);
  return summary;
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

export function isUnsized(type: Type): boolean {
  return type.kind === 'array' && type.length === 0;
}

/** Whether any dimension is unsized. */
export function hasUnsizedDimension(type: Type): boolean {
  return type.kind === 'array' && (type.length === 0 || hasUnsizedDimension(type.element));
}

/** The elements of all dimensions together, an unsized one counting as 1. */
export function elementCount(type: Type): number {
  return type.kind === 'array' ? Math.max(type.length, 1) * elementCount(type.element) : 1;
}
