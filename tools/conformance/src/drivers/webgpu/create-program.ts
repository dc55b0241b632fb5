/** Runs jobs as a user of `createProgram` would: by GL's names, with nothing taken from `layout` but the names. */
import type { BufferBinding } from '@tepui/gpu-backend';
import { createProgram, type DrawCall, type DrawMode } from '@tepui/gpu-backend/webgpu';
import { blockData, recordBlock } from '../../job/buffer-data';
import { FORMATS } from '../../job/formats';
import { drawState, emptyOutput, type Job, type Output } from '../../job/job';
import { numericShape } from '../../job/numeric-type';
import { samplingOf, textureData } from '../../job/texture-data';
import { vertexStreams } from '../../job/vertex-data';
import { inRenderPass } from './draw';
import type { WgslProgram } from './pipeline';
import { type Resources, samplerDescriptor } from './resources';

/** A job leaves out the uniforms that are zero, which a call may not. */
function uniformsOf({ members }: BufferBinding, job: Job): DrawCall['uniforms'] {
  const zeros = members.flatMap(({ name, type, initializer }) => {
    const { rows, columns } = numericShape(type);
    return initializer ? [] : [[name, Array(rows * columns).fill(0)]];
  });
  return { ...Object.fromEntries(zeros), ...job.uniforms };
}

function attributesOf(resources: Resources, { layout }: WgslProgram, job: Job): DrawCall['attributes'] {
  const entries = vertexStreams(layout.attributes, job).flatMap(({ bytes, stride, perInstance, locations }) => {
    const buffer = resources.buffer(bytes, GPUBufferUsage.VERTEX);
    return layout.attributes.flatMap(({ name, location }) => {
      const found = locations.find((each) => each.location === location);
      if (!found) return [];
      const format = `${found.scalar === 'int' ? 'sint' : found.scalar}32x4`;
      return [[name, { buffer, format, stride, offset: found.offset, divisor: Number(perInstance) }]];
    });
  });
  return Object.fromEntries(entries);
}

function callFor(resources: Resources, program: WgslProgram, job: Job, output: Output): DrawCall {
  const { layout } = program;
  const { topology, vertexCount, instanceCount, size, targets } = drawState(job);
  const loose = layout.buffers.find(({ origin }) => origin === 'loose');
  const blocks = layout.buffers.flatMap((block): [string, GPUBuffer | Uint8Array][] => {
    if (block === loose) return [];
    if (block.kind === 'uniform') return [[block.name, blockData(block, job)]];
    const buffer = resources.buffer(blockData(block, job), GPUBufferUsage.STORAGE);
    resources.readBuffer(buffer, (bytes) => recordBlock(output, block, bytes));
    return [[block.name, buffer]];
  });
  const textures = layout.textures.map((binding) => {
    const texture = resources.texture(binding, textureData(binding.name, binding, job));
    return [binding.name, { texture, sampler: samplerDescriptor(samplingOf(binding.name, job)) }];
  });
  return {
    // `draw` refuses the topologies of geometry and tessellation shaders.
    mode: topology as DrawMode,
    count: vertexCount,
    instances: instanceCount,
    target: {
      width: size[0],
      height: size[1],
      formats: targets.map((format) => FORMATS[format].webgpu),
      depthFormat: job.depth ? FORMATS.depth32f.webgpu : undefined,
    },
    attributes: attributesOf(resources, program, job),
    uniforms: loose && uniformsOf(loose, job),
    blocks: Object.fromEntries(blocks),
    textures: Object.fromEntries(textures),
    state: { cullMode: job.cullBack ? 'back' : 'none', depthCompare: 'less' },
  };
}

export function recordWithCreateProgram(resources: Resources, program: WgslProgram, jobs: readonly Job[]): Output[] {
  const drawer = resources.own(createProgram(resources.device, program));
  return jobs.map((job) => {
    const output = emptyOutput();
    const call = callFor(resources, program, job, output);
    inRenderPass(resources, job, Boolean(job.depth), output, (pass) => drawer.draw(pass, call));
    return output;
  });
}
