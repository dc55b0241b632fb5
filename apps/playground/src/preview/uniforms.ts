import type { ReflectedVariable, Reflection } from '@tepui/compiler';
import { EDITED_STAGES, type Sources } from '../sources';
import { type Feed, sceneFeed } from './scene-uniforms';
import { type Shape, shapeOf } from './shape';

/** A numeric uniform or block member, or one element of an array of them. */
export interface Parameter {
  /** As GL names it. */
  readonly name: string;
  readonly type: string;
  readonly shape: Shape;
  /** The record that it is from, and which of that record's elements it is. */
  readonly owner: ReflectedVariable;
  readonly element: number;
  /** Where the scene does not supply it, a control does, starting from `start`. */
  readonly feed: Feed | undefined;
  readonly start: readonly number[];
}

/** GLSL ES has no initializers for uniforms, so a comment can stand in: `uniform vec2 size; // = 4.0, 3.0`. */
function readStartValues(sources: Sources): Map<string, number[]> {
  const values = new Map<string, number[]>();
  for (const stage of EDITED_STAGES) {
    for (const [, name, list] of sources[stage].matchAll(/\b(\w+)(?:\[\w*\])?;[ \t]*\/\/ *=(.*)/g)) {
      const words = list.match(/-?(\d+\.?\d*|\.\d+)|true|false/g) ?? [];
      values.set(
        name,
        words.map((word) => (word === 'true' ? 1 : Number(word) || 0)),
      );
    }
  }
  return values;
}

function uniformsOf({
  uniforms,
  uniformBlocks,
  pushConstants,
}: Reflection): (ReflectedVariable & { initializer?: number[] })[] {
  return [...uniforms, ...new Set([...uniformBlocks, ...pushConstants].flatMap(({ members }) => members))];
}

export function hasCamera(reflection: Reflection): boolean {
  return uniformsOf(reflection).some(({ type }) => type === 'mat4');
}

export function findParameters(reflection: Reflection, sources: Sources): Parameter[] {
  const startValues = readStartValues(sources);
  return uniformsOf(reflection).flatMap((owner) => {
    const shape = shapeOf(owner.type);
    if (!shape) return [];
    const lastWord = owner.name.replace(/.*\.|\[0\]$/g, '');
    const given = owner.initializer ?? startValues.get(lastWord) ?? [];
    const feed = given.length > 0 && shape.columns === 1 ? undefined : sceneFeed(lastWord, shape);
    const fallback = shape.scalar === 'float' ? 0.5 : 1;
    return Array.from({ length: owner.size }, (_, element) => {
      const name = owner.name.replace(/\[0\]$/, `[${element}]`);
      const start = Array.from(
        { length: shape.rows },
        (_, i) => given[(element * shape.rows + i) % given.length] ?? fallback,
      );
      return { name, type: owner.type, shape, owner, element, feed, start };
    });
  });
}
