import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { randomFor } from '../inputs/random';
import { openDrawingPage } from '../testing/draw-calls/browser';
import { FLOAT_FORMATS, INT_FORMATS, MODES, SceneMaker, UINT_FORMATS } from '../testing/draw-calls/random-scenes';
import { HEIGHT, type Scene, WIDTH } from '../testing/draw-calls/scene';

let page: Awaited<ReturnType<typeof openDrawingPage>>;
beforeAll(async () => {
  page = await openDrawingPage();
});
afterAll(() => page?.close());

function makerFor(seed: string): SceneMaker {
  const random = randomFor(seed);
  return new SceneMaker(() => random(0, 0.9999));
}

const PLACES = Array.from({ length: WIDTH * HEIGHT }, (_, i) => i);
const colorAt = (pixels: number[], place: number) => pixels.slice(4 * place, 4 * place + 4);
const isNear = (a: number[], b: number[], most: number) => a.every((value, i) => Math.abs(value - b[i]) <= most);
const painted = (pixels: number[]) => PLACES.filter((place) => colorAt(pixels, place).some(Boolean)).length;

async function expectSame(scene: Scene, leastPainted = 20): Promise<void> {
  const { webgl, webgpu } = await page.draw(scene);
  expect(painted(webgl.pixels)).toBeGreaterThanOrEqual(leastPainted);
  expect(PLACES.filter((place) => !isNear(colorAt(webgl.pixels, place), colorAt(webgpu.pixels, place), 2))).toEqual([]);
}

const shaders = (vertex: string, fragment: string) => ({
  vertex: `#version 300 es\n${vertex}`,
  fragment: `#version 300 es\nprecision highp float; out vec4 result;\n${fragment}`,
});
const floats = (values: number[]) => [...new Uint8Array(new Float32Array(values).buffer)];
const PLACE = `vec4 place(vec2 pixel) { return vec4(2.0 * pixel / vec2(${WIDTH}, ${HEIGHT}) - 1.0, 0, 1); }`;
const COVER = 'void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }';
const ORIENTATIONS = [
  { orientation: 'offscreen' },
  { orientation: 'canvas', canvas: true },
  { orientation: 'uniform' },
  { orientation: 'uniform', canvas: true },
];

describe.each(['smooth', 'flat'])('every mode, with a %s varying', (qualifier) => {
  const program = shaders(
    `in vec2 pixel; ${qualifier} out vec3 color; ${PLACE} void main() {
      gl_Position = place(pixel + vec2(32 * gl_InstanceID, 0));
      color = vec3(gl_VertexID % 4, gl_VertexID / 4, gl_InstanceID) / 3.0; }`,
    `${qualifier} in vec3 color; void main() { result = vec4(color, gl_FrontFacing ? 1.0 : 0.5); }`,
  );
  // Lines go along the axes, where the APIs agree on all of their pixels but those at the ends.
  const corners = [4, 4, 4, 4, 26, 4, 26, 12, 16, 12, 16, 20, 4, 20, 4, 26, 26, 26, 26, 42, 4, 42];
  const isAtEnd = (place: number) =>
    corners.some(
      (x, i) =>
        i % 2 === 0 && Math.abs((place % 32) - x) <= 1 && Math.abs(Math.floor(place / WIDTH) - corners[i + 1]) <= 1,
    );
  const restarting = (format: string) => [0, 1, 2, 3, 4, 5, 6, 2 ** Number(format.slice(4)) - 1, 7, 8, 9, 10];
  const indexings = [
    undefined,
    { format: 'uint8', values: restarting('uint8') },
    ...['uint8', 'uint16', 'uint32'].map((format) => ({ format, values: restarting(format), offset: 4 })),
  ];

  test.each(MODES)('%s', async (mode) => {
    const buffers = [floats(corners.map((value, i) => value + (i % 2 ? 0.4375 : 0.375)))];
    for (const indices of indexings) {
      const attributes = { pixel: { buffer: 0, format: 'float32x2' } };
      const calls = [{ mode, first: 1, count: indices ? 11 : 10, instances: 2, indices, attributes }];
      const { webgl, webgpu } = await page.draw({ ...program, buffers, calls });
      const compared = mode.startsWith('line') ? PLACES.filter((place) => !isAtEnd(place)) : PLACES;
      expect(painted(webgl.pixels)).toBeGreaterThanOrEqual(20);
      expect(
        compared.filter((place) => !isNear(colorAt(webgl.pixels, place), colorAt(webgpu.pixels, place), 2)),
      ).toEqual([]);
    }
  });
});

