import { highestOf, sumOf } from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import type { NirProgram } from '@tepui/nir';
import { endOfSlots } from '../layout/interface-slots';
import type { Binding } from '../layout/layout';
import type { Module } from './module';

function usedBy(stage: Stage, bindings: readonly Binding[]): number {
  return bindings.filter(({ stages }) => stages.includes(stage)).length;
}

function mostInOneStage(program: NirProgram, bindings: readonly Binding[]): number {
  return highestOf(program.shaders, ({ stage }) => usedBy(stage, bindings));
}

/** Each of these inputs takes the place of one inter-stage variable. */
const COSTLY = /front_facing|sample_|primitive_index/;
const INDICES = /vertex_index|instance_index/;

function countInputs({ attributes }: Module, kind: RegExp): number {
  return [...attributes].filter(([{ mode }, text]) => mode !== 'out' && kind.test(text)).length;
}

function interStageVariables(modules: readonly Module[]): number {
  const locations = [...modules[0].varyings.values()].map((slot) => slot.location);
  // WebGPU's own clip distances take the highest locations, four to each.
  const clipping = sumOf([...modules[0].attributes], ([{ type }, text]) =>
    text === '@builtin(clip_distances)' ? Math.ceil(type.components / 4) : 0,
  );
  return Math.max(
    highestOf(locations, (location) => location + 1) + clipping,
    locations.length + highestOf(modules, (module) => countInputs(module, COSTLY)),
  );
}

/** Lists the limits that a program needs above the defaults of WebGPU section 3.6.2. */
export function requireLimits(modules: readonly Module[]): void {
  const { program, layout } = modules[0].context;
  const isCore = modules[0].options.featureLevel !== 'compatibility';
  const all = [...layout.buffers, ...layout.textures, ...layout.samplers];
  const uniforms = layout.buffers.filter(({ kind }) => kind === 'uniform');
  const storage = layout.buffers.filter(({ kind }) => kind !== 'uniform');
  const images = layout.textures.filter(({ kind }) => kind === 'storage-image');
  const sampled = layout.textures.filter(({ kind }) => kind !== 'storage-image');
  const [x, y, z] = layout.workgroupSize ?? [1, 1, 1];
  const rows: [name: string, standard: number, needed: number][] = [
    ['maxBindGroups', 4, highestOf(all, ({ group }) => group + 1)],
    ['maxBindingsPerBindGroup', 1000, highestOf(all, ({ binding }) => binding + 1)],
    ['maxSampledTexturesPerShaderStage', 16, mostInOneStage(program, sampled)],
    ['maxSamplersPerShaderStage', 16, mostInOneStage(program, layout.samplers)],
    ['maxStorageBuffersPerShaderStage', 8, mostInOneStage(program, storage)],
    ['maxStorageTexturesPerShaderStage', 4, mostInOneStage(program, images)],
    ['maxUniformBuffersPerShaderStage', 12, mostInOneStage(program, uniforms)],
    ['maxUniformBufferBindingSize', isCore ? 65536 : 16384, highestOf(uniforms, ({ size }) => size)],
    ['maxStorageBufferBindingSize', 134217728, highestOf(storage, ({ size }) => size)],
    ['maxBufferSize', 268435456, highestOf(layout.buffers, ({ size }) => size)],
    ['maxVertexAttributes', 16, endOfSlots(layout.attributes)],
    ['maxInterStageShaderVariables', isCore ? 16 : 15, interStageVariables(modules)],
    ['maxColorAttachments', isCore ? 8 : 4, endOfSlots(layout.outputs)],
    ['maxComputeWorkgroupStorageSize', 16384, modules[0].sharedMemorySize],
    ['maxComputeInvocationsPerWorkgroup', isCore ? 256 : 128, x * y * z],
    ['maxComputeWorkgroupSizeX', isCore ? 256 : 128, x],
    ['maxComputeWorkgroupSizeY', isCore ? 256 : 128, y],
    ['maxComputeWorkgroupSizeZ', 64, z],
  ];
  if (!isCore) {
    rows.push(
      ['maxStorageBuffersInVertexStage', 0, usedBy('vertex', storage)],
      ['maxStorageBuffersInFragmentStage', 4, usedBy('fragment', storage)],
      ['maxStorageTexturesInVertexStage', 0, usedBy('vertex', images)],
      ['maxStorageTexturesInFragmentStage', 4, usedBy('fragment', images)],
      // Here a texture takes a sampler's unit even if it is only fetched from, and an index takes an attribute.
      ['maxSamplersPerShaderStage', 16, mostInOneStage(program, sampled)],
      [
        'maxVertexAttributes',
        16,
        sumOf(layout.attributes, (slot) => slot.locationCount) + countInputs(modules[0], INDICES),
      ],
    );
  }
  for (const [name, standard, needed] of rows)
    if (needed > (layout.requiredLimits[name] ?? standard)) layout.requiredLimits[name] = needed;
}
