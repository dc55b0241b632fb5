import { compile } from '@tepui/compiler';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { enableGlsl, glslang, twgsl } from './index';

const translate = (source, stage = 'fragment') => twgsl.convertSpirV2WGSL(glslang.compileGLSL(source, stage));

const HEAD = '#version 450\nlayout(location = 0) in vec2 uv;\nlayout(location = 0) out vec4 color;\n';

const babylonSampler = (name, binding, type = 'sampler2D', sampler = 'sampler', texture = 'texture2D') => `
layout(set = 1, binding = ${binding + 1}) uniform ${sampler} ${name}Sampler;
  layout(set = 1, binding = ${binding}) uniform ${texture} ${name}Texture;
  #define ${name} ${type}(${name}Texture, ${name}Sampler)\n`;

const BABYLON = HEAD + babylonSampler('map', 0) + babylonSampler('other', 2);

const PLAYCANVAS = `${HEAD}#define texture2D(res, uv) texture(sampler2D(res, res ## _sampler), uv)
#define TEXTURE_PASS(name) name, name ## _sampler
#define TEXTURE_ACCEPT(name) texture2D name, sampler name ## _sampler
layout(set = 1, binding = 0) uniform texture2D map;
layout(set = 1, binding = 1) uniform sampler map_sampler;
layout(set = 1, binding = 2) uniform texture2D other;
layout(set = 1, binding = 3) uniform sampler other_sampler;\n`;

