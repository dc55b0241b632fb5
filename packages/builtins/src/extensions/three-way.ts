import { withExtension } from '@tepui/glsl-parser';
import { gen, genInteger, genSized, T, type Table } from '../row';

/** GL_AMD_shader_trinary_minmax. */
export function defineThreeWay({ define }: Table): void {
  const available = withExtension('GL_AMD_shader_trinary_minmax');
  const types = [gen('float', available), ...genInteger(available), ...genSized(['float', 'sint', 'uint'], available)];
  define('min3', T, [T, T, T], types, (b, x, y, z) => b.call('min', b.call('min', x, y), z));
  define('max3', T, [T, T, T], types, (b, x, y, z) => b.call('max', b.call('max', x, y), z));
  define('mid3', T, [T, T, T], types, (b, x, y, z) =>
    b.call('max', b.call('min', x, y), b.call('min', b.call('max', x, y), z)),
  );
}
