import type { Stage } from '@tepui/compiler';
import { FORMATS } from '../../job/formats';
import { drawState, frontFaceOf, type Job, named, type Topology } from '../../job/job';
import { vertexStreams } from '../../job/vertex-data';
import { type EmittedProgram, writesTarget } from '../emitted-program';

export type WgslProgram = EmittedProgram<string>;

const TOPOLOGIES: Partial<Record<Topology, GPUPrimitiveTopology>> = {
  points: 'point-list',
  lines: 'line-list',
  'line-strip': 'line-strip',
  triangles: 'triangle-list',
  'triangle-strip': 'triangle-strip',
};

/** What the formats that a job chose need of the device. No layout can know these. */
export function hostNeeds(job: Job): { features: string[]; limits: Record<string, number> } {
  const filtersFloats = Object.values(job.textures ?? {}).some(({ format }) => format?.endsWith('32f'));
  const limits: Record<string, number> =
    drawState(job).targets.length > 2 ? { maxColorAttachmentBytesPerSample: 128 } : {};
  return { features: filtersFloats ? ['float32-filterable'] : [], limits };
}

function programmableStage(
  device: GPUDevice,
  { stages, layout }: WgslProgram,
  stage: Stage,
  job: Job,
): GPUProgrammableStage {
  const code = stages[stage]?.code;
  if (code === undefined) throw new Error(`the program has no ${stage} stage`);
  // WebGPU refuses a constant that the module does not declare.
  const constants = layout.specializationConstants.flatMap(({ name, id }) => {
    const value = named(job.constants, name);
    return value !== undefined && code.includes(`@id(${id})`) ? [[id, value]] : [];
  });
  return {
    module: device.createShaderModule({ code }),
    entryPoint: layout.entryPoints[stage],
    constants: Object.fromEntries(constants),
  };
}

export function createComputePipeline(
  device: GPUDevice,
  program: WgslProgram,
  job: Job,
  layout: GPUPipelineLayout,
): GPUComputePipeline {
  return device.createComputePipeline({ layout, compute: programmableStage(device, program, 'compute', job) });
}

export function createRenderPipeline(
  device: GPUDevice,
  program: WgslProgram,
  job: Job,
  layout: GPUPipelineLayout,
): GPURenderPipeline {
  const state = drawState(job);
  const topology = TOPOLOGIES[state.topology];
  if (!topology) throw new Error(`WebGPU cannot draw ${state.topology}`);
  const buffers = vertexStreams(program.layout.attributes, job).map(
    ({ stride, perInstance, locations }): GPUVertexBufferLayout => ({
      arrayStride: stride,
      stepMode: perInstance ? 'instance' : 'vertex',
      attributes: locations.map(({ location, offset, scalar }) => ({
        shaderLocation: location,
        offset,
        format: scalar === 'float' ? 'float32x4' : scalar === 'int' ? 'sint32x4' : 'uint32x4',
      })),
    }),
  );
  const targets = state.targets.map((format, location) => ({
    format: FORMATS[format].webgpu,
    writeMask: writesTarget(program.layout, location) ? GPUColorWrite.ALL : 0,
  }));
  return device.createRenderPipeline({
    layout,
    vertex: { ...programmableStage(device, program, 'vertex', job), buffers },
    fragment: { ...programmableStage(device, program, 'fragment', job), targets },
    primitive: { topology, frontFace: frontFaceOf(program.layout, job), cullMode: job.cullBack ? 'back' : 'none' },
    depthStencil:
      job.depth || program.layout.writesDepth
        ? { format: FORMATS.depth32f.webgpu, depthWriteEnabled: true, depthCompare: job.depth ? 'less' : 'always' }
        : undefined,
  });
}