describe('points', () => {
  const program = shaders(
    `in vec4 point; in float lift; out float id; ${PLACE} void main() {
      gl_Position = 2.0 * (place(point.xy + vec2(0, lift)) + vec4(0, 0, point.z, 0));
      gl_PointSize = point.w; id = float(gl_VertexID + 3 * gl_InstanceID) / 16.0; }`,
    'in float id; void main() { result = vec4(gl_PointCoord, id, gl_FrontFacing ? gl_FragCoord.y / 48.0 : 0.0); }',
  );
  const scene = (points: number[][], call = {}) => ({
    ...program,
    unprepared: true,
    buffers: [floats(points.flatMap(([x, y, z, size]) => [x + 0.25, y + 0.25, z, size])), floats([0, 9, 18, 27])],
    calls: [
      {
        mode: 'points',
        count: points.length,
        attributes: { point: { buffer: 0, format: 'float32x4' }, lift: { buffer: 1, format: 'float32', divisor: 1 } },
        state: { cullMode: 'front-and-back' },
        ...call,
      },
    ],
  });
  const several = [0, 1, 4, 7, 200].reverse().map((size, i) => [8 + 12 * i, 6, 0, size]);

  test.each(ORIENTATIONS)('have their size and gl_PointCoord: %j', (options) =>
    expectSame({ ...scene(several), ...options }),
  );

  test('can be drawn from one module that has both stages', () =>
    expectSame({ ...scene(several), singleModule: true }));

  test('are dropped by the near and far planes, and cut by the others', () =>
    expectSame(
      scene([
        [-3, 10, 0, 12],
        [20, 50, 0, 12],
        [20, 20, 1.1, 8],
        [40, 20, -1.1, 8],
        [62, 1, 0.9, 10],
      ]),
    ));

  test.each([
    { first: 1, count: 4 },
    { first: 2, count: 1 },
  ])('can be instanced: %j', (range) => expectSame(scene(several, { ...range, instances: 4 })));
});

test.each(ORIENTATIONS)('gl_FragCoord, the winding, the viewport and the scissor are as in GL: %j', (options) => {
  const state = { cullMode: 'back', viewport: [4, 2, 40, 30], scissor: [-5, 8, 30, 100], depthRange: [0.25, 0.5] };
  return expectSame({
    ...shaders(COVER, 'void main() { result = vec4(gl_FragCoord.xyz / vec3(64, 48, 1), gl_DepthRange.diff); }'),
    ...options,
    unprepared: true,
    calls: [
      { mode: 'triangles', count: 3, state },
      { mode: 'triangles', count: 3, state: { writeMask: 8 } },
      { mode: 'triangles', count: 3, state: { cullMode: 'back', frontFace: 'cw' } },
      { mode: 'triangles', count: 3, state: { cullMode: 'front-and-back' } },
    ],
  });
});

