import type { NirShader, NirVariable } from '@tepui/nir';
import { forEachAccess } from '@tepui/nir';

/** Those that are stored to, or passed by reference. */
export function writtenOutputs(shader: NirShader): Set<NirVariable> {
  const written = new Set<NirVariable>();
  forEachAccess(shader, (variable, user) => {
    if (user.op !== 'load' && variable.mode === 'out') written.add(variable);
  });
  return written;
}
