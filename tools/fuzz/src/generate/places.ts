/** Paths into variables, such as `s.a[i].zx`. */
import { childCount, childType, INT, isNumeric, sameType, type Type } from '@tepui/glsl-ir';
import type { Generator } from './generator';

function reaches(from: Type, to: Type): boolean {
  if (sameType(from, to)) return true;
  if (from.kind === 'struct') return from.fields.some((field) => reaches(field.type, to));
  if (from.kind === 'array') return reaches(from.element, to);
  if (!isNumeric(from) || !isNumeric(to) || from.kind === 'scalar' || to.kind === 'matrix') return false;
  return from.scalar === to.scalar && to.rows <= from.rows;
}

function subscript(g: Generator, count: number, depth: number): string {
  if (depth <= 0 || g.random.oneIn(2)) return `[${g.random.below(count)}]`;
  return `[(${g.value(INT, depth - 1)} & 15) % ${count}]`;
}

function swizzle({ random }: Generator, available: number, wanted: number): string {
  const left = [...random.pick(['xyzw', 'rgba', 'stpq']).slice(0, available)];
  return `.${Array.from({ length: wanted }, () => left.splice(random.below(left.length), 1)).join('')}`;
}

function path(g: Generator, from: Type, to: Type, depth: number): string {
  if (sameType(from, to) && (from.kind !== 'vector' || !g.random.oneIn(4))) return '';
  if (from.kind === 'struct') {
    const field = g.random.pick(from.fields.filter(({ type }) => reaches(type, to)));
    return `.${field.name}${path(g, field.type, to, depth)}`;
  }
  if (from.kind !== 'array' && !isNumeric(from)) return '';
  if (from.kind === 'vector' && (to.components > 1 || g.random.oneIn(2))) return swizzle(g, from.rows, to.components);
  // Opaque types take constant indices only.
  return subscript(g, childCount(from), from.hasOpaque ? 0 : depth) + path(g, childType(from, 0), to, depth);
}

/** A variable, or a part of one, that has this type. */
export function place(g: Generator, type: Type, depth: number, writable = false): string | undefined {
  const found = g.variables.filter((variable) => (variable.writable || !writable) && reaches(variable.type, type));
  if (found.length === 0) return undefined;
  const variable = g.random.pick(g.random.oneIn(2) ? found : found.slice(-3));
  return variable.name + path(g, variable.type, type, depth);
}
