import {
  createNirVariable,
  forEachAccess,
  type NirShader,
  type NirVariable,
  pathOf,
  rewriteShader,
  rootVariable,
} from '@tepui/nir';
import { followSteps } from '../legalize/rewrite-places';

/**
 * Vulkan forbids a mesh shader to read its outputs, as `gl_Position.y *= -1.0` does. So each one that is read is also kept
 * in shared memory, where the reads go.
 */
export function shadowMeshOutputs(mesh: NirShader): void {
  const shadows = new Map<NirVariable, NirVariable>();
  forEachAccess(mesh, (variable, { op }) => {
    if (op !== 'load' || variable.mode !== 'out' || shadows.has(variable)) return;
    const { name, type, precision, pos } = variable;
    shadows.set(variable, createNirVariable(`${name.replace(/^gl_/, '')}Copy`, type, 'shared', precision, pos));
  });
  if (shadows.size === 0) return;
  mesh.globals.push(...shadows.values());
  rewriteShader(mesh, (access, b) => {
    const [place, value] = access.args;
    const shadow = (access.op === 'load' || access.op === 'store') && shadows.get(rootVariable(place));
    if (!shadow) return undefined;
    const copy = followSteps(b, shadow.place, pathOf(place));
    if (access.op !== 'store') return b.load(copy);
    b.store(copy, value, access.data);
    return undefined;
  });
}
