/** GLSL 4.60 section 4.4.7. ES has the first list only. */
export const ES_FORMATS =
  'rgba32f rgba16f r32f rgba8 rgba8_snorm rgba32i rgba16i rgba8i r32i rgba32ui rgba16ui rgba8ui r32ui';

export const DESKTOP_FORMATS =
  'rg32f rg16f r11f_g11f_b10f r16f rgba16 rgb10_a2 rg16 rg8 r16 r8 rgba16_snorm rg16_snorm rg8_snorm r16_snorm ' +
  'r8_snorm rg32i rg16i rg8i r16i r8i rgb10_a2ui rg32ui rg16ui rg8ui r16ui r8ui';

export function texelOfFormat(format: string): 'float' | 'int' | 'uint' {
  return format.endsWith('ui') ? 'uint' : format.endsWith('i') ? 'int' : 'float';
}
