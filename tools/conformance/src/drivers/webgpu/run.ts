import type { Binding, Layout } from '@tepui/gpu-backend';
import { blockData, recordBlock } from '../../job/buffer-data';
import { emptyOutput, type Job, type Output } from '../../job/job';
import { samplingOf, textureData } from '../../job/texture-data';
import { deviceWith } from './device';
import { draw } from './draw';
import {
  createBindGroupLayouts,
  createComputePipeline,
  createRenderPipeline,
  hostNeeds,
  type WgslProgram,
} from './pipeline';
import { Resources } from './resources';

function createBindGroups(
  resources: Resources,
  layout: Layout,
  groupLayouts: readonly GPUBindGroupLayout[],
  job: Job,
  output: Output,
): GPUBindGroup[] {
  const entries: GPUBindGroupEntry[][] = groupLayouts.map(() => []);
  const bind = ({ group, binding }: Binding, resource: GPUBindingResource): number =>
    entries[group].push({ binding, resource });
  for (const block of layout.buffers) {
    const buffer = resources.buffer(
      blockData(block, job),
      block.kind === 'uniform' ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE,
    );
    bind(block, { buffer });
    if (block.kind !== 'uniform') resources.readBuffer(buffer, (bytes) => recordBlock(output, block, bytes));
  }
  for (const binding of layout.textures) {
    const { name, kind, dimension } = binding;
    const data = textureData(name, binding, job);
    const texture = resources.texture(binding, data);
    if (dimension === '1d-array' || dimension === 'buffer') throw new Error(`WebGPU has no ${dimension} textures`);
    bind(binding, texture.createView({ dimension }));
    if (kind === 'storage-image')
      resources.readTexture(texture, data.format, (values) => Object.assign(output.images, { [name]: values }));
  }
  for (const binding of layout.samplers)
    bind(binding, resources.sampler(samplingOf(binding.name, job), binding.comparison));
  return groupLayouts.map((groupLayout, group) =>
    resources.device.createBindGroup({ layout: groupLayout, entries: entries[group] }),
  );
}

function record(resources: Resources, program: WgslProgram, jobs: readonly Job[]): Output[] {
  const { device, encoder } = resources;
  const bindGroupLayouts = createBindGroupLayouts(device, program.layout);
  const layout = device.createPipelineLayout({ bindGroupLayouts });
  let compute: GPUComputePipeline | undefined;
  let render: GPURenderPipeline | undefined;
  return jobs.map((job) => {
    const output = emptyOutput();
    const groups = createBindGroups(resources, program.layout, bindGroupLayouts, job, output);
    if (job.dispatch) {
      compute ??= createComputePipeline(device, program, job, layout);
      const pass = encoder.beginComputePass();
      pass.setPipeline(compute);
      for (const [index, group] of groups.entries()) pass.setBindGroup(index, group);
      pass.dispatchWorkgroups(...job.dispatch);
      pass.end();
    } else {
      render ??= createRenderPipeline(device, program, job, layout);
      draw(resources, render, groups, program.layout, job, output);
    }
    return output;
  });
}

/** Runs jobs that differ only in their data, through one pipeline. */
export async function runOnDawn(program: WgslProgram, jobs: readonly Job[]): Promise<Output[]> {
  const { requiredFeatures, requiredLimits } = program.layout;
  const host = hostNeeds(jobs[0]);
  const device = await deviceWith([...requiredFeatures, ...host.features], { ...host.limits, ...requiredLimits });
  const resources = new Resources(device);
  device.pushErrorScope('validation');
  device.pushErrorScope('internal');
  let outputs: Output[];
  let errors: (GPUError | null)[];
  try {
    outputs = record(resources, program, jobs);
    await resources.submit();
  } finally {
    errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
    resources.destroy();
  }
  for (const error of errors) if (error) throw new Error(`Dawn: ${error.message}`);
  return outputs;
}
