// What any WebGPU page needs: a device, its resources and a render pass. The program's own part is in draw-call.js.
import { compile, emitWgsl, formatDiagnostics, link } from '@tepui/compiler';
import { createMeshDrawer } from './draw-call.js';
import { background, texels, textureSize, vertexCount, vertices } from './scene.js';

function checked(result) {
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result;
}

function translate(sources) {
  const shaders = Object.entries(sources).map(
    ([stage, text]) => checked(compile(text, { stage, api: 'webgl2' })).shader,
  );
  return checked(emitWgsl(checked(link(shaders)).program, { orientation: 'canvas' }));
}

export async function drawWithWebGpu(canvas, sources) {
  const program = translate(sources);
  const { requiredFeatures, requiredLimits } = program.layout;
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error('This browser has no WebGPU.');
  const device = await adapter.requestDevice({ requiredFeatures, requiredLimits });
  const context = canvas.getContext('webgpu');
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });

  const { COPY_DST, RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage;
  const size = [textureSize, textureSize];
  const texture = device.createTexture({ size, format: 'rgba8unorm', usage: TEXTURE_BINDING | COPY_DST });
  device.queue.writeTexture({ texture }, texels, { bytesPerRow: 4 * textureSize }, size);
  const depth = device.createTexture({
    size: [canvas.width, canvas.height],
    format: 'depth24plus',
    usage: RENDER_ATTACHMENT,
  });
  const mesh = device.createBuffer({
    size: vertices.byteLength,
    usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST,
  });
  device.queue.writeBuffer(mesh, 0, vertices);

  const draw = createMeshDrawer(device, program, { mesh, vertexCount, texture });

  return (uniforms) =>
    draw(uniforms, context.getCurrentTexture(), (encoder, view) =>
      encoder.beginRenderPass({
        colorAttachments: [{ view, clearValue: background, loadOp: 'clear', storeOp: 'store' }],
        depthStencilAttachment: {
          view: depth.createView(),
          depthClearValue: 1,
          depthLoadOp: 'clear',
          depthStoreOp: 'discard',
        },
      }),
    );
}