/** The texture and the sampler of each lookup. */
const lookups = (code) => Array.from(code.matchAll(/texture(?:Sample|Load)\w*\((\w+, \w+)/g), ([, pair]) => pair);

test("clip space is the engine's, so y is not negated", () => {
  const source = '#version 450\nlayout(location = 3) in vec4 place;\nvoid main() { gl_Position = place; }';
  expect(translate(source, 'vertex')).toMatch(/fn main\(@location\(3\) place: vec4f\).*\{\s*return place;/);
});

describe('a sampler can be passed to a function', () => {
  test.each([
    ['directly', 'vec4 f(sampler2D s) { return texture(s, uv); } void main() { color = f(other); }'],
    [
      'through a prototype and another function',
      `vec4 f(float, in highp sampler2D); vec4 g(sampler2D s) { return f(1.0, s); } void main() { color = g(other); }
       vec4 f(float k, in highp sampler2D t) { return k * texture(t, uv); }`,
    ],
    ["under a uniform's name", 'vec4 f(sampler2D map) { return texture(map, uv); } void main() { color = f(other); }'],
    [
      'beside a variable that hides it',
      `vec4 f(sampler2D s) { vec4 sum; { vec4 s = texture(s, uv); sum = abs(s); } return sum; }
       void main() { float map = 2.0; color = f(other) * abs(map); }`,
    ],
    [
      'to one of several overloads',
      `vec4 f(vec2 a, vec2 b) { return vec4(a, b); } vec4 f(sampler2D s, vec2 a) { return texture(s, a); }
       void main() { color = f(uv, uv) + f(other, uv); }`,
    ],
  ])('in Babylon.js, %s', (_, body) => {
    expect(lookups(translate(BABYLON + body))).toEqual(['otherTexture, otherSampler']);
  });

  test.each([
    ['sampler2D s', 'other'],
    ['sampler2D s', 'TEXTURE_PASS(other)'],
    ['TEXTURE_ACCEPT(s)', 'other'],
    ['TEXTURE_ACCEPT(s)', 'TEXTURE_PASS(other)'],
  ])('in PlayCanvas, to f(%s) as f(%s)', (parameter, argument) => {
    const body = `vec4 f(${parameter}, vec2 at) { return texture2D(s, at); } void main() { color = f(${argument}, uv); }`;
    expect(lookups(translate(PLAYCANVAS + body))).toEqual(['other, other_sampler']);
  });

  test('with a shadow sampler choosing its own overload', () => {
    const code = translate(`${BABYLON}${babylonSampler('shade', 4, 'sampler2DShadow', 'samplerShadow')}
      float f(sampler2D s) { return texture(s, uv).g; } float f(sampler2DShadow s) { return texture(s, vec3(uv, 0.5)); }
      void main() { color = vec4(f(map), f(shade), 0, 1); }`);
    expect(code).toMatch(/textureSample\(mapTexture, mapSampler.*textureSampleCompare\(shadeTexture, shadeSampler/s);
  });

  test.each([
    ['once', 'color = plain(sampler2D(depths, nearest));'],
    ["in a loop's test", 'color = vec4(0); while (plain(sampler2D(depths, nearest)).r > color.r) color += 0.1;'],
  ])('and a texture that is compared elsewhere is read there as depths, %s', (_, use) => {
    const code = translate(`${HEAD}layout(binding = 0) uniform texture2D depths;
      layout(binding = 1) uniform sampler nearest; layout(binding = 2) uniform samplerShadow less;
      vec4 plain(sampler2D s) { if (uv.x > 0.5) return vec4(0); return textureLod(s, uv, 0.0); }
      void main() { ${use} color.a = texture(sampler2DShadow(depths, less), vec3(uv, 0.5)); }`);
    expect(code).toContain('var depths: texture_depth_2d;');
    expect(code).not.toContain('texture_2d<');
    expect(code).toMatch(/vec4f\(textureSampleLevel\(\w+, \w+, \w+, 0\w?\), 0\.0, 0\.0, 1\.0\)/);
  });

  test('that cannot be inlined, and is given depths and colours', () => {
    const code = translate(`${PLAYCANVAS}layout(binding = 0) uniform sampler nearest;
      float march(sampler2D s) { for (float t = 0.; t < 1.; t += .1) if (texture2D(s, uv * t).r > t) return t; return 1.; }
      float both(sampler2D a, sampler2D b) { for (int i = 0; i < 9; i++) if (march(a) > uv.x * i) return march(b); return 0.; }
      float shade(sampler2DShadow s) { for (float t = 0.; t < 1.; t += .1) if (texture(s, vec3(uv, t)) > 0.) return t; return 1.; }
      void main() { color = vec4(both(sampler2D(map, nearest), other), shade(map), 0, 1); }`);
    const taken = Array.from(
      code.matchAll(/^fn (?!main)([a-z]+)\w*\((.*)\)/gm),
      ([, name, list]) => name + list.replace(/,? ?\w+:/g, ''),
    );
    expect(taken.sort()).toEqual([
      'both texture_depth_2d sampler texture_2d<f32> sampler',
      'march texture_2d<f32> sampler',
      'march texture_depth_2d sampler',
      'shade texture_depth_2d sampler_comparison',
    ]);
  });

  test('but not one of another kind', () => {
    const source = `${HEAD}${babylonSampler('sky', 0, 'samplerCube', 'sampler', 'textureCube')}
      vec4 f(sampler2D s) { return texture(s, uv); } void main() { color = f(sky); }`;
    expect(() => translate(source)).toThrow(/error\[no-matching-\w+\]/);
  });

  test('though not in plain Vulkan GLSL', () => {
    const source = `${BABYLON}vec4 f(sampler2D s) { return texture(s, uv); } void main() { color = f(map); }`;
    expect(compile(source, { stage: 'fragment', api: 'vulkan' }).diagnostics[0].code).toBe('invalid-argument');
  });
});

test('an error names the material and frames the line, whatever else had to be rewritten', () => {
  const source = `${BABYLON}#define SHADER_NAME fragment:water\nvec4 f(sampler2D s) { return texture(s, uv); }
void main() { color = f(map) * wave; }`;
  expect(() => translate(source)).toThrow(/<water fragment shader>:14:32\n.*f\(map\) \* wave; \}\n.* \^{4}/s);
  expect(() => translate(source)).not.toThrow(/constructor/);
});

test.each([
  [
    `${babylonSampler('ids', 0, 'usampler2D', 'sampler', 'utexture2D')}void main() { color = vec4(texture(ids, uv)); }`,
    /integer texture, 'idsTexture'.*texelFetch/,
  ],
  [
    `${babylonSampler('shade', 0, 'sampler2DShadow', 'samplerShadow')}
    void main() { color = vec4(textureLod(shade, vec3(uv, 0.5), 2.0)); }`,
    /level of 'shadeTexture'/,
  ],
  [
    'void main() { color = vec4(gl_SamplePosition, 0, 1); }',
    /'gl_NumSamples' in a buffer that the engine does not bind/,
  ],
])('what would draw otherwise than on WebGL is refused: %#', (body, message) => {
  expect(() => translate(HEAD + body)).toThrow(message);
});

test.each([
  [
    '#version 450\n#extension GL_KHR_shader_subgroup_vote : enable',
    /'GL_KHR_shader_subgroup_vote' needs '@tepui\/compiler'.*:2:/s,
  ],
  ['#version 450\nlayout(constant_id = 0) const int N = 1;', /a specialisation constant needs/],
  ['#version 460', /GLSL 460 needs/],
])('what the adapter has no rules for is refused: %j', (head, message) => {
  expect(() => translate(`${head}\nvoid main() {}`)).toThrow(message);
});

test('the extensions that the engines name are no obstacle, known or not', () => {
  const names = [
    'GL_EXT_samplerless_texture_functions',
    'GL_OES_standard_derivatives',
    'GL_EXT_frag_depth',
    'GL_EXT_draw_buffers',
    'GL_EXT_shader_texture_lod',
  ];
  const head = names.map((name) => `#extension ${name} : enable\n`).join('');
  expect(translate(`#version 450\n${head}void main() {}`)).toContain('@fragment');
});

test('a source is translated once, so its warning is given once', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const source = `${HEAD}void main() { color = gl_PointCoord.xyxy; }`;
  expect(translate(source)).toBe(translate(source));
  expect(warn.mock.calls).toEqual([[expect.stringContaining("'gl_PointCoord' is always a point's centre")]]);
});

describe("what the engine's draw calls would show otherwise than on WebGL", () => {
  const vertex = (body, head = '') => `#version 450\n${head}
    layout(location = 0) in vec4 place; layout(location = 0) flat out int id; layout(binding = 0) uniform U { int base; };
    void main() { gl_Position = place; ${body} }`;

  test.each([
    ['gl_PointSize = 4.0;', /'gl_PointSize'.*TEPUI_ONE_PIXEL_POINTS/],
    ['gl_PointSize = 1.0; gl_PointSize *= 4.0;', /'gl_PointSize'.*TEPUI_ONE_PIXEL_POINTS/],
    ['id = gl_VertexIndex;', /flat varying 'id'.*TEPUI_FLAT_FROM_ANY_VERTEX/],
    ['id = 0; if (place.x > 0.0) id = base;', /flat varying 'id'/],
    ['int base = int(place.x); id = base;', /flat varying 'id'/],
  ])('is an error, unless the author allows it: %s', (body, message) => {
    expect(() => translate(vertex(body), 'vertex')).toThrow(message);
    const macros = '#define TEPUI_ONE_PIXEL_POINTS\n#define TEPUI_FLAT_FROM_ANY_VERTEX 1';
    expect(translate(vertex(body, macros), 'vertex')).toContain('@vertex');
  });

  test.each(['gl_PointSize = 1.0;', 'id = int(base) + gl_InstanceIndex;'])('does not include %s', (body) => {
    expect(translate(vertex(body), 'vertex')).toContain('@vertex');
  });
});

test('Babylon.js can wait for it', async () => {
  expect(await glslang.then(({ compileGLSL }) => compileGLSL)).toBe(glslang.compileGLSL);
});

test('a hook that has changed is named, with the releases that are tested', () => {
  expect(() => glslang.compileGLSL('', 4)).toThrow(/'compileGLSL'.*Babylon\.js 9\.37/);
  expect(() => twgsl.convertSpirV2WGSL(new Uint32Array(5))).toThrow(/reads no SPIR-V/);
  expect(() => enableGlsl({ isWebGPU: true, glslang: null })).toThrow(/no 'device\.twgsl'/);
});
