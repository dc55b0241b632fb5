import { compile, emitWgsl, link } from '@tepui/compiler';
import { closeDawn, deviceWith } from '@tepui/conformance/dawn';
import { bindGroupLayoutDescriptors, createProgram, type WgslProgram } from '@tepui/gpu-backend/webgpu';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { succeeded } from './suite';
import { warmRoundMedians } from './timing';

const DRAWS = 5000;
/** Enough for the clock, which is coarse. */
const FRAMES_A_ROUND = 4;
const SLOT = 256;
const [SIZE, FORMAT] = [16, 'rgba8unorm'] as const;

const SOURCES = [
  [
    'vertex',
    'attribute vec2 position; uniform mat4 model; void main() { gl_Position = model * vec4(position, 0, 1); }',
  ],
  ['fragment', 'uniform highp vec4 tint; void main() { gl_FragColor = tint; }'],
] as const;

/** Records a frame's draws, and does what must follow its submission. */
interface Renderer {
  record(pass: GPURenderPassEncoder): void;
  finish?(): void;
}

const objects = Array.from({ length: DRAWS }, (_, i) => ({
  model: new Float32Array([0.01, 0, 0, 0, 0, 0.01, 0, 0, 0, 0, 1, 0, Math.cos(i), Math.sin(i), 0, 1]),
  tint: new Float32Array([i / DRAWS, 0.5, 1, 1]),
}));

/** As lean as WebGPU allows: one upload, one pipeline and one vertex buffer for the frame, and two calls for each draw. */
function byHand(device: GPUDevice, { stages, layout }: WgslProgram, mesh: GPUBuffer): Renderer {
  const [entry] = bindGroupLayoutDescriptors(layout)[0].entries;
  const groupLayout = device.createBindGroupLayout({ entries: [{ ...entry, buffer: { hasDynamicOffset: true } }] });
  const pipeline = device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [groupLayout] }),
    vertex: {
      module: device.createShaderModule({ code: stages.vertex?.code ?? '' }),
      buffers: [{ arrayStride: 8, attributes: [{ shaderLocation: 0, offset: 0, format: 'float32x2' }] }],
    },
    fragment: {
      module: device.createShaderModule({ code: stages.fragment?.code ?? '' }),
      targets: [{ format: FORMAT }],
    },
  });
  const data = new Float32Array((DRAWS * SLOT) / 4);
  const buffer = device.createBuffer({
    size: data.byteLength,
    usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
  });
  const resource = { buffer, size: layout.buffers[0].size };
  const group = device.createBindGroup({ layout: groupLayout, entries: [{ binding: entry.binding, resource }] });
  const offsets = new Uint32Array(1);
  return {
    record(pass) {
      pass.setPipeline(pipeline);
      pass.setVertexBuffer(0, mesh);
      for (let i = 0; i < DRAWS; i++) {
        data.set(objects[i].model, (i * SLOT) / 4);
        data.set(objects[i].tint, (i * SLOT) / 4 + 16);
        offsets[0] = i * SLOT;
        pass.setBindGroup(0, group, offsets, 0, 1);
        pass.draw(3);
      }
      device.queue.writeBuffer(buffer, 0, data);
    },
  };
}

/** Each call is written out afresh, as a user would. */
function byCreateProgram(device: GPUDevice, program: WgslProgram, mesh: GPUBuffer): Renderer {
  const drawer = createProgram(device, program);
  return {
    record(pass) {
      for (const { model, tint } of objects) {
        drawer.draw(pass, {
          mode: 'triangles',
          count: 3,
          target: { width: SIZE, height: SIZE, formats: [FORMAT] },
          attributes: { position: { buffer: mesh, format: 'float32x2' } },
          uniforms: { model, tint },
        });
      }
    },
    finish: () => drawer.endFrame(),
  };
}

export async function printDraws(): Promise<void> {
  const shaders = SOURCES.map(([stage, text]) => succeeded(compile(text, { stage, api: 'webgl1' })).shader);
  const program = succeeded(emitWgsl(succeeded(link(shaders)).program));
  const device = await deviceWith([], {});
  const mesh = device.createBuffer({ size: 24, usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(mesh, 0, new Float32Array([0, 0, 1, 0, 0, 1]));
  const view = device
    .createTexture({ size: [SIZE, SIZE], format: FORMAT, usage: GPUTextureUsage.RENDER_ATTACHMENT })
    .createView();

  // The commands are checked and then dropped: running them on SwiftShader would bury the difference.
  const frames = (renderer: Renderer) => (): void => {
    for (let frame = 0; frame < FRAMES_A_ROUND; frame++) {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
      renderer.record(pass);
      pass.end();
      encoder.finish();
      device.queue.submit([]);
      renderer.finish?.();
    }
  };
  device.pushErrorScope('validation');
  const times = await warmRoundMedians([byCreateProgram, byHand].map((make) => frames(make(device, program, mesh))));
  const error = await device.popErrorScope();
  closeDawn();
  if (error) throw new Error(error.message);
  const [ours, theirs] = times.map((time) => time / FRAMES_A_ROUND);
  printTable('createProgram beside hand-written WebGPU with dynamic offsets, on Dawn', [
    COMPARISON_HEADER,
    comparison(`CPU time of ${DRAWS} draws`, 1, ours, theirs, 'ms', 2),
  ]);
}
