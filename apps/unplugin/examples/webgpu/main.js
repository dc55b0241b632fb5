import program from './rings.frag?target=wgsl';

const device = await (await navigator.gpu.requestAdapter()).requestDevice();
const context = document.querySelector('canvas').getContext('webgpu');
const format = navigator.gpu.getPreferredCanvasFormat();
context.configure({ device, format });

const { stages, layout } = program;
const pipeline = device.createRenderPipeline({
  layout: 'auto',
  vertex: { module: device.createShaderModule({ code: stages.vertex.code }) },
  fragment: { module: device.createShaderModule({ code: stages.fragment.code }), targets: [{ format }] },
});

// The shader's loose uniforms have become one buffer, which `layout` describes.
const { group, binding, size, members } = layout.buffers.find(({ origin }) => origin === 'loose');
const buffer = device.createBuffer({ size, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST });
const { offset } = members.find(({ name }) => name === 'frequency');
device.queue.writeBuffer(buffer, offset, new Float32Array([4 * Math.PI]));
const entries = [{ binding, resource: { buffer } }];

const encoder = device.createCommandEncoder();
const view = context.getCurrentTexture().createView();
const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
pass.setPipeline(pipeline);
pass.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }));
pass.draw(3);
pass.end();
device.queue.submit([encoder.finish()]);
