import {
  bindGroupEntries,
  bindGroupLayoutDescriptors,
  UniformWriter,
  vertexBufferLayout,
} from '@tepui/gpu-backend/webgpu';

export function createDrawCall(device, { stages, layout }, { format, textures, samplers }) {
  const stage = (name) => ({ module: device.createShaderModule({ code: stages[name].code }) });
  const groupLayout = device.createBindGroupLayout(bindGroupLayoutDescriptors(layout)[0]);
  const pipeline = device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [groupLayout] }),
    vertex: { ...stage('vertex'), buffers: [vertexBufferLayout(layout, ['position', 'normal', 'uv'])] },
    fragment: { ...stage('fragment'), targets: [{ format }] },
    primitive: { frontFace: layout.frontFace, cullMode: 'back' },
    depthStencil: { format: 'depth24plus', depthWriteEnabled: true, depthCompare: 'less' },
  });
  const writer = new UniformWriter(layout.buffers.find(({ origin }) => origin === 'loose'));
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: writer.data.byteLength, usage });
  const entries = bindGroupEntries(layout, { buffers: { Uniforms: { buffer } }, textures, samplers });
  const bindGroup = device.createBindGroup({ layout: groupLayout, entries });

  return (pass, vertexBuffer, vertexCount, uniforms) => {
    for (const [name, value] of Object.entries(uniforms)) writer.set(name, value);
    device.queue.writeBuffer(buffer, 0, writer.data);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bindGroup);
    pass.setVertexBuffer(0, vertexBuffer);
    pass.draw(vertexCount);
  };
}
