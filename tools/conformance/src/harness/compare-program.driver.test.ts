import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { closeDrivers, toSource } from '../index';
import { times } from '../inputs/random';
import { emitFor } from '../routes';
import { runStageReferences } from '../stages/reference';
import { compareProgram } from './compare-program';

const folder = mkdtempSync(join(tmpdir(), 'tepui-'));
vi.stubEnv('CONFORMANCE_CACHE', folder);
afterAll(async () => {
  await closeDrivers();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const TARGETS = ['wgsl', 'spirv', 'glsl'];
const HEADER = '#version 300 es\nprecision highp float; precision highp int;\n';
const programOf = (vertex, fragment) =>
  toSource({ api: 'webgl2', vertex: HEADER + vertex, fragment: HEADER + fragment });
const judge = (source, target, emittedFrom = source) =>
  compareProgram({ id: 'case', ...source }, emitFor(target, emittedFrom, { emit: { minify: true } }), {}, folder);

const SHEET = 'in vec2 a; out vec2 v; void main() { v = a; gl_Position = vec4(a, 0, 1); }';
const TINT = 'in vec2 v; out vec4 o; void main() { o = vec4(v, 0.5, 1); }';

describe.each([
  [
    'sixteen attributes',
    `${times(16, (i) => `in vec4 a${i};`).join('')} out vec2 v;
    void main() { v = (${times(15, (i) => `a${i}`).join(' + ')}).xy / 15.0; gl_Position = a15; }`,
    TINT,
  ],
  [
    'matrices that throw most meshes off the screen',
    `in vec3 a; in vec4 c0, c1, c2, c3; uniform mat4 m; uniform vec3 shift; out vec2 v;
    void main() { v = a.xy; gl_Position = m * mat4(c0, c1, c2, c3) * vec4(a * 3.0 - shift * 40.0, 1); }`,
    TINT,
  ],
  [
    'a discard, a mode and a loop that a uniform bounds',
    SHEET,
    `in vec2 v; uniform int mode, count; uniform float cut; out vec4 o;
    void main() {
      if (mode != 37 || cut < 2.5) discard;
      o = vec4(0, v, 1);
      for (int i = 0; i < count; i++) o.x += 0.05;
    }`,
  ],
  [
    'varyings of every shape, and more than WebGPU has room for',
    `struct S { vec2 p; float q; }; in vec2 a; out S s; out mat2 m; out vec2 row[15]; out float one; flat out int id;
    void main() {
      s = S(a.yx, a.x * 0.3); m = mat2(a, a * a); one = 1.0; id = gl_VertexID / 9 + gl_InstanceID;
      for (int i = 0; i < 15; i++) row[i] = a * float(i + 2);
      gl_Position = vec4(a, 0, 1);
    }`,
    `struct S { vec2 p; float q; }; in S s; in mat2 m; in vec2 row[15]; in float one; flat in int id; out vec4 o;
    void main() {
      o = vec4(m * s.p, s.q * one, id);
      for (int i = 0; i < 15; i++) o.xy += row[i] / float(50 + i);
    }`,
  ],
])('a program with %s', (_, vertex, fragment) => {
  test.each(TARGETS)('shows something, and passes as %s', async (target) =>
    expect(await judge(programOf(vertex, fragment), target)).toEqual({ status: 'passed' }),
  );
});

describe.each(TARGETS)('as %s', (target) => {
  const vertex = `in vec4 a; uniform float k; out vec2 v;
    void main() { v = vec2(a.x, a.y * 1000.0); gl_Position = vec4(a.xy, a.z * 0.5, 1.0 + k * 0.001); }`;
  const fragment = `in vec2 v; uniform float x; uniform int mode; out vec4 o;
    void main() { o = vec4(v.x, abs(v.y) + 20.0, min(x, 90.0), mode == 41 ? 0.25 : 0.75); }`;

  test.each([
    ['depth', 'a.z * 0.5', 'a.z * 0.4', /vertex stage.*gl_Position.z/],
    ['a small term', '0.001', '0.002', /vertex stage.*gl_Position.[zw]/],
    ['a large varying', '1000.0', '1001.0', /vertex stage.*v.y/],
    ['a saturated channel', '20.0', '21.0', /fragment stage.*g of/],
    ['a negative input', 'abs(v.y)', 'v.y', /fragment stage.*g of/],
    ['a large input', 'min(x, 90.0)', 'x', /fragment stage.*b of/],
    ['a rare branch', '0.25', '0.5', /fragment stage.*a of/],
  ])('a fault fails that shows only in %s', async (_, right, wrong, reason) => {
    const faulty = programOf(vertex.replace(right, wrong), fragment.replace(right, wrong));
    const verdict = await judge(programOf(vertex, fragment), target, faulty);
    expect(verdict).toEqual({ status: 'failed', reason: expect.stringMatching(reason) });
  });
});

test("the driver's results lie within the model's bounds", async () => {
  const fragment = `in vec2 v; uniform vec3 u; uniform float lod;
    uniform highp sampler2D map; uniform highp samplerCube cube; uniform highp sampler3D volume;
    uniform highp sampler2DArray layers; uniform highp sampler2DShadow shadow;
    layout(location = 0) out vec4 o[4];
    void main() {
      o[0] = vec4(pow(u.x, u.y), atan(u.x, v.y), tan(u.z), mod(v.x, u.x));
      o[1] = vec4(fwidth(v.x * v.y), smoothstep(u.x, u.y, u.z), refract(normalize(u), u, lod).x, acos(u.z));
      o[2] = vec4(texture(map, v).x, textureLod(cube, u, lod).y, texture(volume, u).z, texture(layers, u).w);
      o[3] = vec4(texture(shadow, u), textureProj(map, u).y, textureOffset(map, v, ivec2(1, -2)).z, texture(cube, vec3(v, 1)).x);
    }`;
  const { fragments } = await runStageReferences(programOf(SHEET, fragment));
  const results = fragments.flatMap(({ expected }) => expected);
  const bounded = results.filter(({ tolerance }) => tolerance < 0.01);
  expect(bounded.length).toBeGreaterThan(results.length / 2);
  expect(
    results.filter(
      ({ value, predicted, tolerance }) => Math.abs(value - predicted) > tolerance / 2 && tolerance < Infinity,
    ),
  ).toEqual([]);
});
