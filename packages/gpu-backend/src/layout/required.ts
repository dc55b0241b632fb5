import { gatherInfo, type NirProgram } from '@tepui/nir';
import { endOfSlots } from './interface-slots';
import type { Binding, Layout } from './layout';

export function requireFeature(layout: Layout, name: string): void {
  if (!layout.requiredFeatures.includes(name)) layout.requiredFeatures.push(name);
}

/** Each of these takes the place of one inter-stage variable. */
const COSTLY_BUILTINS = ['gl_FrontFacing', 'gl_SampleID', 'gl_SampleMaskIn', 'gl_PrimitiveID'];

function mostInOneStage(program: NirProgram, bindings: readonly Binding[]): number {
  const counts = program.shaders.map(({ stage }) => bindings.filter(({ stages }) => stages.includes(stage)).length);
  return Math.max(0, ...counts);
}

function highest<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((most, item) => Math.max(most, measure(item)), 0);
}

function interStageVariables(program: NirProgram, layout: Layout): number {
  const locations = new Set<number>();
  for (const slot of layout.varyings) for (let i = 0; i < slot.locationCount; i++) locations.add(slot.location + i);
  const builtins = highest(program.shaders, ({ info }) => {
    const read = [...info.systemValuesRead, ...info.inputsRead];
    return COSTLY_BUILTINS.filter((name) => read.includes(name)).length;
  });
  return Math.max(endOfSlots(layout.varyings), locations.size + builtins);
}

/** Measure it before the optimiser runs, so that the layout does not depend on that. */
export function sharedMemoryOf({ shaders }: NirProgram): number {
  return highest(
    shaders,
    (shader) => (shader.stage === 'compute' && gatherInfo(shader).compute?.sharedMemorySize) || 0,
  );
}

/** The limits that a program needs above the defaults of WebGPU section 3.6.2. */
export function webGpuLimits(program: NirProgram, layout: Layout, sharedMemorySize: number): Record<string, number> {
  const all = [...layout.buffers, ...layout.textures, ...layout.samplers];
  const uniforms = layout.buffers.filter(({ kind }) => kind === 'uniform');
  const storage = layout.buffers.filter(({ kind }) => kind !== 'uniform');
  const images = layout.textures.filter(({ kind }) => kind === 'storage-image');
  const sampled = layout.textures.filter(({ kind }) => kind !== 'storage-image');
  const [x, y, z] = layout.workgroupSize ?? [1, 1, 1];
  const rows: [name: string, standard: number, needed: number][] = [
    ['maxBindGroups', 4, highest(all, ({ group }) => group + 1)],
    ['maxBindingsPerBindGroup', 1000, highest(all, ({ binding }) => binding + 1)],
    ['maxSampledTexturesPerShaderStage', 16, mostInOneStage(program, sampled)],
    ['maxSamplersPerShaderStage', 16, mostInOneStage(program, layout.samplers)],
    ['maxStorageBuffersPerShaderStage', 8, mostInOneStage(program, storage)],
    ['maxStorageTexturesPerShaderStage', 4, mostInOneStage(program, images)],
    ['maxUniformBuffersPerShaderStage', 12, mostInOneStage(program, uniforms)],
    ['maxUniformBufferBindingSize', 65536, highest(uniforms, ({ size }) => size)],
    ['maxStorageBufferBindingSize', 134217728, highest(storage, ({ size }) => size)],
    ['maxVertexAttributes', 16, endOfSlots(layout.attributes)],
    ['maxInterStageShaderVariables', 16, interStageVariables(program, layout)],
    ['maxColorAttachments', 8, endOfSlots(layout.outputs)],
    ['maxComputeWorkgroupStorageSize', 16384, sharedMemorySize],
    ['maxComputeInvocationsPerWorkgroup', 256, x * y * z],
    ['maxComputeWorkgroupSizeX', 256, x],
    ['maxComputeWorkgroupSizeY', 256, y],
    ['maxComputeWorkgroupSizeZ', 64, z],
  ];
  const limits: Record<string, number> = {};
  for (const [name, standard, needed] of rows) if (needed > standard) limits[name] = needed;
  return limits;
}
