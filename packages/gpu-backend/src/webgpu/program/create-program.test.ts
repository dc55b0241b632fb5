import { describe, expect, it } from 'vitest';
import { emit, versioned, vulkan } from '../../wgsl/testing/emit';
import { fakeDevice } from '../testing/fake-device';
import { USAGE } from './arena';
import { createProgram } from './create-program';

const SOURCES = versioned('300 es', {
  vertex: `in vec2 position; in ivec2 cell; uniform Camera { mat4 view; }; out vec2 uv;
    void main() { uv = vec2(cell); gl_Position = view * vec4(position, 0, 1); }`,
  fragment: `precision highp float; struct Light { vec3 color; int count; }; uniform Light light; uniform vec4 tint;
    uniform sampler2D map; in vec2 uv; out vec4 color;
    void main() { color = tint * texture(map, uv) + vec4(light.color, light.count); }`,
});
const CAPTURING = { ...SOURCES, linking: { transformFeedback: { varyings: ['uv'] } } };

function setUp(sources = SOURCES, options = {}, features = []) {
  const { device, callsOf } = fakeDevice(features);
  const drawer = createProgram(device, emit(sources, options));
  const buffer = (usage = USAGE.VERTEX | USAGE.INDEX | USAGE.STORAGE, size = 96) =>
    device.createBuffer({ size, usage });
  const texture = (format, more = {}) => device.createTexture({ format, ...more });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass();
  const base = {
    mode: 'triangles',
    count: 6,
    target: { width: 8, height: 8, formats: ['rgba8unorm'] },
    attributes: { position: { buffer: buffer() }, cell: [1, 2] },
    uniforms: { tint: [1, 1, 1, 1], 'light.color': [1, 1, 1] },
    blocks: { Camera: buffer(USAGE.UNIFORM) },
    textures: { map: texture('rgba8unorm') },
  };
  /** The base call, with the records of `changes` merged into its own. */
  const call = (changes = {}) => {
    const merged = Object.entries(changes).map(([key, value]) => [
      key,
      typeof base[key] === 'object' ? { ...base[key], ...value } : value,
    ]);
    return { ...base, ...Object.fromEntries(merged) };
  };
  return {
    device,
    callsOf,
    drawer,
    buffer,
    texture,
    encoder,
    pass,
    call,
    draw: (changes) => drawer.draw(pass, call(changes)),
  };
}

