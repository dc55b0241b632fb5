import { bindGroupEntries, bindGroupLayoutDescriptors } from '@tepui/gpu-backend/webgpu';
import { deviceWith } from '../drivers/webgpu/device';
import { createComputePipeline } from '../drivers/webgpu/pipeline';
import { Resources } from '../drivers/webgpu/resources';
import { allBuffers, type Buffers, bufferNames, bytesOf, type Dispatch, type Kernel, workgroupsOf } from './dispatch';

function numericConstants({ constants = {} }: Dispatch): Record<string, number> {
  return Object.fromEntries(
    Object.entries(constants).map(([name, value]) => {
      if (typeof value !== 'number') throw new Error(`WebGPU takes the constant ${name} only as a number`);
      return [name, value];
    }),
  );
}

function record(resources: Resources, { code, layout }: Kernel<string>, dispatch: Dispatch): Buffers {
  const { device, encoder } = resources;
  const given = allBuffers(layout, dispatch);
  const after: Buffers = {};
  const buffers: Record<string, GPUBufferBinding> = {};
  for (const block of layout.buffers) {
    const [name] = bufferNames(block, dispatch);
    const bytes = bytesOf(
      (block.origin === 'push-constants' && dispatch.pushConstants) || (given.get(name) ?? new Uint8Array()),
    );
    const padded = new Uint8Array(4 * Math.ceil(Math.max(bytes.length, block.size) / 4));
    padded.set(bytes);
    const buffer = resources.buffer(padded, block.kind === 'uniform' ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE);
    buffers[block.name] = { buffer };
    if (block.origin !== 'block') continue;
    resources.readBuffer(buffer, (read) => Object.assign(after, { [name]: read.slice(0, bytes.length).buffer }));
  }
  const bindGroupLayouts = bindGroupLayoutDescriptors(layout).map((group) => device.createBindGroupLayout(group));
  const pipeline = createComputePipeline(
    device,
    { stages: { compute: { code } }, layout },
    { constants: numericConstants(dispatch) },
    device.createPipelineLayout({ bindGroupLayouts }),
  );
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  for (const [group, groupLayout] of bindGroupLayouts.entries()) {
    const entries = bindGroupEntries(layout, { buffers }, group);
    pass.setBindGroup(group, device.createBindGroup({ layout: groupLayout, entries }));
  }
  pass.dispatchWorkgroups(...workgroupsOf(dispatch));
  pass.end();
  return after;
}

/** Runs a compute shader on Dawn over lavapipe 26, with only what its layout lists. Call `closeDawn` after the last. */
export async function runWgslKernel(kernel: Kernel<string>, dispatch: Dispatch = {}): Promise<Buffers> {
  const { requiredFeatures, requiredLimits } = kernel.layout;
  const resources = new Resources(await deviceWith(requiredFeatures, requiredLimits, 'lavapipe26'));
  return resources.run(() => record(resources, kernel, dispatch));
}
