import { emitWgsl } from '@tepui/compiler';
import { applyDrawState, UniformWriter } from '@tepui/gpu-backend/webgpu';
import { afterAll, describe, expect, test } from 'vitest';
import { deviceWith } from '../drivers/webgpu/device';
import { Resources } from '../drivers/webgpu/resources';
import { buildProgram, closeDrivers, toSource } from '../index';

afterAll(closeDrivers);

/** WebGPU's four samples, from a pixel's first corner. */
const SAMPLES = [
  [0.375, 0.125],
  [0.875, 0.375],
  [0.125, 0.625],
  [0.625, 0.875],
];

/** One triangle in perspective, over a target of one pixel up to the row `edge`. `at` is the place in that pixel. */
const vertexShader = (edge) => `#version 450
  layout(location = 0) out vec3 scaled; layout(location = 1) noperspective out vec2 at;
  void main() {
    at = vec2[](vec2(-4, ${edge}), vec2(4, ${edge}), vec2(0, -4))[gl_VertexID];
    float w = float(gl_VertexID * 2 + 1);
    gl_Position = vec4(at * 2.0 - 1.0, 0, 1) * w;
    scaled = vec3(at, 1) * w;
  }`;

/** Gives what the fragment shader leaves in `found`. */
async function draw(body, { sampleCount, edge = 4, optimize, separable = false }) {
  const fragment = `#version 450
    layout(location = 0) in vec3 scaled; layout(location = 1) noperspective in vec2 at; out vec4 color;
    layout(std430, binding = 0) buffer Out { vec2 found[4]; };
    void main() { color = vec4(0); ${body} }`;
  const emit = (shaders) => emitWgsl(buildProgram(toSource(shaders), { separable }), { optimize });
  const vertex = vertexShader(edge);
  const { stages, layout } = emit(separable ? { fragment } : { vertex, fragment });
  const device = await deviceWith([], {});
  const stage = ({ code }) => ({ module: device.createShaderModule({ code }) });
  const pipeline = await device.createRenderPipelineAsync({
    layout: 'auto',
    vertex: stage(stages.vertex ?? emit({ vertex }).stages.vertex),
    fragment: { ...stage(stages.fragment), targets: [{ format: 'rgba8unorm' }] },
    multisample: { count: sampleCount },
  });
  const resources = new Resources(device);
  const buffers = layout.buffers.map((block) => {
    const writer = new UniformWriter(block);
    // A linked program has to do without being told.
    if (separable && block.origin === 'loose') applyDrawState(layout, { sampleCount }, writer);
    return resources.buffer(new Uint8Array(writer.data), GPUBufferUsage.UNIFORM | GPUBufferUsage.STORAGE);
  });
  const usage = GPUTextureUsage.RENDER_ATTACHMENT;
  const view = device.createTexture({ format: 'rgba8unorm', size: [1, 1], sampleCount, usage }).createView();
  const pass = resources.encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
  const entries = layout.buffers.map(({ binding }, i) => ({ binding, resource: { buffer: buffers[i] } }));
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.draw(3);
  pass.end();
  let found = [];
  resources.readBuffer(buffers.at(-1), (bytes) => {
    found = [...new Float32Array(bytes.buffer)].map((value) => Math.round(value * 1000) / 1000);
  });
  await resources.submit();
  resources.destroy();
  return [0, 2, 4, 6].map((i) => found.slice(i, i + 2));
}

describe.each([
  { optimize: true, separable: false },
  { optimize: false, separable: false },
  { optimize: true, separable: true },
])('multisampling in WGSL, %o', (options) => {
  test("gl_SamplePosition is the sample's, or the centre if there is only one", async () => {
    const body = 'found[gl_SampleID] = gl_SamplePosition;';
    expect(await draw(body, { sampleCount: 4, ...options })).toEqual(SAMPLES);
    expect((await draw(body, { sampleCount: 1, ...options }))[0]).toEqual([0.5, 0.5]);
  });

  test('interpolateAtSample follows perspective, in a branch too', async () => {
    const body = `if (all(lessThan(gl_FragCoord.xy, vec2(1))))
      for (int i = 0; i < 4; i++) { vec3 there = interpolateAtSample(scaled, i); found[i] = there.xy / there.z; }`;
    expect(await draw(body, { sampleCount: 4, ...options })).toEqual(SAMPLES);
    expect(await draw(body, { sampleCount: 1, ...options })).toEqual(Array(4).fill([0.5, 0.5]));
  });

  test('interpolateAtOffset follows perspective', async () => {
    const body =
      'vec3 there = interpolateAtOffset(scaled, vec2(0.375, 0)); found[0] = there.xy / there.z; found[1].x = there.z;';
    // The vertices, whose w are 1, 3 and 5, weigh 11, 25 and 28 in 64 there. `there.z` is w.
    const w = Math.round(64000 / (11 / 1 + 25 / 3 + 28 / 5)) / 1000;
    expect((await draw(body, { sampleCount: 1, ...options })).slice(0, 2)).toEqual([
      [0.875, 0.5],
      [w, 0],
    ]);
  });

  test('interpolateAtCentroid stays inside the primitive', async () => {
    const body = 'found[0] = interpolateAtCentroid(at);';
    expect((await draw(body, { sampleCount: 4, edge: 0.25, ...options }))[0]).toEqual(SAMPLES[0]);
    expect((await draw(body, { sampleCount: 4, ...options }))[0]).toEqual([0.5, 0.5]);
    expect((await draw(body, { sampleCount: 1, ...options }))[0]).toEqual([0.5, 0.5]);
  });
});
