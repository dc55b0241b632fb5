import { bindGroupEntries, bindGroupLayoutDescriptors, type Layout } from '@tepui/gpu-backend/webgpu';
import { blockData, recordBlock } from '../../job/buffer-data';
import { emptyOutput, type Job, type Output } from '../../job/job';
import { samplingOf, textureData } from '../../job/texture-data';
import { deviceWith } from './device';
import { draw } from './draw';
import { createComputePipeline, createRenderPipeline, hostNeeds, type WgslProgram } from './pipeline';
import { Resources, samplerDescriptor } from './resources';

function byName<Item extends { name: string }, Made>(
  items: readonly Item[],
  make: (item: Item) => Made,
): Record<string, Made> {
  return Object.fromEntries(items.map((item) => [item.name, make(item)]));
}

function createBindGroups(
  resources: Resources,
  layout: Layout,
  groupLayouts: readonly GPUBindGroupLayout[],
  job: Job,
  output: Output,
): GPUBindGroup[] {
  const buffers = byName(layout.buffers, (block) => {
    const usage = block.kind === 'uniform' ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE;
    const buffer = resources.buffer(blockData(block, job), usage);
    if (block.kind !== 'uniform') resources.readBuffer(buffer, (bytes) => recordBlock(output, block, bytes));
    return { buffer };
  });
  const textures = byName(layout.textures, (binding) => {
    const { name, kind, dimension } = binding;
    const data = textureData(name, binding, job);
    const texture = resources.texture(binding, data);
    if (dimension === '1d-array' || dimension === 'buffer') throw new Error(`WebGPU has no ${dimension} textures`);
    if (kind === 'storage-image')
      resources.readTexture(texture, data.format, (values) => Object.assign(output.images, { [name]: values }));
    return texture;
  });
  const sampled = layout.samplers.flatMap(({ name, elements = [name], comparison }) =>
    elements.map((element) => ({ name: element, comparison })),
  );
  const samplers = byName(sampled, ({ name, comparison }) => resources.sampler(samplingOf(name, job), comparison));
  const samplerDescriptors = byName(layout.textures, ({ name }) => samplerDescriptor(samplingOf(name, job)));
  return groupLayouts.map((groupLayout, group) => {
    const entries = bindGroupEntries(layout, { buffers, textures, samplers, samplerDescriptors }, group);
    return resources.device.createBindGroup({ layout: groupLayout, entries });
  });
}

function recordByHand(resources: Resources, program: WgslProgram, jobs: readonly Job[]): Output[] {
  const { device, encoder } = resources;
  const bindGroupLayouts = bindGroupLayoutDescriptors(program.layout).map((group) =>
    device.createBindGroupLayout(group),
  );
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
export async function runOnDawn(program: WgslProgram, jobs: readonly Job[], record = recordByHand): Promise<Output[]> {
  const { requiredFeatures, requiredLimits } = program.layout;
  const host = hostNeeds(jobs[0]);
  const device = await deviceWith(
    [...requiredFeatures, ...host.features],
    { ...host.limits, ...requiredLimits },
    requiredFeatures.includes('shader-f16') ? 'lavapipe26' : undefined,
  );
  const resources = new Resources(device);
  return resources.run(() => record(resources, program, jobs));
}
