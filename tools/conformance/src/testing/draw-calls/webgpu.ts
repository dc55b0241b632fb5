import { createProgram, type Drawer, type WgslProgram } from '@tepui/gpu-backend/webgpu';
import { HEIGHT, INDEX_ARRAYS, indexBytes, type Outcome, type Scene, type SceneCall, WIDTH } from './scene';

let device: GPUDevice;
/** Scenes with one program share its drawer, so that its caches and its memory are used again. */
const drawers = new Map<string, Drawer>();

const mapValues = (record = {}, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

function createBuffer(bytes: Uint8Array, { usages = ['VERTEX', 'INDEX', 'STORAGE'] }: Scene): GPUBuffer {
  const usage = ['COPY_SRC', 'COPY_DST', ...usages].reduce((all, name) => all | GPUBufferUsage[name], 0);
  const buffer = device.createBuffer({ size: bytes.length, usage });
  device.queue.writeBuffer(buffer, 0, bytes);
  return buffer;
}

function createTexture({ format, texels, sampler }: SceneCall['textures'][string]) {
  const side = Math.sqrt(texels.length / 4);
  const data = format === 'rgba8unorm' ? new Uint8Array(texels) : new Float32Array(texels);
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ format, size: [side, side], usage });
  device.queue.writeTexture({ texture }, data, { bytesPerRow: data.byteLength / side }, [side, side]);
  return sampler ? { texture, sampler } : texture;
}

function realize(scene: Scene, call: SceneCall, buffers: GPUBuffer[]) {
  const { indices } = call;
  const withBuffer = (given) => (Array.isArray(given) ? given : { ...given, buffer: buffers[given.buffer] });
  const depthFormat = scene.colorOnly ? undefined : 'depth24plus-stencil8';
  return {
    ...call,
    target: { width: WIDTH, height: HEIGHT, formats: ['rgba8unorm'], depthFormat, canvas: scene.canvas },
    indices:
      indices?.offset === undefined
        ? indices && new INDEX_ARRAYS[indices.format](indices.values)
        : { buffer: createBuffer(indexBytes(indices), scene), format: indices.format, offset: indices.offset },
    attributes: mapValues(call.attributes, withBuffer),
    blocks: mapValues(call.blocks, (values) => new Float32Array(values)),
    textures: mapValues(call.textures, createTexture),
    feedback: call.feedback?.map(withBuffer),
  };
}

function beginPass(encoder: GPUCommandEncoder, color: GPUTexture, { colorOnly }: Scene): GPURenderPassEncoder {
  const depth = { format: 'depth24plus-stencil8', size: [WIDTH, HEIGHT], usage: GPUTextureUsage.RENDER_ATTACHMENT };
  const operations = { depthLoadOp: 'clear', depthStoreOp: 'store', stencilLoadOp: 'clear', stencilStoreOp: 'store' };
  return encoder.beginRenderPass({
    colorAttachments: [{ view: color.createView(), loadOp: 'clear', storeOp: 'store' }],
    depthStencilAttachment: colorOnly
      ? undefined
      : { view: device.createTexture(depth).createView(), depthClearValue: 1, ...operations },
  });
}

export async function drawWithWebGpu(scene: Scene, program: WgslProgram): Promise<Outcome> {
  device ??= await (await navigator.gpu.requestAdapter()).requestDevice();
  device.pushErrorScope('validation');
  const key = JSON.stringify(program);
  if (!drawers.has(key)) drawers.set(key, createProgram(device, program));
  const drawer = drawers.get(key);
  const buffers = (scene.buffers ?? []).map((bytes) => createBuffer(new Uint8Array(bytes), scene));
  const calls = scene.calls.map((call) => realize(scene, call, buffers));
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ format: 'rgba8unorm', size: [WIDTH, HEIGHT], usage });

  const encoder = device.createCommandEncoder();
  for (const call of calls) {
    if (call.feedback) drawer.capture(encoder, call);
    else if (!scene.unprepared) drawer.prepare(encoder, call);
  }
  const pass = beginPass(encoder, texture, scene);
  for (const call of calls) if (!call.feedback) drawer.draw(pass, call);
  pass.end();

  const captured = scene.transformFeedback ? buffers : [];
  const readbacks = [4 * WIDTH * HEIGHT, ...captured.map(({ size }) => size)].map((size) =>
    device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST }),
  );
  encoder.copyTextureToBuffer({ texture }, { buffer: readbacks[0], bytesPerRow: 4 * WIDTH }, [WIDTH, HEIGHT]);
  for (const [i, buffer] of captured.entries()) encoder.copyBufferToBuffer(buffer, 0, readbacks[i + 1], 0, buffer.size);
  device.queue.submit([encoder.finish()]);
  drawer.endFrame();
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);
  await Promise.all(readbacks.map((buffer) => buffer.mapAsync(GPUMapMode.READ)));
  const [bytes, ...others] = readbacks.map((buffer) => [...new Uint8Array(buffer.getMappedRange())]);
  const rows = Array.from({ length: HEIGHT }, (_, y) => bytes.slice(4 * WIDTH * y, 4 * WIDTH * (y + 1)));
  return { pixels: (scene.canvas ? rows.reverse() : rows).flat(), buffers: others };
}
