/** The formats that an image's layout qualifier can name: GLSL 4.60 section 4.4.7. */

import type { TextureType } from './type';

export interface ImageFormat {
  readonly channels: number;
  /** In bits, of the first channel. */
  readonly width: number;
  readonly encoding: 'float' | 'unorm' | 'snorm' | 'int' | 'uint';
  /** What a shader reads and writes. */
  readonly texel: TextureType['texel'];
  /** GLSL ES has it, and so has every Vulkan device. */
  readonly isBasic: boolean;
}

// @__NO_SIDE_EFFECTS__
function desktop(channels: number, width: number, encoding: ImageFormat['encoding'], isBasic = false): ImageFormat {
  const integer =
    width === 64 ? ({ int: 'int64_t', uint: 'uint64_t' } as const) : ({ int: 'int', uint: 'uint' } as const);
  const texel = encoding === 'int' || encoding === 'uint' ? integer[encoding] : 'float';
  return { channels, width, encoding, texel, isBasic };
}

// @__NO_SIDE_EFFECTS__
function everywhere(channels: number, width: number, encoding: ImageFormat['encoding']): ImageFormat {
  return desktop(channels, width, encoding, true);
}

export const IMAGE_FORMATS: Readonly<Record<string, ImageFormat>> = {
  rgba32f: everywhere(4, 32, 'float'),
  rgba16f: everywhere(4, 16, 'float'),
  r32f: everywhere(1, 32, 'float'),
  rgba8: everywhere(4, 8, 'unorm'),
  rgba8_snorm: everywhere(4, 8, 'snorm'),
  rgba32i: everywhere(4, 32, 'int'),
  rgba16i: everywhere(4, 16, 'int'),
  rgba8i: everywhere(4, 8, 'int'),
  r32i: everywhere(1, 32, 'int'),
  rgba32ui: everywhere(4, 32, 'uint'),
  rgba16ui: everywhere(4, 16, 'uint'),
  rgba8ui: everywhere(4, 8, 'uint'),
  r32ui: everywhere(1, 32, 'uint'),
  rg32f: desktop(2, 32, 'float'),
  rg16f: desktop(2, 16, 'float'),
  r11f_g11f_b10f: desktop(3, 11, 'float'),
  r16f: desktop(1, 16, 'float'),
  rgba16: desktop(4, 16, 'unorm'),
  rgb10_a2: desktop(4, 10, 'unorm'),
  rg16: desktop(2, 16, 'unorm'),
  rg8: desktop(2, 8, 'unorm'),
  r16: desktop(1, 16, 'unorm'),
  r8: desktop(1, 8, 'unorm'),
  rgba16_snorm: desktop(4, 16, 'snorm'),
  rg16_snorm: desktop(2, 16, 'snorm'),
  rg8_snorm: desktop(2, 8, 'snorm'),
  r16_snorm: desktop(1, 16, 'snorm'),
  r8_snorm: desktop(1, 8, 'snorm'),
  rg32i: desktop(2, 32, 'int'),
  rg16i: desktop(2, 16, 'int'),
  rg8i: desktop(2, 8, 'int'),
  r16i: desktop(1, 16, 'int'),
  r8i: desktop(1, 8, 'int'),
  rgb10_a2ui: desktop(4, 10, 'uint'),
  rg32ui: desktop(2, 32, 'uint'),
  rg16ui: desktop(2, 16, 'uint'),
  rg8ui: desktop(2, 8, 'uint'),
  r16ui: desktop(1, 16, 'uint'),
  r8ui: desktop(1, 8, 'uint'),
  r64i: desktop(1, 64, 'int'),
  r64ui: desktop(1, 64, 'uint'),
};

/** Whether a texel is one whole scalar of the shader's, as atomic functions need. */
export function isOneWord({ channels, width }: ImageFormat): boolean {
  return channels === 1 && width >= 32;
}
