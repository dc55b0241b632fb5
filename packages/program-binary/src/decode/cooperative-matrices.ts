import { times } from '@tepui/base';
import { builtinType, cooperativeMatrixOf } from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import type { Decoder, KnownType } from './decoder';

export function readCooperativeMatrix(reader: Decoder): KnownType {
  const component = builtinType(reader.name()) ?? invalid('a cooperative matrix has an unknown component');
  const type = cooperativeMatrixOf(
    component,
    times(4, () => reader.name() || reader.uint()),
  );
  return typeof type === 'string' ? invalid(type) : { type, depth: 0, size: 1 };
}
