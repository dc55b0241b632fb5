/** The extensions that Mesa has beyond the core versions, and those for the rasteriser and sparse textures. */
import { spawnSync } from 'node:child_process';
import { builtinLibrary } from '@tepui/builtins';
import { emitSpirv } from '@tepui/compiler';
import { isAvailable } from '@tepui/glsl-parser';
import { afterAll, describe, expect, test } from 'vitest';
import { glslcPath } from '../drivers/installation';
import { closeDrivers } from '../index';
import { buildProgram, unwrap } from '../routes';
import { noise } from '../testing/noise';
import { expectSamePicture } from '../testing/same-picture';
import { runKernel } from './kernels';
import { testRefusals } from './refusals';

afterAll(closeDrivers);

const head = (version, ...extensions) =>
  `#version ${version}\n${extensions.map((name) => `#extension GL_${name} : require\n`).join('')}`;

const fragment = (extension, text, wrong, right, says, more = {}) =>
  ({ source: head(450, extension) + text, wrong, right, says, stage: 'fragment', ...more }) as const;

const [BEGIN, END] = ['beginInvocationInterlockARB();', 'endInvocationInterlockARB();'];
const INTERLOCK = 'ARB_fragment_shader_interlock';
const CORNERS = 'EXT_fragment_shader_barycentric';
const LOOKUP = 'layout(binding = 0) uniform sampler2D s; void main() { vec4 t; ivec2 o = ivec2(gl_FragCoord); @; }';

// biome-ignore format: a table
testRefusals({
  'a critical section under a condition': fragment(INTERLOCK, `void main() { @ ${BEGIN} ${END} }`, 'if (gl_FrontFacing)', '', /inside control flow/),
  'a critical section after a return': fragment(INTERLOCK, `void main() { if (gl_FrontFacing) @; ${BEGIN} ${END} }`, 'return', 'discard', /after a 'return'/),
  'a critical section outside main': fragment(INTERLOCK, 'void f() { @ } void main() {}', BEGIN, '', /outside 'main'/),
  'a second critical section': fragment(INTERLOCK, `void main() { ${BEGIN} ${END} @ }`, BEGIN, '', /twice/),
  'a critical section that ends first': fragment(INTERLOCK, 'void main() { @ }', END + BEGIN, BEGIN + END, /before the critical section/),
  'two interlocks': fragment(INTERLOCK, 'layout(pixel_interlock_ordered) in; layout(@_interlock_ordered) in; void main() {}', 'sample', 'pixel', /the interlock is/),
  'coverage with late tests': fragment('EXT_post_depth_coverage', 'layout(post_depth_coverage @) in; void main() {}', '', ', early_fragment_tests', /needs 'early_fragment_tests'/),
  'corners that are no array': fragment(CORNERS, 'layout(location = 0) pervertexEXT in float v@; void main() {}', '', '[]', /must be an array/),
  'four corners': fragment(CORNERS, 'layout(location = 0) pervertexEXT in float v[@]; void main() {}', '4', '3', /at most 3/),
  'flat corners': fragment(CORNERS, 'layout(location = 0) @ pervertexEXT in float v[]; void main() {}', 'flat', '', /cannot be used with 'flat'/, { glslangMisses: 'GL_EXT_fragment_shader_barycentric 4.3.4' }),
  'a write to the shading rate of a fragment': fragment('EXT_fragment_shading_rate', 'void main() { int i; @ = 1; }', 'gl_ShadingRateEXT', 'i', /cannot assign/),
  'a sparse lookup into a constant': fragment('ARB_sparse_texture2', LOOKUP, 'sparseTextureARB(s, t.xy, vec4(0))', 'sparseTextureARB(s, t.xy, t)', /cannot assign/),
  'a sparse lookup at a varying offset': fragment('ARB_sparse_texture2', LOOKUP.replace('@', 'sparseTextureOffsetARB(s, t.xy, @, t)'), 'o', 'ivec2(1)', /must be a constant/),
  'varying offsets of a gather': fragment('EXT_texture_offset_non_const', LOOKUP, 'textureGatherOffsets(s, t.xy, ivec2[](o, o, o, o))', 'textureOffset(s, t.xy, o)', /must be a constant/),
  'a layer from a vertex shader': { source: '#version 450\n@\nvoid main() { gl_Layer = 1; }', wrong: '', right: '#extension GL_ARB_shader_viewport_layer_array : require', says: /gl_Layer/, stage: 'vertex' },
});

