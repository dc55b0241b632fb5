/** What follows from the shape of a sampler, texture or image type. */

import { axisCount, type NumericType, numericType, SCALARS, type TextureType } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { always, since, withExtension } from '@tepui/glsl-parser';
import {
  DESKTOP,
  extOrOes,
  INT64_IMAGES,
  MULTISAMPLE_ARRAYS,
  MULTISAMPLE_TEXTURES,
  VULKAN,
} from '@tepui/glsl-parser/conditions';

/** The same, with the layer. */
export function coordinateCount(type: TextureType): number {
  return axisCount(type) + Number(type.arrayed);
}

export function sizeType(type: TextureType): NumericType {
  return numericType('int', coordinateCount(type) - Number(type.dimension === 'Cube'));
}

export function texelType(type: TextureType): NumericType {
  return numericType(type.texel, 4);
}

export function hasLevels(type: TextureType): boolean {
  return !type.multisampled && type.dimension !== 'Rect' && type.dimension !== 'Buffer';
}

/** Where textures of this shape exist, given that the function does. It keeps the others out of lists of candidates. */
export function shapeAvailability({ kind, dimension, arrayed, multisampled, texel }: TextureType): Availability {
  if (SCALARS[texel].width === 64) return INT64_IMAGES;
  if (dimension === '1D' || dimension === 'Rect' || (multisampled && kind === 'image')) return DESKTOP;
  if (dimension === 'Buffer') {
    return since(kind === 'image' ? 130 : 140, 320, ...extOrOes('texture_buffer'));
  }
  if (dimension === 'Cube' && arrayed) {
    return since(
      kind === 'image' ? 130 : 400,
      320,
      'GL_ARB_texture_cube_map_array',
      ...extOrOes('texture_cube_map_array'),
    );
  }
  if (!multisampled) return always;
  if (arrayed) return MULTISAMPLE_ARRAYS;
  return MULTISAMPLE_TEXTURES;
}

/** The same, for the functions that also take a Vulkan texture with no sampler. */
export function samplerlessAvailability(type: TextureType): Availability {
  if (type.kind !== 'texture') return shapeAvailability(type);
  return type.dimension === 'Buffer' ? VULKAN : withExtension('GL_EXT_samplerless_texture_functions');
}
