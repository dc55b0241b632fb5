const KINDS: Readonly<Record<string, string>> = { '': 'unorm', _snorm: 'snorm', f: 'float', i: 'sint', ui: 'uint' };

/** WebGPU's name for the image format that GLSL's layout qualifier names: `rgba16float` for `rgba16f`. */
export function storageFormat(format: string): string {
  if (format === 'r11f_g11f_b10f') return 'rg11b10ufloat';
  return format.replace('_a2', 'a2').replace(/\D*$/, (kind) => KINDS[kind]);
}
