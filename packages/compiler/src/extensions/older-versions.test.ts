import { parse } from '@tepui/glsl-parser';
import { parseWithOhm } from '@tepui/glsl-parser/ohm';
import { describe, expect, test } from 'vitest';
import { emitGlsl } from '../index';
import { emitAll, firstError, header } from '../testing/every-target';

describe('GL_EXT_gpu_shader4', () => {
  const head = header(110, 'EXT_gpu_shader4');
  const sources = {
    vertex: `${head}attribute unsigned int id; flat varying unsigned int bits; centroid noperspective varying vec2 uv;
      void main() { bits = (id << 2) ^ unsigned int(gl_VertexID % 3 + gl_InstanceID); uv = gl_Vertex.xy; gl_Position = gl_Vertex; }`,
    fragment: `${head}flat varying unsigned int bits; noperspective centroid varying vec2 uv; varying out uvec4 color;
      uniform usampler2D table; uniform samplerCubeShadow shade; uniform sampler2DArray layers;
      void main() {
        vec2 cell = truncate(uv) + round(uv) + shadowCube(shade, uv.xyxy).xy + texture2DArrayLod(layers, uv.xyx, 1.0).xy;
        color = texelFetch2DOffset(table, textureSize2D(table, 0) / 2, 0, ivec2(1)) + max(bits, 2u);
        color += texture2DGradOffset(table, cell, uv, uv, ivec2(-1));
      }`,
  };

  test('reaches every target, and keeps its own spellings in its own version', () => {
    const { glsl, verdicts } = emitAll(sources);
    expect(verdicts).toEqual(['ok', 'ok']);
    for (const text of [
      'flat varying unsigned int',
      'varying out uvec4',
      'truncate(',
      'texelFetch2DOffset(',
      'shadowCube(',
    ])
      expect(glsl).toContain(text);
  });

  test('takes the spellings of a later version', () => {
    const { code } = emitGlsl(emitAll(sources).program, { version: '330' }).stages.fragment;
    for (const text of ['in uint', 'trunc(', 'texelFetchOffset(', 'textureGradOffset(']) expect(code).toContain(text);
  });

  test.each([
    'unsigned int x;',
    'unsigned int[2] f(unsigned int);',
    'void f() { unsigned int(1); }',
    'unsigned x;',
    'unsigned float x;',
  ])('both parsers read `%s` alike', (text) => {
    const [ours, ohms] = [parse, parseWithOhm].map((read) => read(head + text, { stage: 'vertex' }));
    expect(ours.ok).toBe(text.includes('unsigned int'));
    expect(ohms.ast).toEqual(ours.ast);
  });

  test.each([
    [`${head}varying int i;`, /must be 'flat'/],
    [`${head}uint u;`, /'uint' needs GLSL 1.30/],
    ['#version 120\nunsigned int u;', /unsigned/],
    ['#version 120\nvarying out vec4 c;', /'out' cannot be used with 'varying'/],
    ['#version 120\nint f(int i) { return i % 2; }', /needs GLSL 1.30 or ES 3.00$/],
  ])('refuses %s', (fragment, message) => expect(firstError({ fragment })).toMatch(message));
});

test('GL_MESA_shader_integer_functions gives the integer parts of GL_ARB_gpu_shader5, and no others', () => {
  const head = `${header(130, 'MESA_shader_integer_functions')}uniform int n; out vec4 c;`;
  const fragment = `${head} void main() { uint u = n; c = vec4(ldexp(1.0, findMSB(u))); }`;
  expect(emitAll({ fragment }).verdicts).toEqual(['ok', 'ok']);
  expect(firstError({ fragment: `${head} void main() { c = fma(c, c, c); }` })).toMatch(/'fma' needs/);
});

describe('GL_AMD_shader_trinary_minmax', () => {
  const head = header(130, 'AMD_shader_trinary_minmax');

  test.each(['1, 2, 3', '1, 3, 2', '2, 1, 3', '2, 3, 1', '3, 1, 2', '3, 2, 1'])('orders %s', (list) => {
    const fragment = `${head}const ivec3 v = ivec3(min3(${list}), mid3(${list}), max3(${list}));
      float holds[v == ivec3(1, 2, 3) ? 1 : -1]; void main() {}`;
    expect(firstError({ fragment })).toBeUndefined();
  });

  test('reaches every target, with no function that hides the built-in', () => {
    const { glsl, verdicts } = emitAll({
      fragment: `${head}in vec4 a, b; out vec4 c; void main() { c = mid3(a, b, a * b); }`,
    });
    expect(verdicts).toEqual(['ok', 'ok']);
    expect(glsl).not.toMatch(/vec4 mid3\(/);
  });
});

test('GL_AMD_texture_texture4 gathers', () => {
  const fragment = `${header(110, 'AMD_texture_texture4')}uniform sampler2D s; void main() { gl_FragColor = texture4(s, vec2(0.5)); }`;
  const { glsl, wgsl } = emitAll({ fragment });
  expect(glsl).toContain('texture4(');
  expect(wgsl.stages.fragment.code).toContain('textureGather(');
});

test('GL_NV_image_formats gives ES the formats of the desktop', () => {
  const body = 'layout(local_size_x = 1) in; layout(rg16f) writeonly uniform highp image2D i; void main() {}';
  expect(firstError({ compute: header('310 es', 'NV_image_formats') + body })).toBeUndefined();
  expect(firstError({ compute: header('310 es') + body })).toMatch(/GL_NV_image_formats/);
});