describe('a wrong call throws, with the name of what is wrong', () => {
  const { buffer, texture, draw } = setUp();
  const position = (fields) => ({ attributes: { position: { buffer: buffer(), ...fields } } });
  it.each([
    [{ mode: 'quads' }, 'the mode must be one of points'],
    [{ count: 1.5 }, "'count' must be a whole number"],
    [{ count: 13 }, "reads 13 of 'position', and its buffer holds 12"],
    [{ instances: 25, ...position({ divisor: 2 }) }, "reads 13 of 'position'"],
    [{ indices: [0, 1, 2] }, "'indices' takes an unsigned typed array"],
    [{ indices: new Uint16Array(5) }, "reads 6 of 'indices', and there are 5"],
    [
      { indices: { buffer: buffer(USAGE.VERTEX), format: 'uint16' } },
      "'indices' needs a GPUBuffer with the usage INDEX",
    ],
    [{ target: { height: undefined } }, "'target' needs the width, height"],
    [{ target: { canvas: true } }, "orientation 'offscreen' would draw upside down on a canvas"],
    [{ target: { formats: ['rgba8uint'] } }, "'color' is vec4 in the shader, and cannot be written to rgba8uint"],
    [{ attributes: { position: undefined } }, "needs 'position' among the attributes"],
    [position({ format: 'float8' }), "'position' has the format 'float8'"],
    [position({ stride: -4 }), "the stride of 'position'"],
    [position({ buffer: new Float32Array(12) }), "the buffer of 'position' must be a GPUBuffer"],
    [position({ buffer: buffer(USAGE.UNIFORM) }), "'position' needs a GPUBuffer with the usage VERTEX"],
    [{ attributes: { cell: { buffer: buffer(), format: 'uint8x2' } } }, "'cell' is ivec2 in the shader"],
    [{ attributes: { cell: [0.5, 1] } }, "'cell' takes { buffer, format }, or the numbers of a constant ivec2"],
    [{ uniforms: { tint: undefined } }, "needs 'tint' among the uniforms"],
    [{ uniforms: { tint: new Float32Array(3) } }, "each vec4 of 'tint' takes 4 values"],
    [{ uniforms: { tint: 'red' } }, "'tint' is vec4 in the shader"],
    [{ uniforms: { 'light.count': 0.5 } }, "'light.count' is int in the shader"],
    [{ uniforms: { 'light.color': undefined, light: { color: [1, 1, 1] } } }, "such as 'light.color'"],
    [{ blocks: { Camera: undefined } }, "needs 'Camera' among the blocks"],
    [{ blocks: { Camera: new Float32Array(12) } }, "'Camera' needs 64 bytes, and has 48"],
    [{ blocks: { Camera: { buffer: buffer(USAGE.UNIFORM), offset: 16 } } }, "the offset of 'Camera'"],
    [{ textures: { map: undefined } }, "needs 'map' among the textures"],
    [{ textures: { map: 0 } }, "'map' takes a GPUTexture"],
    [{ textures: { map: texture('rgba8uint') } }, "'map' is a sampler2D, which cannot read"],
    [{ textures: { map: texture('rgba8unorm', { dimension: '3d' }) } }, "'map' is a sampler2D, which cannot read"],
    [
      { textures: { map: { texture: texture('r32float'), sampler: { magFilter: 'linear' } } } },
      "'map' cannot be filtered",
    ],
    [{ state: { cull: 'back' } }, "'state' has no 'cull'"],
  ])('%#: $1', (changes, message) => {
    draw();
    expect(() => draw(changes)).toThrow(message);
  });

  it('for a program that is not one, that the device cannot run, or that was destroyed', () => {
    const { device, drawer, draw } = setUp();
    expect(() => createProgram(device, { ok: false })).toThrow('takes what emitWgsl gave');
    expect(() => createProgram(device, emit(SOURCES, { stageFunctions: true }))).toThrow('needs entry points');
    const clipping = emit(
      versioned('330', { vertex: 'void main() { gl_Position = vec4(0); gl_ClipDistance[0] = 1.0; }' }),
    );
    expect(() => createProgram(device, clipping)).toThrow('the device lacks clip-distances');
    drawer.destroy();
    expect(draw).toThrow('destroyed');
  });

  it('for a program that was emitted for a canvas, on a texture', () =>
    expect(setUp(SOURCES, { orientation: 'canvas' }).draw).toThrow("on a target without 'canvas: true'"));

  it('for a texture that is not as the code assumes', () => {
    const fragment = SOURCES.fragment
      .replace('sampler2D', 'highp sampler2DShadow')
      .replace('(map, uv)', '(map, uv.xyy, 1.0)');
    const { draw, texture } = setUp({ ...SOURCES, fragment });
    draw({ textures: { map: texture('depth16unorm') } });
    expect(() => draw({ textures: { map: texture('depth16unorm', { mipLevelCount: 2 }) } })).toThrow(
      "'map' must have no mipmaps",
    );
  });

  it('for a capture', () => {
    const { drawer, encoder, call, buffer } = setUp(CAPTURING);
    const capture = (changes) => () => drawer.capture(encoder, call({ feedback: [buffer()], ...changes }));
    capture()();
    expect(capture({ feedback: [] })).toThrow("needs a buffer for 'uv' at feedback[0]");
    expect(capture({ instances: 3 })).toThrow("capturing 'uv' takes 144 bytes, and its buffer has 96");
    expect(capture({ feedback: [buffer(USAGE.VERTEX)] })).toThrow("the buffer for 'uv' needs the usage STORAGE");
    expect(capture({ mode: 'triangle-fan' })).toThrow("capture takes 'points', 'lines' or 'triangles'");
    expect(() => setUp().drawer.capture(encoder, call())).toThrow("link it with the option 'transformFeedback'");
  });
});

