import { INT, numericType, type TextureType, type Type, VOID } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { since } from '@tepui/glsl-parser';
import { IMAGES } from '@tepui/glsl-parser/conditions';
import { ATOMIC_OPERATIONS } from '../functions/atomic';
import { SAMPLE_COUNTS } from '../predicates';
import { impure, type Row, type Table, when } from '../row';
import { coordinateCount, shapeAvailability, sizeType, texelType } from './shape';
import { forEachType } from './texture-row';

function imageRow(type: TextureType, returns: Type, rest: readonly Type[], available: Availability): Row {
  return {
    ...impure,
    precision: 'highp',
    returns,
    parameters: [type, ...rest],
    families: when(available, shapeAvailability(type)),
  };
}

/** The parameters that pick a texel. A cube array's face and layer share the third coordinate. */
export function texelAddress(type: TextureType): Type[] {
  const coordinate = numericType('int', Math.min(coordinateCount(type), 3));
  return type.multisampled ? [coordinate, INT] : [coordinate];
}

export function imageLoadRow(type: TextureType): Row {
  return { imageAccess: 'read', ...imageRow(type, texelType(type), texelAddress(type), IMAGES), precision: 'first' };
}

function atomicRows(type: TextureType, suffix: string): Row[] {
  if (type.texel === 'float' && suffix !== 'Exchange') return [];
  const scalar = numericType(type.texel);
  const available =
    type.texel === 'float'
      ? since(450, 320, 'GL_ARB_ES3_1_compatibility', 'GL_OES_shader_image_atomic', 'GL_NV_shader_atomic_float')
      : since(420, 320, 'GL_ARB_shader_image_load_store', 'GL_OES_shader_image_atomic');
  const operands = suffix === 'CompSwap' ? [scalar, scalar] : [scalar];
  return [{ imageAccess: 'atomic', ...imageRow(type, scalar, [...texelAddress(type), ...operands], available) }];
}

/** GLSL 4.60 §8.12. */
export function defineImages({ defer }: Table): void {
  const define = (name: string, makeRows: (type: TextureType) => Row[]): void =>
    defer(name, () => forEachType(['image'], makeRows));
  define('imageSize', (type) => [imageRow(type, sizeType(type), [], since(430, 310, 'GL_ARB_shader_image_size'))]);
  define('imageSamples', (type) => (type.multisampled ? [imageRow(type, INT, [], SAMPLE_COUNTS)] : []));
  define('imageLoad', (type) => [imageLoadRow(type)]);
  define('imageStore', (type) => [
    { imageAccess: 'write', ...imageRow(type, VOID, [...texelAddress(type), texelType(type)], IMAGES) },
  ]);
  for (const suffix of ATOMIC_OPERATIONS) define(`imageAtomic${suffix}`, (type) => atomicRows(type, suffix));
}
