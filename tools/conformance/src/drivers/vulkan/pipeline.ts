import type { Layout } from '@tepui/gpu-backend';
import { FORMATS } from '../../job/formats';
import { drawState, frontFaceOf, type Job, named, type Topology } from '../../job/job';
import { numericShape, scalarSize, writeScalar } from '../../job/numeric-type';
import { vertexStreams } from '../../job/vertex-data';
import { type EmittedProgram, stagesOf, writesTarget } from '../emitted-program';
import { type Handle, struct, vkHandle } from './api';
import { stageFlags } from './descriptors';
import { GENERAL_LAYOUT, type Image } from './images';
import type { Submission } from './submission';

export type SpirvProgram = EmittedProgram<Uint32Array>;

const TOPOLOGIES: Record<Topology, number> = {
  points: 0,
  lines: 1,
  'line-strip': 2,
  triangles: 3,
  'triangle-strip': 4,
  'lines-adjacency': 6,
  'triangles-adjacency': 8,
  patches: 10,
};
const UNUSED_ATTACHMENT = 0xffffffff;
const [LOAD, CLEAR] = [0, 1];
const CULL_BACK = 2;
const LESS = 1;

function specialization(layout: Layout, job: Job): object | null {
  const given = layout.specializationConstants.filter(({ name }) => named(job.constants, name) !== undefined);
  if (given.length === 0) return null;
  const pData = new Uint8Array(8 * given.length);
  const pMapEntries = given.map(({ name, type, id }, i) => {
    const { scalar } = numericShape(type);
    writeScalar(new DataView(pData.buffer), 8 * i, scalar, named(job.constants, name) ?? 0);
    return { constantID: id, offset: 8 * i, size: scalarSize(scalar) };
  });
  return { mapEntryCount: given.length, pMapEntries, dataSize: pData.length, pData };
}

export function shaderStages(submission: Submission, program: SpirvProgram, job: Job): object[] {
  return stagesOf(program).map(([stage, code]) =>
    struct('Stage', {
      stage: stageFlags([stage]),
      module: submission.create('ShaderModule', { codeSize: code.byteLength, pCode: code }),
      pName: program.layout.entryPoints[stage],
      pSpecializationInfo: specialization(program.layout, job),
    }),
  );
}

export function createComputePipeline(submission: Submission, program: SpirvProgram, job: Job, layout: Handle): Handle {
  const description = struct('ComputePipelines', { stage: shaderStages(submission, program, job)[0], layout });
  return submission.own('Pipeline', vkHandle('CreateComputePipelines', submission.device, null, 1, description, null));
}

/** One subpass. `attachments` holds the targets, which are cleared, and the images of `inputs`. */
export function createRenderPass(
  submission: Submission,
  attachments: readonly Image[],
  inputs: ReadonlyMap<number, Image>,
): Handle {
  const reference = (image?: Image): object => ({
    attachment: image ? attachments.indexOf(image) : UNUSED_ATTACHMENT,
    layout: GENERAL_LAYOUT,
  });
  const pInputs = Array.from({ length: Math.max(-1, ...inputs.keys()) + 1 }, (_, index) =>
    reference(inputs.get(index)),
  );
  const pColors = attachments.filter(({ kind }) => kind === 'color').map(reference);
  const pDepth = reference(attachments.find(({ kind }) => kind === 'depth'));
  return submission.create('RenderPass', {
    attachmentCount: attachments.length,
    pAttachments: attachments.map(({ format, samples, kind }) => ({
      format: FORMATS[format].vulkan,
      samples,
      loadOp: kind === 'input-attachment' ? LOAD : CLEAR,
      initialLayout: GENERAL_LAYOUT,
      finalLayout: GENERAL_LAYOUT,
    })),
    subpassCount: 1,
    pSubpasses: { inputCount: pInputs.length, pInputs, colorCount: pColors.length, pColors, pDepth },
  });
}

function vertexInput(layout: Layout, job: Job): object {
  const streams = vertexStreams(layout.attributes, job);
  const pAttributes = streams.flatMap(({ locations }, binding) =>
    locations.map(({ location, offset, scalar }) => {
      const format = FORMATS[scalar === 'float' ? 'rgba32f' : scalar === 'int' ? 'rgba32i' : 'rgba32ui'].vulkan;
      return { location, binding, offset, format };
    }),
  );
  const pBindings = streams.map(({ stride, perInstance }, binding) => ({
    binding,
    stride,
    inputRate: Number(perInstance),
  }));
  return struct('VertexInput', {
    bindingCount: pBindings.length,
    pBindings,
    attributeCount: pAttributes.length,
    pAttributes,
  });
}

export function createGraphicsPipeline(
  submission: Submission,
  program: SpirvProgram,
  job: Job,
  layout: Handle,
  renderPass: Handle,
): Handle {
  const { topology, patchSize, size, targets } = drawState(job);
  const [width, height] = size;
  const pStages = shaderStages(submission, program, job);
  const depth = Number(job.depth === true);
  const description = struct('GraphicsPipelines', {
    stageCount: pStages.length,
    pStages,
    pVertexInput: vertexInput(program.layout, job),
    pInputAssembly: struct('InputAssembly', { topology: TOPOLOGIES[topology] }),
    pTessellation: struct('Tessellation', { patchControlPoints: patchSize }),
    pViewports: struct('Viewports', {
      viewportCount: 1,
      pViewports: { width, height, maxDepth: 1 },
      scissorCount: 1,
      pScissors: { width, height },
    }),
    pRasterization: struct('Rasterization', {
      cullMode: job.cullBack ? CULL_BACK : 0,
      frontFace: Number(frontFaceOf(program.layout, job) === 'cw'),
      lineWidth: 1,
    }),
    pMultisample: struct('Multisample', { rasterizationSamples: 1 }),
    pDepthStencil: struct('DepthStencil', { depthTestEnable: depth, depthWriteEnable: depth, depthCompareOp: LESS }),
    pColorBlend: struct('ColorBlend', {
      attachmentCount: targets.length,
      pAttachments: targets.map((_, location) => ({
        colorWriteMask: writesTarget(program.layout, location) ? 0xf : 0,
      })),
    }),
    layout,
    renderPass,
  });
  return submission.own('Pipeline', vkHandle('CreateGraphicsPipelines', submission.device, null, 1, description, null));
}