test('uniforms, blocks, textures and constants change between the draws of a pass', () => {
  const { numbers, pick } = makerFor('resources');
  const filters = [undefined, {}, { magFilter: 'linear', minFilter: 'linear', addressModeU: 'repeat' }];
  const calls = Array.from({ length: 192 }, (_, i) => ({
    mode: 'triangles',
    count: 3,
    attributes: { turn: numbers(4), level: [i % 5] },
    uniforms: { 'light.color': numbers(3), 'light.on': i % 2, 'weights[0]': numbers(3) },
    blocks: { Look: numbers(4) },
    textures: {
      map:
        i % 3
          ? { format: 'rgba8unorm', texels: numbers(16).map((value) => 255 * value), sampler: pick(filters) }
          : { format: 'rgba32float', texels: numbers(16), sampler: {} },
    },
    state: { scissor: [4 * (i % 16), 4 * (i >> 4), 4, 4] },
  }));
  return expectSame({
    ...shaders(
      `in mat2 turn; in uint level; out vec2 turned; ${COVER.replace('{', '{ turned = turn * vec2(0.2, level) / 4.0;')}`,
      `struct Light { vec3 color; bool on; }; uniform Light light; uniform float weights[3]; uniform sampler2D map;
      layout(std140) uniform Look { vec4 tint; }; in vec2 turned;
      void main() { result = 0.25 * (vec4(light.on ? light.color : vec3(0), weights[2]) + tint + turned.xyxy
        + texture(map, gl_FragCoord.xy / 32.0)); }`,
    ),
    calls,
  });
});

test('gl_FragDepth and depth state are ignored where there is no depth buffer', () =>
  expectSame({
    ...shaders(COVER, 'void main() { result = vec4(0.5); gl_FragDepth = 0.5; }'),
    colorOnly: true,
    calls: [{ mode: 'triangles', count: 3, state: { depthCompare: 'never', stencilFront: { compare: 'never' } } }],
  }));

test('polygon offset moves triangles', () =>
  expectSame({
    ...shaders(COVER, 'uniform vec4 color; void main() { result = color; }'),
    calls: [0, -8, 8].map((depthBias, i) => ({
      mode: 'triangles',
      count: 3,
      uniforms: { color: [i / 2, 1, 0, 1] },
      state: { depthCompare: 'less', depthBias },
    })),
  }));

test('sixteen attributes can each have a buffer', () => {
  const maker = makerFor('sixteen');
  const names = Array.from({ length: 16 }, (_, i) => `a${i}`);
  const attributes = Object.fromEntries(names.map((name, i) => [name, maker.array('float32x2', i % 5 ? 0 : 1)]));
  return expectSame({
    ...shaders(
      `in vec2 ${names}; out vec2 sum; void main() { sum = (${names.join(' + ')}) / 4.0 - 1.5; gl_Position = vec4(2.0 * a1 - 1.0, 0, 1); }`,
      'in vec2 sum; void main() { result = vec4(sum, 0, 1); }',
    ),
    buffers: maker.buffers,
    calls: [{ mode: 'triangles', count: 9, instances: 2, attributes }],
  });
});

test('long lists of indices are rewritten whole', async () => {
  const { below, next } = makerFor('long');
  const values = Array.from({ length: 3001 }, (_, i) =>
    next() < (i < 1500 ? 0.005 : 0.2) ? 65535 : (i >> 2) + 32 * below(2),
  );
  const program = shaders(
    `flat out int id; ${PLACE} void main() { id = gl_VertexID; gl_Position = place(2.0 * vec2(id % 32, id / 32) + 0.25); }`,
    'flat in int id; void main() { result = vec4(id % 7, id % 5, gl_FrontFacing, 7) / 7.0; }',
  );
  for (const mode of ['triangles', 'triangle-strip', 'triangle-fan'])
    await expectSame({
      ...program,
      calls: [{ mode, count: values.length, indices: { format: 'uint16', values, offset: 2 } }],
    });
});

