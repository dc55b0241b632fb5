import { INT } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader } from '@tepui/nir';
import { adjustInput } from './stage-boundaries';

/** Both targets count instances from a draw's first, and GL from zero. ES has no first instance, bar an extension. */
export function lowerInstanceId(shader: NirShader): void {
  const [instance, declared] = ['gl_InstanceID', 'gl_BaseInstance'].map((wanted) =>
    shader.globals.find(({ name, mode }) => name === wanted && mode === 'system-value'),
  );
  if (!instance || (shader.language.es && !declared)) return;
  const base = declared ?? createNirVariable('gl_BaseInstance', INT, 'system-value');
  base.builtin = true;
  if (!declared) shader.globals.push(base);
  adjustInput(shader, instance, (builder, index) => builder.op('sub', index, builder.load(base.place)));
}
