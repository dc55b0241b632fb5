/** What lookups give at and beyond the edges of a texture, a cube's face or a chain of levels. */
import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, run } from '../index';
import { noise } from '../testing/noise';
import { expectSamePicture } from '../testing/same-picture';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

const targets = ['wgsl'] as const;

describe('an integer texture', () => {
  test.each(['clamp', 'repeat', 'mirror'] as const)('follows a sampler that is set to %s', (wrap) =>
    expectSameValues(
      [
        'texture(map, uv * 5.0 - 2.0)',
        'texture(map, vec2(1, uv.y))',
        'textureLod(map, uv * -3.0, 0.0)',
        'textureOffset(map, uv, ivec2(-4, 3))',
        'through(map, uv * 3.0 - 1.0)',
        'texture(layers, vec3(uv * 5.0 - 2.0, 1))',
        'texture(line, uv.x * 5.0 - 2.0)',
        'textureGather(map, uv * 5.0 - 2.0, 2)',
        'textureGatherOffset(layers, vec3(uv, 1), ivec2(uv * 9.0) - 4)',
      ],
      {
        version: '450',
        code: `uniform usampler2D map; uniform isampler2DArray layers; uniform isampler1D line;
          uvec4 through(usampler2D s, vec2 p) { return texture(s, p); }`,
        job: {
          textures: {
            map: noise('map', [3, 5], { kind: 'uint', mipmaps: false, wrap }),
            layers: noise('layers', [4, 3, 2], { kind: 'int', mipmaps: false, wrap }),
            line: noise('line', [7], { kind: 'int', mipmaps: false, wrap }),
          },
        },
        targets,
      },
    ),
  );

  test('is gathered across each edge of a cube', () => {
    const faces = ['1, p', '-1, p', 'p.x, 1, p.y', 'p.x, -1, p.y', 'p, 1', 'p, -1'];
    // A tile's rows visit the four edges, and its columns run along them, short of the corners.
    const code = `uniform usamplerCube cube; uniform isamplerCubeArray cubes;
      vec2 nearEdge() {
        vec2 p = vec2(uv.x * 1.5 - 0.75, fract(uv.y * 2.0) < 0.5 ? 0.95 : -0.95);
        return uv.y < 0.5 ? p : p.yx;
      }
      #define p nearEdge()`;
    const options = { mipmaps: false, wrap: 'clamp' } as const;
    return expectSameValues(
      [...faces.map((face) => `textureGather(cube, vec3(${face}), 1)`), 'textureGather(cubes, vec4(p, -1, 1))'],
      {
        version: '450',
        code,
        job: {
          textures: {
            cube: noise('cube', [5, 5, 6], { kind: 'uint', ...options }),
            cubes: noise('cubes', [4, 4, 12], { kind: 'int', ...options }),
          },
        },
        targets,
      },
    );
  });

  test("keeps its level where gradients lead off a cube's face", () =>
    expectSameValues(['textureGrad(cube, vec3(0.97, uv.y - 0.5, 1), vec3(0.1, 0, 0), vec3(0, 0.1, 0))'], {
      code: 'uniform usamplerCube cube;',
      job: { textures: { cube: noise('cube', [8, 8, 6], { kind: 'uint', wrap: 'clamp' }) } },
      targets,
    }));
});

// Chromium on SwiftShader gives the nearest level, against WebGL 2's rule, so the reference spells the rule out.
test('a fetch from a level that does not exist gives zero', () =>
  expectSameValues(
    [
      [
        'texelFetch(map, ivec2(0), level) + 1.0',
        '(level < 0 || level > 1 ? vec4(0) : texelFetch(map, ivec2(0), level)) + 1.0',
      ],
      ['texelFetch(ids, ivec3(0), 3) + 1u', '1'],
    ],
    {
      code: '\n#define level (int(uv.x * 4.0) - 1)\nuniform sampler2D map; uniform usampler3D ids;',
      job: { textures: { map: noise('map', [2, 2]), ids: noise('ids', [2, 2, 2], { kind: 'uint', volume: true }) } },
      targets,
    },
  ));

describe('outside an image', () => {
  const image = (size) => noise('image', size, { mipmaps: false });

  test('a load gives zero', () =>
    expectSameValues(
      ['imageLoad(plane, ivec2(uv * 4.0) - 1) + 1.0', 'imageLoad(layers, ivec3(1, uv * 4.0) - 1) + 1.0'],
      {
        version: '450',
        code: `layout(rgba8, binding = 0) readonly uniform image2D plane;
        layout(rgba8, binding = 1) readonly uniform image2DArray layers;`,
        job: { textures: { plane: image([2, 2]), layers: image([2, 2, 2]) } },
        targets,
      },
    ));

  test('a store does nothing', async () => {
    const compute = `#version 450
      layout(local_size_x = 4) in; layout(r32i, binding = 0) writeonly uniform iimage2D made;
      void main() { imageStore(made, ivec2(2 * int(gl_LocalInvocationIndex) - 1, 0), ivec4(7)); }`;
    const made = { size: [3, 1], levels: [[1, 2, 3]] };
    const { images } = await run('wgsl', { compute }, { dispatch: [1, 1, 1], textures: { made } });
    expect(images.made).toEqual([1, 7, 3]);
  });
});

test('a depth texture is both compared and read, at any level', () => {
  const vertex = '#version 450\nlayout(location = 0) in vec4 position; void main() { gl_Position = position; }';
  const fragment = (declarations) => `#version 450
    ${declarations}
    layout(location = 0) out vec4 color;
    void main() {
      vec2 p = vec2(gl_FragCoord.x / 4.0 + 0.015, 0.3);
      color = vec4(texture(PLAIN, p, -1.0).x, textureGrad(PLAIN, p, vec2(0.5, 0), vec2(0)).x, textureLod(PLAIN, p, 1.0).x, 0);
      color.w = textureLod(SHADOW, vec3(p, 0.5), 0.0);
    }`;
  const separate = `layout(binding = 0) uniform texture2D depths;
    layout(binding = 1) uniform samplerShadow comparing; layout(binding = 2) uniform sampler plain;
    #define PLAIN sampler2D(depths, plain)
    #define SHADOW sampler2DShadow(depths, comparing)`;
  const combined = 'uniform sampler2D PLAIN; uniform sampler2DShadow SHADOW;';
  const depths = noise('depths', [8, 8], { kind: 'depth', format: 'depth16' });
  const PLAIN = { size: depths.size, levels: depths.levels.map((level) => level.flatMap((depth) => [depth, 0, 0, 1])) };
  return expectSamePicture(
    { api: 'vulkan', vertex, fragment: fragment(separate) },
    { textures: { depths, PLAIN, SHADOW: depths } },
    { reference: { vertex, fragment: fragment(combined) }, targets },
  );
});