describe('transform feedback', () => {
  async function expectSameBuffers(scene: Scene, isExact = false): Promise<void> {
    const { webgl, webgpu } = await page.draw(scene);
    expect(webgl.buffers).not.toEqual(scene.buffers);
    const [expected, actual] = [webgl, webgpu].map(
      ({ buffers }) => new Int32Array(new Uint8Array(buffers.flat()).buffer),
    );
    const [want, got] = [expected, actual].map(({ buffer }) => new Float32Array(buffer));
    // The last bits of a float are the driver's.
    const isRounded = (i: number) =>
      !isExact && Math.abs(want[i]) > 1e-9 && Math.abs(got[i] - want[i]) <= 1e-6 * Math.max(1, Math.abs(want[i]));
    expect([...expected.keys()].filter((i) => expected[i] !== actual[i] && !isRounded(i))).toEqual([]);
    expect(PLACES.filter((place) => !isNear(colorAt(webgl.pixels, place), colorAt(webgpu.pixels, place), 2))).toEqual(
      [],
    );
  }

  test.each([
    ['vec4', FLOAT_FORMATS],
    ['ivec4', INT_FORMATS],
    ['uvec4', UINT_FORMATS],
  ])('reads a %s from each format that WebGL has', (type, formats) => {
    const maker = makerFor(type);
    const calls = formats.map((format) => ({
      mode: 'points',
      count: 20,
      attributes: { given: maker.array(format) },
      feedback: [{ buffer: maker.buffers.push(Array(16 * 20).fill(0)) - 1 }],
    }));
    const program = shaders(
      `in ${type} given; flat out ${type} read; void main() { read = given; }`,
      'void main() { result = vec4(1); }',
    );
    return expectSameBuffers(
      { ...program, transformFeedback: { varyings: ['read'] }, buffers: maker.buffers, calls },
      type !== 'vec4',
    );
  });

  test('captures matrices, sizes and texels, and feeds the next capture and a draw of the same frame', () => {
    const step = (from: number, to: number) => ({
      mode: 'points',
      count: 2,
      attributes: { pixel: { buffer: from, format: 'float32x2', stride: 28 } },
      textures: { wind: { format: 'rgba32float', texels: [4, 8, 0, 0], sampler: {} } },
      uniforms: to < 0 ? { color: [1, 0, 1, 1] } : {},
      feedback: to < 0 ? undefined : [{ buffer: to }],
    });
    return expectSameBuffers({
      ...shaders(
        `in vec2 pixel; uniform sampler2D wind; out vec2 next; out mat2 turn; ${PLACE} void main() {
          next = pixel + texture(wind, pixel).xy; turn = mat2(pixel, -next); gl_PointSize = 4.0; gl_Position = place(next); }`,
        'uniform vec4 color; void main() { result = color; }',
      ),
      transformFeedback: { varyings: ['next', 'turn', 'gl_PointSize'] },
      buffers: [floats([2, 3, 0, 0, 0, 0, 0, 30, 9, 0, 0, 0, 0, 0]), Array(56).fill(0)],
      calls: [step(0, 1), step(1, 0), step(0, -1)],
    });
  });

  test('captures calls made at random', async () => {
    for (let seed = 0; seed < 12; seed++) await expectSameBuffers(makerFor(`capture ${seed}`).capturing());
  });
});

describe('calls made at random', () => {
  const SEEDS = Number(process.env.DRAW_SEEDS ?? 8);
  const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => y * WIDTH + x));

  /** WebGPU leaves a slanted line's pixels to the driver, so each may be a neighbour of GL's. */
  function strays(pixels: number[], others: number[], isLine: boolean): number {
    const matches = (place: number) =>
      isLine
        ? AROUND.some((step) => isNear(colorAt(pixels, place), colorAt(others, place + step), 12))
        : isNear(colorAt(pixels, place), colorAt(others, place), 3);
    return PLACES.filter((place) => !matches(place)).length;
  }

  test.each(MODES)('%s', async (mode) => {
    const isLine = mode.startsWith('line');
    let total = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const { webgl, webgpu } = await page.draw(makerFor(`${mode} ${seed}`).drawing(mode));
      const area = painted(webgl.pixels);
      const count = Math.max(strays(webgl.pixels, webgpu.pixels, isLine), strays(webgpu.pixels, webgl.pixels, isLine));
      // Where lines cross, a pixel to one side is blended or tested against something else. Where two triangles
      // cut through each other, the last bit of a depth decides a pixel.
      expect.soft(count, `seed ${seed}`).toBeLessThanOrEqual(isLine ? 3 + area / 20 : mode === 'points' ? 0 : 2);
      total += area;
    }
    expect(total).toBeGreaterThan(50 * SEEDS);
  });
});
