import { arrayOf, NO_QUALIFIERS, VEC4 } from '@tepui/glsl-ir';
import { withExtension } from '@tepui/glsl-parser';
import { createNirVariable, type NirShader } from '@tepui/nir';
import { beforeOutput } from '../../legalize/stage-boundaries';
import { writtenOutputs } from '../../legalize/written-outputs';
import type { Target } from '../target';

const DRAW_BUFFERS = 'GL_EXT_draw_buffers';

/**
 * On the desktop, and in ES 1.00 with its extension, `gl_FragColor` goes to every draw buffer. The output that takes its
 * place goes to one, so it is copied to the rest: by default to as many as every device of the new version has.
 */
export function broadcastColor(shader: NirShader, target: Target, wanted: number | undefined): void {
  const color = shader.globals.find(({ name }) => name === 'gl_FragColor');
  if (!color || (target.source.es && !target.source.extensions.has(DRAW_BUFFERS))) return;
  const count = wanted ?? (target.isEs100 ? 1 : target.language.es ? 4 : 8);
  const written = writtenOutputs(shader);
  // Blending with a second source allows only one buffer.
  if (count === 1 || !written.has(color) || [...written].some(({ qualifiers }) => qualifiers.index > 0)) return;
  if (target.isEs100) {
    target.require(withExtension(DRAW_BUFFERS), 'more than one fragment output', color.pos);
    return;
  }
  const copies = createNirVariable('fragColorCopies', arrayOf(VEC4, count - 1), 'out', 'none', color.pos);
  copies.location = 1;
  copies.qualifiers = { ...NO_QUALIFIERS, invariant: color.qualifiers.invariant };
  shader.globals.push(copies);
  beforeOutput(shader, (b) => {
    const value = b.load(color.place);
    for (let i = 0; i < count - 1; i++) b.store(b.child(copies.place, i), value);
  });
}
