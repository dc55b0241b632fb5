import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, type Job, run, type Shaders } from '../index';

afterAll(closeDrivers);

const FORMS = [{}, { minify: true }, { minify: true, optimize: false }];
const SIZE = { size: [4, 4] } as const;
const CHECKERS = { size: [2, 2], levels: [[1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 0, 1]] };

/** Each form of the output, in each version, must draw what the source draws, which must not be one flat colour. */
async function expectSamePicture(shaders: Shaders, job: Job, versions = [undefined]) {
  const expected = (await run('source', shaders, { ...SIZE, ...job })).targets.flat();
  expect(new Set(expected).size).toBeGreaterThan(2);
  for (const emit of versions.flatMap((version) => FORMS.map((form) => ({ ...form, version })))) {
    const drawn = (await run('glsl', shaders, { ...SIZE, ...job }, { emit })).targets.flat();
    expect(drawn, JSON.stringify(emit)).toEqual(expected.map((channel) => expect.closeTo(channel, 1.8)));
  }
}

function es1(fragment: string, rest = {}): Shaders {
  return {
    vertex:
      'attribute vec4 position; varying vec2 uv; void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }',
    fragment: `precision highp float; varying vec2 uv; ${fragment}`,
    ...rest,
  };
}

function modern(version: string, fragment: string): Shaders {
  return {
    vertex: `#version ${version}\nin vec4 position; out vec2 uv; void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }`,
    fragment: `#version ${version}\nprecision highp float; in vec2 uv; ${fragment}`,
  };
}

describe('ES 1.00', { timeout: 60_000 }, () => {
  const LOOPS = `uniform vec4 weights[3];
    float total(float parts[3]) { float sum = 0.0; for (int i = 0; i < 3; i++) sum += parts[i]; return sum; }
    void main() {
      float parts[3]; float found = 0.1;
      for (int i = 0; i < 3; i++) { parts[2 - i] = dot(weights[i].xy, uv); if (parts[2 - i] > 0.3) continue; found += 0.1; }
      for (float t = 0.0; t < 1.0; t += 0.25) if (uv.x < t) { found = t; break; }
      gl_FragColor = vec4(total(parts), found, parts[0], 1.0);
    }`;
  const weights = { uniforms: { weights: [0.1, 0.2, 0, 0, 0.4, 0.1, 0, 0, 0.05, 0.15, 0, 0] } };

  test('loops and arrays in a browser', () =>
    expectSamePicture(es1(LOOPS, { api: 'webgl1' }), weights, [undefined, '300 es']));
  test('loops and arrays in later versions', () => expectSamePicture(es1(LOOPS), weights, ['310 es', 330, 450]));

  test('a sampler named like the function that replaces texture2D', () =>
    expectSamePicture(
      es1('uniform sampler2D texture; void main() { gl_FragColor = texture2D(texture, uv) * uv.x; }'),
      { textures: { texture: CHECKERS } },
      [undefined, '300 es', 330],
    ));

  test('a number packed in a lowp texture is unpacked in highp', () =>
    expectSamePicture(
      es1(`uniform sampler2D map;
        float unpack(vec4 bytes) { return dot(bytes, vec4(65536.0, 256.0, 1.0, 0.0)); }
        void main() { gl_FragColor = vec4(fract(unpack(texture2D(map, uv)) / 7.0), uv, 1.0); }`),
      { textures: { map: CHECKERS } },
    ));
});

