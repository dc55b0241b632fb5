/** Draws the emitted WGSL. All that it knows of the program is the `layout` that came with that. */
import {
  bindGroupEntries,
  bindGroupLayoutDescriptors,
  type Layout,
  UniformWriter,
  vertexBufferLayout,
} from '@tepui/gpu-backend/webgpu';
import type { Inputs } from '../inputs/inputs';
import { shapeOf } from '../inputs/shape';
import { TEXTURE_SIZE, type Texture } from '../inputs/textures';
import type { Cleanup, Draw, Renderer } from './renderer';
import { COLOR_FORMAT, DEPTH_FORMAT, SAMPLE_COUNT, WebGpuTarget } from './webgpu-target';

function createBuffer(device: GPUDevice, usage: number, data: ArrayBuffer, cleanup: Cleanup): GPUBuffer {
  const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
  cleanup.push(() => buffer.destroy());
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

function createTexture(device: GPUDevice, { dimension, layers }: Texture, cleanup: Cleanup): GPUTextureView {
  const texture = device.createTexture({
    size: [TEXTURE_SIZE, TEXTURE_SIZE, layers.length],
    dimension: dimension === '3d' ? '3d' : '2d',
    format: 'rgba8unorm',
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  cleanup.push(() => texture.destroy());
  for (const [layer, pixels] of layers.entries())
    device.queue.writeTexture({ texture, origin: [0, 0, layer] }, pixels, { bytesPerRow: 4 * TEXTURE_SIZE }, [
      TEXTURE_SIZE,
      TEXTURE_SIZE,
    ]);
  return texture.createView({ dimension });
}

function byName<Binding extends { name: string }, T>(
  bindings: readonly Binding[],
  create: (binding: Binding) => T,
): Record<string, T> {
  return Object.fromEntries(bindings.map((binding) => [binding.name, create(binding)]));
}

function bindResources(device: GPUDevice, layout: Layout, inputs: Inputs, cleanup: Cleanup) {
  const writers = byName(layout.buffers, (buffer) => new UniformWriter(buffer));
  const wrap = 'repeat';
  const resources = {
    buffers: byName(layout.buffers, ({ name, kind }) => ({
      buffer: createBuffer(
        device,
        kind === 'uniform' ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE,
        writers[name].data,
        cleanup,
      ),
    })),
    textures: byName(layout.textures, ({ name, type }) => createTexture(device, inputs.textureOf(name, type), cleanup)),
    samplers: byName(layout.samplers, () =>
      device.createSampler({
        minFilter: 'linear',
        magFilter: 'linear',
        addressModeU: wrap,
        addressModeV: wrap,
        addressModeW: wrap,
      }),
    ),
  };
  const groupLayouts = bindGroupLayoutDescriptors(layout).map((group) => device.createBindGroupLayout(group));
  return {
    groupLayouts,
    groups: groupLayouts.map((group, i) =>
      device.createBindGroup({ layout: group, entries: bindGroupEntries(layout, resources, i) }),
    ),
    blocks: layout.buffers.map(({ name }) => ({ writer: writers[name], ...resources.buffers[name] })),
  };
}

/** Each attribute has a buffer of its own, of four scalars a vertex, which all the columns of a matrix read. */
function bindAttributes(device: GPUDevice, layout: Layout, inputs: Inputs, cleanup: Cleanup) {
  return layout.attributes.map(({ name, type }) => {
    const data = inputs.attributeData(name, shapeOf(type)?.scalar ?? 'float');
    const description = vertexBufferLayout(layout, [name], { arrayStride: 16 });
    for (const column of description.attributes) column.offset = 0;
    return { description, buffer: createBuffer(device, GPUBufferUsage.VERTEX, data.buffer, cleanup) };
  });
}

export async function startWebGpu(canvas: HTMLCanvasElement, onLost: () => void): Promise<Renderer> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error('This browser has no WebGPU, so the WGSL is not drawn. Everything else works.');
  // The names came from the adapter, so each is a feature's.
  const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] });
  void device.lost.then(onLost);
  let target: WebGpuTarget | undefined;

  async function prepare(inputs: Inputs, cleanup: Cleanup): Promise<Draw> {
    if (!inputs.build.artifacts.wgsl) throw new Error('There is no WGSL to draw. See the problems.');
    const { code, layout } = inputs.build.artifacts.wgsl;
    const { groupLayouts, groups, blocks } = bindResources(device, layout, inputs, cleanup);
    const attributes = bindAttributes(device, layout, inputs, cleanup);
    const { indices } = inputs.geometry;
    const indexBuffer = createBuffer(device, GPUBufferUsage.INDEX, indices.buffer, cleanup);
    // Only what the shader gives can be written, and never alpha, since the picture is opaque as WebGL's is.
    const channels =
      shapeOf(layout.outputs.find(({ location }) => location === 0)?.type.replace(/\[.*/, '') ?? '')?.rows ?? 0;
    const module = device.createShaderModule({ code });
    const pipeline = await device.createRenderPipelineAsync({
      layout: device.createPipelineLayout({ bindGroupLayouts: groupLayouts }),
      vertex: {
        module,
        buffers: attributes.map(({ description }) => description),
      },
      fragment: {
        module,
        targets: [{ format: COLOR_FORMAT, writeMask: (1 << Math.min(channels, 3)) - 1 }],
      },
      primitive: { frontFace: layout.frontFace },
      depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: true, depthCompare: 'less-equal' },
      multisample: { count: SAMPLE_COUNT },
    });
    return async (values) => {
      for (const { writer, buffer } of blocks) {
        for (const [{ name }, numbers] of values) writer.set(name, numbers);
        writer.set('gl_TargetHeight', canvas.height);
        device.queue.writeBuffer(buffer, 0, writer.data);
      }
      if (target?.width !== canvas.width || target.height !== canvas.height) {
        target?.destroy();
        target = new WebGpuTarget(device, canvas.width, canvas.height);
      }
      const image = await target.render((pass) => {
        pass.setPipeline(pipeline);
        for (const [i, group] of groups.entries()) pass.setBindGroup(i, group);
        for (const [i, { buffer }] of attributes.entries()) pass.setVertexBuffer(i, buffer);
        pass.setIndexBuffer(indexBuffer, 'uint16');
        pass.drawIndexed(indices.length);
      });
      canvas.getContext('2d')?.putImageData(image, 0, 0);
    };
  }

  // WebGPU reports a fault first where it lies, and then in all that is built on it. The first is the one to show.
  return async (inputs, cleanup) => {
    device.pushErrorScope('validation');
    return prepare(inputs, cleanup).finally(async () => {
      const fault = await device.popErrorScope();
      if (fault) throw new Error(`WebGPU refused it: ${fault.message}`);
    });
  };
}
