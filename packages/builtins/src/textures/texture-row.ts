import { type TextureForm, type TextureRole, type TextureType, type Type, textureTypes } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { all } from '@tepui/glsl-parser';
import { type ParameterPattern, type Row, T } from '../row';

/** The parameters after the sampler, in order. One with no type is left out. */
export type Arguments = Partial<Record<TextureRole, Type | false>>;

export interface TextureFunction {
  readonly operation: string;
  readonly action: TextureForm['action'];
  readonly projective?: boolean;
}

const CONSTANT_ROLES: readonly TextureRole[] = ['offset', 'offsets', 'component'];

export function textureRow(
  { operation, action, projective = false }: TextureFunction,
  type: TextureType,
  returns: Type,
  args: Arguments,
  ...conditions: Availability[]
): Row {
  const roles: TextureRole[] = ['sampler'];
  const parameters: ParameterPattern[] = [{ name: 'source', pattern: T }];
  // `Object.entries` forgets the type of the keys.
  for (const [role, pattern] of Object.entries(args) as [TextureRole, Type | false][]) {
    if (!pattern) continue;
    roles.push(role);
    parameters.push({ name: role, pattern, demand: CONSTANT_ROLES.includes(role) ? 'constant' : 'none' });
  }
  return {
    operation,
    returns,
    parameters,
    families: [{ types: [type], availability: all(...conditions) }],
    precision: action === 'sample' || action === 'fetch' || action === 'gather' ? 'first' : 'highp',
    foldable: false,
    texture: { action, projective, roles },
  };
}

/** The rows that `makeRows` gives for each type of one of these kinds. Only `texture2D` reads an external texture. */
export function forEachType(kinds: readonly TextureType['kind'][], makeRows: (type: TextureType) => Row[]): Row[] {
  return textureTypes().flatMap((type) =>
    kinds.includes(type.kind) && type.dimension !== 'External' ? makeRows(type) : [],
  );
}