test('glslang takes each sparse and clamped lookup, and its SPIR-V is valid', () => {
  const extensions = new Map(['GL_ARB_sparse_texture2', 'GL_ARB_sparse_texture_clamp'].map((name) => [name, 'enable']));
  const language = { api: 'vulkan', stage: 'fragment', version: 450, es: false, compatibility: false, extensions };
  const declared = new Map();
  const argument = ({ name, type, demand }) => {
    if (name === 'offsets') return 'ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3))';
    if (demand === 'constant') return `${type.name}(1)`;
    const format = type.kind === 'image' ? `, rgba32${{ float: 'f', int: 'i', uint: 'ui' }[type.texel]}` : '';
    if (!declared.has(type.name))
      declared.set(type.name, type.hasOpaque ? `layout(binding = ${declared.size}${format}) uniform ` : '');
    return `a_${type.name}`;
  };
  const calls = builtinLibrary
    .names(language)
    .filter((name) => /^sparse|ClampARB$/.test(name))
    .flatMap((name) => builtinLibrary.overloads(name))
    // Vulkan has no rectangles.
    .filter(
      ({ availability, parameters }) => isAvailable(availability, language) && parameters[0].type.dimension !== 'Rect',
    )
    .map(({ name, parameters }) => `sum += float(${name}(${parameters.map(argument).join(', ')}));`);
  expect(calls.length).toBeGreaterThan(400);
  const source = `${head(450, 'ARB_sparse_texture2', 'ARB_sparse_texture_clamp')}layout(location = 0) out float sum;
    ${[...declared].map(([type, before]) => `${before}${type} a_${type};`).join('\n')}
    void main() {\n${calls.join('\n')} }`;
  const peer = spawnSync(glslcPath(), ['-fshader-stage=fragment', '-S', '-o', '-', '-'], {
    input: source,
    maxBuffer: 1 << 26,
  });
  expect(`${peer.stderr}`).toBe('');
  const program = buildProgram({ api: 'vulkan', shaders: [{ stage: 'fragment', source }] }, { separable: true });
  const { code } = unwrap(emitSpirv(program)).stages.fragment;
  const judged = spawnSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], { input: new Uint8Array(code.buffer) });
  expect([judged.status, `${judged.stderr}`]).toEqual([0, '']);
});

test.each(['spirv', 'glsl'])('as %s, a clock runs while a loop does', async (route) => {
  const source = `${head(450, 'ARB_shader_clock')}layout(local_size_x = 1) in;
    layout(binding = 0) buffer Out { uvec2 before; uvec2 after; uint n; };
    void main() { before = clock2x32ARB(); for (int i = 0; i < 20000; i++) atomicAdd(n, 1u); after = clock2x32ARB(); }`;
  const [before, after] = new BigUint64Array((await runKernel(route, source)).Out, 0, 2);
  expect(after).toBeGreaterThan(before);
});

describe('draws as Mesa does', () => {
  const VERTEX =
    'attribute vec4 position; varying vec2 uv; void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }';
  const old = (version, extension, text) => ({
    api: 'gl',
    vertex: head(version) + VERTEX,
    fragment: `${head(version, ...(extension ? [extension] : []))}varying vec2 uv; ${text}`,
  });
  const textures = { map: noise('map', [8, 8], { mipmaps: false }) };

  test('GL_EXT_gpu_shader4', () =>
    expectSamePicture(
      old(
        110,
        'EXT_gpu_shader4',
        `uniform sampler2D map; varying out vec4 color;
        void main() {
          unsigned int bits = unsigned int(uv.x * 100.0) << 3 ^ 77u;
          color = texelFetch2DOffset(map, textureSize2D(map, 0) / 2, 0, ivec2(1, -2)) + texture2DLodOffset(map, uv + 0.03, 0.0, ivec2(1));
          color += vec4(bits % 13u, truncate(uv.y * -7.3), round(uv.x * 5.1), min(bits, 300u));
        }`,
      ),
      { textures },
    ));

  test('GL_AMD_shader_trinary_minmax', () =>
    expectSamePicture(
      old(
        130,
        'AMD_shader_trinary_minmax',
        `void main() {
        ivec2 n = ivec2(uv * 9.0) - 4;
        gl_FragColor = vec4(mid3(uv.x, uv.y, 0.4), mid3(n.x, 0, n.y), min3(uv.x, uv.y, 0.4), max3(uint(n.x + 4), 3u, uint(n.y + 4)));
      }`,
      ),
    ));

  test('GL_AMD_texture_texture4', () =>
    expectSamePicture(
      old(
        110,
        'AMD_texture_texture4',
        'uniform sampler2D map; void main() { gl_FragColor = texture4(map, uv + 0.03); }',
      ),
      { textures },
    ));

  test('GL_EXT_shader_framebuffer_fetch, where two instances overlap', async () => {
    const shaders = old(
      130,
      'EXT_shader_framebuffer_fetch',
      'inout vec4 color; void main() { color = color * 2.0 + uv.xyxy; }',
    );
    const { targets } = await expectSamePicture(shaders, { instanceCount: 2 }, { targets: ['glsl'] });
    expect(targets[0][0]).toBeCloseTo(3 / 8);
  });

  test('GL_EXT_texture_offset_non_const, as WGSL', () => {
    const main = (code) =>
      `uniform sampler2D map; void main() { ivec2 o = ivec2(uv * 4.0) - 1; vec2 at = vec2(0.44); gl_FragColor = ${code}; }`;
    return expectSamePicture(
      old(
        130,
        'EXT_texture_offset_non_const',
        main('textureOffset(map, at, o) + 2.0 * texelFetchOffset(map, ivec2(2), 0, o)'),
      ),
      { textures },
      {
        targets: ['wgsl'],
        reference: old(130, '', main('texture(map, at + vec2(o) / 8.0) + 2.0 * texelFetch(map, o + 2, 0)')),
      },
    );
  });
});