describe('prepare', () => {
  it.each([
    [(buffer) => ({ attributes: { position: { buffer, format: 'unorm8x3' } } }), "'position'"],
    [(buffer) => ({ attributes: { position: { buffer, divisor: 2 } } }), "'position'"],
    [(buffer) => ({ indices: { buffer, format: 'uint8' } }), "'indices'"],
    [(buffer) => ({ indices: { buffer, format: 'uint16', restart: true } }), "'indices'"],
    [(buffer) => ({ indices: { buffer, format: 'uint16' }, mode: 'line-loop' }), "'indices'"],
  ])('is needed in each frame where data must be rewritten: %#', (changesFor, name) => {
    const { drawer, encoder, buffer, call, draw } = setUp();
    const changes = changesFor(buffer());
    expect(() => draw(changes)).toThrow(`cannot draw from ${name} as given`);
    drawer.prepare(encoder, call(changes));
    draw({ ...changes, uniforms: { tint: [0, 0, 0, 0] } });
    expect(() => draw({ ...changes, count: 3 })).toThrow('call prepare');
    drawer.endFrame();
    expect(() => draw(changes)).toThrow('call prepare');
    expect(() => drawer.prepare(encoder, call(changesFor(buffer(USAGE.VERTEX | USAGE.INDEX))))).toThrow(
      `must read ${name}, so its buffer needs the usage STORAGE or COPY_SRC`,
    );
  });

  it('is not needed, and does nothing, where WebGPU can read the data or it is on the CPU', () => {
    const { drawer, encoder, buffer, call, draw, callsOf } = setUp();
    for (const changes of [
      { mode: 'triangle-fan' },
      { mode: 'line-loop', indices: new Uint8Array(6) },
      { mode: 'triangle-strip', indices: { buffer: buffer(), format: 'uint16' } },
      { indices: { buffer: buffer(), format: 'uint32', restart: false } },
    ]) {
      draw(changes);
      drawer.prepare(encoder, call(changes));
    }
    expect([callsOf('drawIndexed').length, callsOf('beginComputePass')]).toEqual([4, []]);
  });
});

describe('work that is saved', () => {
  it('equal calls share a pipeline and a sampler, whatever their buffers, and later frames make nothing', () => {
    const { drawer, buffer, texture, draw, callsOf } = setUp();
    const [meshes, map] = [[buffer(), buffer()], texture('rgba8unorm')];
    const made = () =>
      ['RenderPipeline', 'Sampler', 'BindGroup', 'Buffer'].map((kind) => callsOf(`create${kind}`).length);
    const frame = () => {
      for (let i = 0; i < 200; i++) {
        const state = { cullMode: i % 3 ? 'back' : 'none' };
        draw({
          attributes: { position: { buffer: meshes[i % 2] } },
          textures: { map: { texture: map, sampler: {} } },
          state,
        });
      }
      drawer.endFrame();
      return made();
    };
    const first = frame();
    expect(first.slice(0, 2)).toEqual([2, 1]);
    expect(frame()).toEqual(first);
  });

  it('a call that is changed in place gets the pipeline that it now needs', () => {
    const { drawer, pass, call, callsOf } = setUp();
    const blended = call({ state: { blend: { color: { srcFactor: 'one' }, alpha: {} } } });
    drawer.draw(pass, blended);
    blended.state.blend.color.srcFactor = 'src';
    drawer.draw(pass, blended);
    expect(callsOf('createRenderPipeline').map(([{ fragment }]) => fragment.targets[0].blend.color)).toHaveLength(2);
  });

  it('the uniforms of a pass are uploaded at once, as it ends, and none carries over', () => {
    const { pass, draw, callsOf } = setUp();
    draw({ uniforms: { 'light.count': 7 } });
    draw();
    expect(callsOf('writeBuffer')).toEqual([]);
    pass.end();
    const [[, , data], another] = callsOf('writeBuffer');
    const counts = callsOf('setBindGroup').map(([, , [offset]]) => new Int32Array(data)[offset / 4 + 3]);
    expect([counts, another]).toEqual([[7, 0], undefined]);
  });

  it("a pipeline is set once, until the host's own commands or another program come between", () => {
    const { device, pass, draw, call, callsOf } = setUp();
    const sets = () => callsOf('setPipeline').length;
    draw();
    draw();
    expect(sets()).toBe(1);
    pass.executeBundles([]);
    draw();
    expect(sets()).toBe(2);
    createProgram(device, emit(SOURCES)).draw(pass, call());
    draw();
    expect(sets()).toBe(4);
  });

  it('precompile makes the pipelines that draw and capture then use', async () => {
    const { drawer, encoder, buffer, call, draw, callsOf } = setUp(CAPTURING);
    const { uniforms, blocks, ...bare } = call({ feedback: [buffer()] });
    await drawer.precompile(bare);
    draw();
    drawer.capture(encoder, { ...bare, blocks });
    expect([callsOf('createRenderPipelineAsync').length, callsOf('createRenderPipeline').length]).toEqual([1, 0]);
    expect(callsOf('createComputePipelineAsync')).toHaveLength(1);
    expect(callsOf('createComputePipeline').filter(([{ layout }]) => layout !== 'auto')).toEqual([]);
  });

  it('destroy frees every buffer that was made', () => {
    const { drawer, encoder, buffer, call, draw, callsOf } = setUp();
    const indices = { buffer: buffer(USAGE.COPY_SRC), format: 'uint8' };
    const before = callsOf('createBuffer').length;
    drawer.prepare(encoder, call({ indices }));
    draw({ mode: 'triangle-fan' });
    drawer.destroy();
    expect(callsOf('destroy')).toHaveLength(callsOf('createBuffer').length - before);
  });
});

