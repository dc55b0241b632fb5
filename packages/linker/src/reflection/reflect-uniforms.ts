import { describeInitializer, handleTarget, UNSET, withoutArrays } from '@tepui/glsl-ir';
import { LocationAllocator } from '../locations/allocator';
import { ATOMIC_COUNTER_SIZE, uniformLocationCount } from '../locations/uniforms';
import type { ReflectionFamilies } from './families';
import { describeLeaf, forEachLeaf } from './leaves';
import type { ReflectedCounterBuffer, ReflectedUniform, Reflection } from './reflection';
import type { Resource } from './resources';

export function addCounter(
  buffers: ReflectedCounterBuffer[],
  { name, size, binding = 0, offset = 0, stages }: ReflectedUniform,
): void {
  let buffer = buffers.find((candidate) => candidate.binding === binding);
  if (!buffer) {
    buffer = { binding, size: 0, counters: [], stages: [] };
    buffers.push(buffer);
  }
  buffer.size = Math.max(buffer.size, offset + size * ATOMIC_COUNTER_SIZE);
  buffer.counters.push(name);
  buffer.stages = [...new Set([...buffer.stages, ...stages])];
}

function reflectUniform(
  reflection: Reflection,
  resource: Resource,
  firstLocation: number,
  { counters }: ReflectionFamilies,
): void {
  const { variable, initializer, stages, isVulkan } = resource;
  const { format, set } = variable.qualifiers;
  let { binding } = resource;
  let { offset } = variable.qualifiers;
  let location = firstLocation;
  let scalars = 0;
  forEachLeaf(variable, (leaf) => {
    const { type } = leaf;
    const record: ReflectedUniform = Object.assign(describeLeaf(leaf), { stages: stages.slice() });
    const handled = handleTarget(withoutArrays(type));
    const { kind } = handled ?? withoutArrays(type);
    reflection.uniforms.push(record);
    if (location !== UNSET && kind !== 'atomic-counter') {
      record.location = location;
      location += record.size;
    }
    if (initializer?.kind === 'constant') {
      Object.assign(record, describeInitializer(initializer.values.slice(scalars, scalars + type.components)));
      scalars += type.components;
    }
    if (!type.hasOpaque && !handled) return;
    if (isVulkan) record.set = Math.max(set, 0);
    if (binding !== UNSET) record.binding = binding;
    if (kind === 'atomic-counter') {
      record.offset = offset;
      record.arrayStride = type.kind === 'array' ? ATOMIC_COUNTER_SIZE : 0;
      offset += record.size * ATOMIC_COUNTER_SIZE;
      reflection.atomicCounters.push(record);
      counters?.addCounter(reflection.atomicCounterBuffers, record);
      return;
    }
    // In GL each element takes the next unit; in Vulkan a whole array has one binding.
    if (binding !== UNSET && !isVulkan) binding += record.size;
    if (format) record.format = format;
    if (kind === 'acceleration-structure')
      reflection.accelerationStructures = [...(reflection.accelerationStructures ?? []), record];
    else (kind === 'image' || kind === 'subpass' ? reflection.images : reflection.samplers).push(record);
  });
}

/** Lists the active uniforms outside blocks, and gives a location to each that was not written with one. */
export function reflectUniforms(
  reflection: Reflection,
  uniforms: readonly Resource[],
  families: ReflectionFamilies,
): void {
  const allocator = new LocationAllocator(
    uniforms
      .filter(({ location }) => location !== UNSET)
      .map(({ location, variable }) => ({ start: location, count: uniformLocationCount(variable.type) })),
  );
  for (const resource of uniforms) {
    const { variable, stages, isVulkan, location } = resource;
    if (stages.length === 0) continue;
    const assign = location === UNSET && !variable.builtin && !isVulkan;
    reflectUniform(
      reflection,
      resource,
      assign ? allocator.take(uniformLocationCount(variable.type)) : location,
      families,
    );
  }
}
