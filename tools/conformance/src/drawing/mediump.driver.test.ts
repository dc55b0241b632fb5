import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { everythingOf } from '../drivers/vulkan/device';
import { closeDrivers, run } from '../index';
import { noise } from '../testing/noise';
import { expectSamePicture } from '../testing/same-picture';

// lavapipe 26 needs its own, newer libxcb, so it must load before the system's Mesa does.
beforeAll(() => void everythingOf('lavapipe26'));
afterAll(closeDrivers);

const emit = { mediump: 'f16' } as const;

function shaders(precision: string, declarations: string, body: string) {
  const header = `#version 300 es\nprecision ${precision} float;\n`;
  return {
    vertex: `${header} in highp vec4 position; out vec2 uv;
      void main() { gl_Position = position; mediump vec2 p = position.xy; uv = p * 0.5 + 0.5; }`,
    fragment: `${header} in vec2 uv; out vec4 color; ${declarations} void main() { ${body} }`,
  };
}

/** Holds halves to what the same code gives in `highp`. */
const expectAsInHighp = (declarations: string, body: string, job = {}) =>
  expectSamePicture(shaders('mediump', declarations, body), job, {
    emit,
    targets: ['wgsl', 'spirv'],
    reference: shaders('highp', declarations, body),
  });

describe("with mediump: 'f16'", () => {
  test.each(['wgsl', 'spirv'] as const)('%s rounds mediump to 16 bits, and keeps highp', async (route) => {
    const source = shaders(
      'mediump',
      'uniform float m; uniform highp float h;',
      'highp float copy = m * 2.0; color = vec4(m * 3.0, h * 3.0, copy + 0.0001, copy < 2.0001);',
    );
    const value = 1 + 2 ** -13;
    const { targets } = await run(route, source, { targets: ['rgba32f'], uniforms: { m: value, h: value } }, { emit });
    expect(targets[0]).toEqual([3, 3 * value, Math.fround(2.0001), 1]);
  });

  test('each function gives its value', () =>
    expectAsInHighp(
      'uniform mat2 m;',
      `vec2 a = uv * 0.9, b = 1.0 - uv.yx * 0.7;
      vec3 n = normalize(vec3(a, 1));
      vec2 x = sin(a) * cos(b) + tan(a) - asin(a) + acos(a) * atan(a, b) + atan(a) + radians(a) - degrees(a / 64.0);
      vec2 y = pow(a, b) + exp(a) * log(b) + exp2(a) - log2(b) + sqrt(a) - inversesqrt(b) + mod(a, 0.3) + m * a;
      vec2 z = mix(a, b, 0.3) + smoothstep(a - 1.0, b, a * b) + step(0.5, a) + clamp(a, 0.2, b.x) + floor(a * 3.0) * fract(b);
      vec3 w = reflect(n, cross(n, vec3(b, 0))) + faceforward(n, n.zxy, n.yzx) * dot(a, b) + length(a) + reflect(a.x, b.y);
      color = vec4(x + y, z + w.xy + (transpose(m * m) * 0.5 - m)[1] + fwidth(a * b)) * 0.25;`,
      { uniforms: { m: [0.5, 0.25, -0.75, 1] } },
    ));

  test('values pass through functions, loops, arrays and structs', () =>
    expectAsInHighp(
      `uniform int count; struct Pair { vec2 a; highp float b; }; float total;
      vec2 twist(vec2 p, float k) { if (p.x > 0.6) return p.yx * k; total += k; return p * p + k; }
      void bump(inout vec2 p, out float old) { old = p.x * 0.5; p += 0.125; }`,
      `vec2 p = uv; float history[4]; float old; total = 0.0;
      for (int i = 0; i < count; i++) { p = twist(p, 0.3) * 0.8; history[i] = p.x * p.y; if (i > 8) break; }
      Pair pair = Pair(twist(p.yx, uv.x), p.y);
      bump(pair.a, old);
      switch (count) { case 3: old *= 2.0; break; default: old = 0.1; }
      color = vec4(pair.a, history[count - 3] + old * pair.b, total * float(count) * 0.25);`,
      { uniforms: { count: 3 } },
    ));

  test('constants out of range, a long loop and the coordinates of a wide texture stay right', () =>
    expectAsInHighp(
      'uniform sampler2D map; vec2 shifted(vec2 p) { return p * 0.25 + 0.7001; }',
      `float steps = 0.0;
      for (float x = 0.0; x < 3000.0 + uv.x; x += 1.0) steps = x;
      float tiny = uv.y * 1e-9, huge = uv.x * 1e9;
      color = vec4(tiny * 1e4 * 1e4, sqrt(huge) / 40000.0, texture(map, shifted(uv)).r * 0.9, steps / 3000.0);`,
      { textures: { map: noise('wide', [4096, 1], { mipmaps: false }) } },
    ));
});
