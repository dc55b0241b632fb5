import type { Layout } from '@tepui/gpu-backend';
import { drawState, type Job, type Output } from '../../job/job';
import { vertexStreams } from '../../job/vertex-data';
import type { Resources } from './resources';

/** Clears a job's targets, lets `record` draw to them, and reads them back. */
export function inRenderPass(
  resources: Resources,
  job: Job,
  hasDepth: boolean,
  output: Output,
  record: (pass: GPURenderPassEncoder) => void,
): void {
  const { size, targets } = drawState(job);
  const colors = targets.map((format) => resources.target(format, size));
  const depth = hasDepth ? resources.target('depth32f', size) : undefined;
  const pass = resources.encoder.beginRenderPass({
    colorAttachments: colors.map((color) => ({ view: color.createView(), loadOp: 'clear', storeOp: 'store' })),
    depthStencilAttachment: depth && {
      view: depth.createView(),
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'store',
    },
  });
  record(pass);
  pass.end();
  for (const [i, color] of colors.entries())
    resources.readTexture(color, targets[i], (values) => output.targets.push(values));
  if (depth && job.depth)
    resources.readTexture(depth, 'depth32f', (values) => Object.assign(output, { depth: values }));
}

export function draw(
  resources: Resources,
  pipeline: GPURenderPipeline,
  groups: readonly GPUBindGroup[],
  layout: Layout,
  job: Job,
  output: Output,
): void {
  const { vertexCount, instanceCount } = drawState(job);
  inRenderPass(resources, job, job.depth || layout.writesDepth, output, (pass) => {
    pass.setPipeline(pipeline);
    for (const [index, group] of groups.entries()) pass.setBindGroup(index, group);
    for (const [slot, { bytes }] of vertexStreams(layout.attributes, job).entries())
      pass.setVertexBuffer(slot, resources.buffer(bytes, GPUBufferUsage.VERTEX));
    pass.draw(vertexCount, instanceCount);
  });
}