it('uniforms go to the buffers that the host chose, and unchanged coordinates suit both kinds of target', () => {
  const options = {
    uniformBuffers: { Look: { uniforms: { tint: 16 } } },
    bindings: { Look: { group: 1 } },
    coordinates: 'unchanged',
  };
  const { pass, draw, callsOf } = setUp(SOURCES, options);
  draw({ uniforms: { tint: [5, 6, 7, 8] }, target: { canvas: true } });
  draw();
  pass.end();
  const [, , offsets, start, length] = callsOf('setBindGroup').find(([group]) => group === 1);
  const [[, , data]] = callsOf('writeBuffer');
  expect([length, ...new Float32Array(data, offsets[start] + 16, 4)]).toEqual([1, 5, 6, 7, 8]);
});

it('32-bit float textures are filtered only by a device that can', () => {
  const types = [[], ['float32-filterable']].map((features) => {
    const { draw, texture, callsOf } = setUp(SOURCES, {}, features);
    draw({ textures: { map: texture('rgba32float') } });
    return callsOf('createBindGroupLayout')[0][0].entries.flatMap(
      ({ texture, sampler }) => texture?.sampleType ?? sampler?.type ?? [],
    );
  });
  expect(types).toEqual([
    ['unfilterable-float', 'non-filtering'],
    ['float', 'filtering'],
  ]);
});

it('Vulkan GLSL suits both kinds of target, and takes constants, push constants and separate samplers', () => {
  const { device, callsOf, pass, call, texture } = setUp();
  const program = emit(
    vulkan({
      vertex: 'layout(push_constant) uniform Push { vec4 place; }; void main() { gl_Position = place; }',
      fragment: `layout(constant_id = 3) const float GAIN = 1; layout(binding = 0) uniform texture2D image;
        layout(binding = 1) uniform sampler near; layout(location = 0) out vec4 color;
        void main() { color = GAIN * texture(sampler2D(image, near), vec2(0)); }`,
    }),
  );
  const drawer = createProgram(device, program, { constants: { GAIN: 2 } });
  const inputs = { blocks: { Push: new Float32Array(4) }, textures: { image: texture('rgba8unorm') } };
  expect(() => drawer.draw(pass, call(inputs))).toThrow("needs 'near' among the samplers");
  for (const canvas of [false, true])
    drawer.draw(pass, call({ ...inputs, samplers: { near: {} }, target: { canvas } }));
  expect(callsOf('createRenderPipeline').map(([{ fragment }]) => fragment.constants)).toEqual([{ 3: 2 }]);
});
