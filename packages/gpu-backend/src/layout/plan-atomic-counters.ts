import { getOrMake } from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import type { NirVariable } from '@tepui/nir';
import type { BufferMember } from './layout';
import { addBuffer, addStage, mergeContents, type Planner } from './plan-resources';

/** The counters of one binding are the members of a storage buffer. */
export function planAtomicCounter(planner: Planner, stage: Stage, variable: NirVariable): void {
  const binding = Math.max(variable.binding, 0);
  const name = `gl_AtomicCounters${binding}`;
  const resource = getOrMake(planner.shared, name, () =>
    addBuffer(planner, { name, binding, stages: [], kind: 'storage', origin: 'atomic-counters', size: 0, members: [] }),
  );
  const member: BufferMember = { name: variable.name, type: 'uint', offset: Math.max(variable.qualifiers.offset, 0) };
  if (variable.type.kind === 'array') Object.assign(member, { arrayLength: variable.type.length, arrayStride: 4 });
  mergeContents(resource.buffers[0], { size: member.offset + 4 * (member.arrayLength ?? 1), members: [member] });
  addStage(resource.buffers[0], stage);
  planner.context.resources.set(variable, resource);
}
