import { createNirVariable } from '@tepui/nir';
import { type Module, prependToMain } from '../module';
import type { Varyings } from './plan-varyings';

/** Core WGSL has no clip distances. They come to the fragment shader as varyings, and it discards what is outside. */
export function lowerClipDistances({ shader }: Module, { clipDistances }: Varyings): void {
  if (!clipDistances || shader.stage !== 'fragment') return;
  const distances = createNirVariable(clipDistances.name, clipDistances.type, 'in');
  distances.builtin = true;
  shader.globals.push(distances);
  prependToMain(shader, (b) => {
    for (let i = 0; i < distances.type.components; i++)
      b.if(b.op('lt', b.load(b.child(distances.place, i)), b.float(0)), () => b.demote());
  });
}
