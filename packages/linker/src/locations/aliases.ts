import { isInteger, type NumericType, type Qualifiers, SCALARS } from '@tepui/glsl-ir';
import { compareQualifiers, withDefaultInterpolation } from '../match/qualifier-mismatch';

interface Alias {
  readonly type: NumericType;
  readonly qualifiers: Qualifiers;
}

interface Difference {
  readonly what: 'type' | 'qualifiers';
  readonly labels: readonly [string, string];
}

export function compareAliases(isColor: boolean, a: Alias, b: Alias): Difference | undefined {
  // Signed and unsigned integers can share a varying, but a colour attachment has one format.
  const [x, y] = [SCALARS[a.type.scalar], SCALARS[b.type.scalar]];
  const signsMayDiffer = isInteger(a.type) && isInteger(b.type) && !isColor;
  if (x.width !== y.width || (x.kind !== y.kind && !signsMayDiffer))
    return { what: 'type', labels: [`'${a.type.name}'`, `'${b.type.name}'`] };
  const labels = compareQualifiers(withDefaultInterpolation(a.qualifiers), withDefaultInterpolation(b.qualifiers), [
    'interpolation',
    'sampling',
    'patch',
    'perPrimitive',
  ]);
  return labels && { what: 'qualifiers', labels };
}
