import type { ReflectedVariable, Reflection } from '@tepui/compiler';
import { guessFeed } from './feeds';
import { type Shape, shapeOf, uniformsOf } from './shape';

/** A numeric uniform or block member, or one element of an array of them. */
export interface Parameter {
  /** As GL names it. */
  readonly name: string;
  readonly type: string;
  readonly shape: Shape;
  /** The record that it is from, and which of that record's elements it is. */
  readonly owner: ReflectedVariable;
  readonly element: number;
  /** The feed that its name suggests. Without one it is set by hand, starting from `start`. */
  readonly guess: string | undefined;
  readonly start: readonly number[];
}

export function findParameters(reflection: Reflection, startValues: ReadonlyMap<string, number[]>): Parameter[] {
  return uniformsOf(reflection).flatMap((owner) => {
    const shape = shapeOf(owner.type);
    if (!shape) return [];
    const { scalar, rows, columns } = shape;
    const given = owner.initializer ?? startValues.get(owner.name) ?? [];
    const guess = given.length > 0 ? undefined : guessFeed(owner.name, shape);
    const fallback = (i: number): number => (columns > 1 ? Number(i % (rows + 1) === 0) : scalar === 'float' ? 0.5 : 1);
    return Array.from({ length: owner.size }, (_, element) => {
      const name = owner.name.replace(/\[0\]$/, `[${element}]`);
      const length = rows * columns;
      const start = Array.from({ length }, (_, i) => given[(element * length + i) % given.length] ?? fallback(i));
      return { name, type: owner.type, shape, owner, element, guess, start };
    });
  });
}
