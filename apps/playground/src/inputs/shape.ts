import type { ReflectedVariable, Reflection } from '@tepui/compiler';
import { builtinType, isNumeric, type NumericType, SCALARS } from '@tepui/glsl-ir';

export type Shape = Pick<NumericType, 'scalar' | 'rows' | 'columns'>;

/** The scalars of a type, from its name in the reflection. Gives nothing for a sampler, or a type that no browser has. */
export function shapeOf(name: string): Shape | undefined {
  const type = builtinType(name);
  return type && isNumeric(type) && SCALARS[type.scalar].width === 32 ? type : undefined;
}

/** Loose ones, and the members of blocks. */
export function uniformsOf(reflection: Reflection): (ReflectedVariable & { initializer?: number[] })[] {
  const { uniforms, uniformBlocks, pushConstants } = reflection;
  return [...uniforms, ...new Set([...uniformBlocks, ...pushConstants].flatMap(({ members }) => members))];
}
