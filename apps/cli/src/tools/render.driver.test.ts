import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useTepui } from '../testing/tepui';

const project = useTepui();

function png(width, height, pixels) {
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(pixels.flat()) }));
}

function pixelsOf(bytes) {
  const { data } = PNG.sync.read(bytes);
  return Array.from({ length: data.length / 4 }, (_, i) => [...data.subarray(4 * i, 4 * i + 4)]);
}

const CORNERS = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 0, 255],
];

test.each([
  [
    'Shadertoy',
    {
      'a.frag':
        'void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p / iResolution.xy * iChannelResolution[0].x / 2.0); }',
    },
    '--texture iChannel0=in.png',
  ],
  [
    'three.js',
    {
      'a.vert':
        'varying vec2 v; void main() { v = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }',
      'a.frag': 'varying vec2 v; uniform sampler2D map; void main() { gl_FragColor = texture2D(map, v); }',
    },
    'a.vert --texture map=in.png,nearest',
  ],
  [
    'PixiJS',
    { 'a.frag': 'in vec2 vTextureCoord; uniform sampler2D s; void main() { finalColor = texture(s, vTextureCoord); }' },
    '--dialect pixi --texture s=in.png',
  ],
  [
    'Vulkan',
    {
      'a.frag': `#version 450
        layout(set = 0, binding = 0) uniform sampler2D s; layout(push_constant) uniform Frame { vec2 resolution; } frame;
        layout(location = 0) out vec3 o; void main() { o = texture(s, gl_FragCoord.xy / frame.resolution).rgb; }`,
    },
    '--texture s=in.png',
  ],
])('a picture goes through a shader for %s whole and upright', (_, files, flags) => {
  const { run, bytes } = project({ 'in.png': png(2, 2, CORNERS), ...files });
  expect(run(`render a.frag ${flags} --size 2x2`)).toMatchObject({ status: 0 });
  expect(pixelsOf(bytes('a.png'))).toEqual(CORNERS);
});

test("frames get their time, and uniforms the header's values unless they are given", () => {
  const inputs = ['a', 'b', 'c'].map((NAME) => ({ NAME, TYPE: 'float', DEFAULT: NAME === 'c' ? undefined : 0.2 }));
  const { run, bytes, list } = project({
    'a.fs': `/*${JSON.stringify({ INPUTS: inputs })}*/ void main() { gl_FragColor = vec4(TIME, a, b + c, 1.0); }`,
  });
  const { stderr } = run('render a.fs --size 1x1 --frames 1..2 --fps 5 --time 0.4 -u b=1 -o out/a.png');
  expect(stderr).toBe('drew 2 frames to out/a-%04d.png (1x1); read as ISF; left at zero: c\n');
  expect(list('out').flatMap((name) => [name, ...pixelsOf(bytes(`out/${name}`))])).toEqual([
    'a-0001.png',
    [153, 51, 255, 255],
    'a-0002.png',
    [204, 51, 255, 255],
  ]);
});

test('threads draw the picture that one draws', () => {
  const { run, bytes } = project({
    'in.png': png(2, 2, CORNERS),
    'a.glsl': `void mainImage(out vec4 o, vec2 p) {
      o = texture(iChannel0, p / 16.0);
      for (int i = 0; i < 40; i++) o.r = sin(o.r + p.y);
    }`,
  });
  const line = 'render a.glsl --texture iChannel0=in.png --size 256x400';
  expect(run(`${line} -j1`).status).toBe(0);
  expect(new Set(bytes('a.png')).size).toBeGreaterThan(100);
  expect(run(`${line} -j2 --compare a.png --tolerance 0`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('the same to within 0 of 255'),
  });
});

test('a comparison fails where precisions or pictures differ, and shows both', () => {
  const { run, bytes } = project({
    'a.frag':
      'precision mediump float; uniform float u_time; void main() { gl_FragColor = vec4(fract(u_time), 0, 0, 1); }',
    'red.png': png(1, 1, [CORNERS[0]]),
  });
  expect(run('render a.frag --size 1x1 --time 2048.75 --compare mobile')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('different in 1 pixel by more than 2 of 255; the most is 191, at --pixel 0,0'),
  });
  expect(pixelsOf(bytes('a.compare.png')).map(([red]) => red)).toEqual([191, 0, 231]);
  expect(run('render a.frag --time 0.5 --compare red.png').status).toBe(1);
});

test.each([
  ['--size 16384x16384', 'at most 33554432 in all'],
  ['--texture mpa=in.png', "no texture 'mpa'; did you mean 'map'?"],
  ['--texture map=in.png -o in.png', 'would be overwritten'],
  ['-u at=1,2,3', "uniform 'at' has type vec2"],
])('%s is refused', (flags, message) => {
  const { run } = project({
    'a.frag': 'uniform sampler2D map; uniform highp vec2 at; void main() { gl_FragColor = texture2D(map, at); }',
    'in.png': png(2, 2, CORNERS),
  });
  expect(run(`render a.frag ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('the first NaN of a picture is named, and the probe explains it in JSON', () => {
  const { run } = project({ 'a.frag': 'void main() {\n  gl_FragColor = vec4(sqrt(gl_FragCoord.y - 1.0));\n}' });
  expect(run('render a.frag --size 2x3').stderr).toContain(
    "NaN in 2 pixels; 'tepui probe' explains the first with --pixel 0,2",
  );
  expect(JSON.parse(run('probe a.frag --size 2x3 --pixel 0,2 --json').stdout)).toMatchObject({
    colors: [['NaN', 'NaN', 'NaN', 'NaN']],
    fragments: [{ problems: [{ operation: 'sqrt', operands: [-0.5], result: 'NaN', location: { line: 2 } }] }],
  });
});

test('a loop that never ends stops at its line', () => {
  const { run } = project({ 'a.glsl': 'void mainImage(out vec4 o, vec2 p) {\n  while (p.x > 0.0) o += 1.0;\n}' });
  expect(run('render a.glsl --step-limit 100')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/error\[step-limit\].*a\.glsl:2:3.*while/s),
  });
});