describe('ES 3.00 as ES 1.00', { timeout: 60_000 }, () => {
  const both = (body: string) =>
    expectSamePicture(modern('300 es', `out vec4 o; void main() { ${body} }`), {}, [undefined, 100]);

  test('a switch with break and continue inside', () =>
    both(`o = vec4(0, 0, 0, 1);
      for (int i = 0; i < 3; i++) {
        switch (int(uv.x * 4.0) + i) {
          case 0: o.r += 0.2;
          case 2: if (uv.y > 0.5) break; o.g += 0.3; break;
          case 3: if (uv.y < 0.3) continue;
          default: o.b += 0.1;
        }
        o.r += 0.1;
      }`));

  test('arrays as values, and free indices', () =>
    both(`float a[3] = float[](0.1, uv.y, 0.9), b[3] = a; int k = int(uv.x * 2.9);
      b[k] = 0.5; if (uv.y > 0.5) a = float[](a[2], a[0], a[1]);
      o = vec4(a[k], b[2 - k], a == b, 1);`));

  test('built-ins that it lacks', () =>
    both(`mat2 m = inverse(transpose(mat2(2, uv.x, uv.y, 3)));
      o = vec4(m[0][0], tanh(uv.x) * trunc(uv.y * 3.0) * 0.4, float(int(uv.x * 9.0) % 3) * 0.3, 1);
      o.xy = mix(o.xy, o.yx, lessThan(uv, vec2(0.5)));`));
});

describe('later stages and resources', { timeout: 60_000 }, () => {
  test('a block keeps its layout, and outputs their targets', () =>
    expectSamePicture(
      modern(
        '300 es',
        `layout(std140) uniform Look { float unused; layout(row_major) mat2 turn; vec3 tint; } look;
        layout(location = 1) out vec4 second; layout(location = 0) out vec4 first;
        void main() { first = vec4(look.turn * uv, 0, 1); second = vec4(look.tint * uv.x, 1); }`,
      ),
      {
        buffers: { Look: Float32Array.of(9, 9, 9, 9, 0.1, 0.5, 0, 0, 0.3, 0.2, 0, 0, 1, 0.5, 0.25, 0) },
        targets: ['rgba8', 'rgba8'],
      },
      [undefined, 330],
    ));

  test('varyings pass through tessellation and geometry', () =>
    expectSamePicture(
      {
        vertex: '#version 410\nin vec4 position; out vec4 a, spare; void main() { a = position; spare = -position; }',
        'tess-control': `#version 410\nlayout(vertices = 4) out; in vec4 a[]; out vec4 b[]; patch out float shade;
          void main() { b[gl_InvocationID] = a[gl_InvocationID]; shade = 0.5;
            gl_TessLevelOuter = float[](1, 1, 1, 1); gl_TessLevelInner = float[](1, 1); }`,
        'tess-evaluation': `#version 410\nlayout(quads) in; in vec4 b[]; patch in float shade; out Point { vec3 color; } point;
          void main() { vec2 t = gl_TessCoord.xy; point.color = vec3(t, shade);
            gl_Position = mix(mix(b[0], b[1], t.x), mix(b[2], b[3], t.x), t.y); }`,
        geometry: `#version 410\nlayout(triangles) in; layout(triangle_strip, max_vertices = 3) out;
          in Point { vec3 color; } points[]; out vec3 color;
          void main() { for (int i = 0; i < 3; i++) { color = points[i].color; gl_Position = gl_in[i].gl_Position; EmitVertex(); } }`,
        fragment: '#version 410\nin vec3 color; out vec4 o; void main() { o = vec4(color, 1); }',
      },
      { topology: 'patches', patchSize: 4 },
      [undefined, '320 es'],
    ));

  test.each(FORMS)('shared memory and atomics keep their order with %j', async (emit) => {
    const compute = `#version 310 es\nlayout(local_size_x = 4) in; shared uint parts[4];
      layout(std430, binding = 0) buffer Sums { uint total; uint seen[4]; };
      void main() { uint i = gl_LocalInvocationIndex; parts[i] = i + 1u; barrier();
        uint next = parts[(i + 1u) % 4u]; barrier(); parts[i] = 0u; barrier();
        atomicAdd(total, next); seen[i] = next; }`;
    const { values } = await run('glsl', { compute }, { dispatch: [1, 1, 1] }, { emit });
    expect([values.total, values.seen]).toEqual([[10], [2, 3, 4, 1]]);
  });
});
