import type { Stage } from '@tepui/glsl-parser';
import type { NirVariable } from '@tepui/nir';
import type { BufferBinding, BufferMember } from './layout';
import { addStage, mergeContents, type Resource } from './resource';

/** The counters of one binding are the members of a storage buffer. */
export function planAtomicCounter(
  variable: NirVariable,
  stage: Stage,
  resources: Map<NirVariable, Resource>,
  findOrAdd: (buffer: Omit<BufferBinding, 'group'>) => Resource,
): void {
  const binding = Math.max(variable.binding, 0);
  const name = `gl_AtomicCounters${binding}`;
  const resource = findOrAdd({
    name,
    binding,
    stages: [],
    kind: 'storage',
    origin: 'atomic-counters',
    size: 0,
    members: [],
  });
  const member: BufferMember = { name: variable.name, type: 'uint', offset: Math.max(variable.qualifiers.offset, 0) };
  if (variable.type.kind === 'array') Object.assign(member, { arrayLength: variable.type.length, arrayStride: 4 });
  mergeContents(resource.buffers[0], { size: member.offset + 4 * (member.arrayLength ?? 1), members: [member] });
  addStage(resource.buffers[0], stage);
  resources.set(variable, resource);
}
