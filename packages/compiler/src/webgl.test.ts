import { programToNir } from '@tepui/nir';
import { saveProgram } from '@tepui/program-binary';
import { describe, expect, it } from 'vitest';
import * as fullEntry from './index';
import * as webglEntry from './webgl';

const [full, webgl] = [{ ...fullEntry }, { ...webglEntry }];

const EMITTERS = ['emitWgsl', 'emitSpirv', 'emitGlsl'];

const ES_100 = {
  vertex: 'attribute vec4 p; varying vec2 uv; void main() { uv = p.xy * gl_DepthRange.far; gl_Position = p; }',
  fragment: 'varying highp vec2 uv; uniform sampler2D map; void main() { gl_FragColor = texture2D(map, uv); }',
};
const ES_300 = {
  vertex: `#version 300 es
    layout(std140, row_major) uniform Camera { mat4 view; bool flips; };
    uniform Light { highp vec4 colors[2]; } lights[2];
    layout(location = 2) in vec4 p;
    flat out int id;
    void main() { id = gl_InstanceID; gl_Position = flips ? lights[0].colors[1] : view * p; }`,
  fragment: `#version 300 es
    precision highp float;
    uniform highp isamplerCube maps[2];
    uniform Light { highp vec4 colors[2]; } lights[2];
    flat in int id;
    out vec4 color;
    void main() { color = vec4(texture(maps[1], vec3(id))) + vec4(unpackHalf2x16(uint(id)), 0, 1) * lights[1].colors[0]; }`,
};

function programOf(entry, sources, options) {
  return entry.link(
    Object.entries(sources).map(([stage, source]) => entry.compile(source, { stage }).shader),
    options,
  ).program;
}

function expectRefusal({ ok, diagnostics }, what) {
  expect(ok).toBe(false);
  expect(diagnostics).toMatchObject([
    { code: 'needs-full-compiler', message: expect.stringContaining(`${what} needs '@tepui/compiler'`) },
  ]);
}

describe('for ES 1.00 and 3.00, the entry for WebGL', () => {
  it('exports the same names', () => expect(Object.keys(webgl).sort()).toEqual(Object.keys(full).sort()));

  it.each(EMITTERS)('gives the same result from %s, whichever entry linked the program', (emit) => {
    for (const sources of [ES_100, ES_300]) {
      const expected = full[emit](programOf(full, sources));
      expect(expected.ok).toBe(true);
      for (const entry of [webgl, full]) expect(webgl[emit](programOf(entry, sources))).toEqual(expected);
    }
  });

  it('gives the same WGSL for transform feedback and for an interface that the host dictates', () => {
    const [ours, theirs] = [webgl, full].map((entry) => [
      entry.emitWgsl(programOf(entry, ES_300, { transformFeedback: { varyings: ['id', 'gl_Position'] } })),
      entry.emitWgsl(programOf(entry, ES_100), {
        bindings: { map: { group: 1, binding: 4 } },
        uniformBuffers: { State: { uniforms: ['gl_DepthRange'], packing: 'std430' } },
      }),
    ]);
    expect(ours.map(({ diagnostics }) => diagnostics)).toEqual([[], []]);
    expect(ours).toEqual(theirs);
  });

  it('leaves the same choices to the device, in GLSL and in a binary, whatever becomes of the options', () => {
    const source =
      '#ifdef GL_FRAGMENT_PRECISION_HIGH\n#define P highp\n#else\n#include "low"\n#endif\nvarying P vec2 uv;';
    const [ours, theirs] = [webgl, full].map((entry) => {
      const options = { stage: 'fragment', defines: { N: 1 }, include: () => '#define P lowp' };
      const { shader } = entry.compile(`${source} void main() { gl_FragColor = uv.xyxy + vec4(N); }`, options);
      options.defines.N = 2;
      const { program } = entry.link([entry.compile(ES_100.vertex, { stage: 'vertex' }).shader, shader]);
      return [entry.emitGlsl(program), saveProgram(program)];
    });
    expect(ours[0].stages.fragment.code).toContain('lowp');
    expect(ours).toEqual(theirs);
  });

  it.each(['emitWgsl', 'emitSpirv'])('leaves halves to the full entry in %s', (emit) => {
    expectRefusal(webgl[emit](programOf(webgl, ES_100), { mediump: 'f16' }), "mediump: 'f16'");
    expect(webgl[emit](programOf(webgl, ES_100), { mediump: 'f32' }).ok).toBe(true);
  });

  it('writes the same library', () => {
    const [ours, theirs] = [webgl, full].map(({ compile, link, emitWgsl }) => {
      const { shader } = compile('float twice(float x) { return round(x) * 2.0; }', { library: true });
      return emitWgsl(link([shader], { exports: true }).program);
    });
    expect(ours.ok).toBe(true);
    expect(ours).toEqual(theirs);
  });

  it.each([
    'layout(binding = 1) uniform sampler2D map;',
    'layout(std430) uniform Block { vec4 v; };',
    'buffer Block { vec4 v; };',
    'uniform highp image2D image;',
    'out gl_PerVertex { vec3 gl_Position; };',
    'uniform Block { layout(offset = 3) vec4 v; };',
    'int f() { return bitCount(1); }',
  ])('refuses %s in the same words', (line) => {
    const [ours, theirs] = [webgl, full].map(({ compile }) =>
      compile(`#version 300 es\n${line}\nvoid main() {}`, { stage: 'vertex' }),
    );
    expect(ours.ok).toBe(false);
    expect(ours).toEqual(theirs);
  });

  it.each([
    ['a constant that the program lacks', (entry) => entry.emitWgsl(programOf(entry, ES_100), { constants: { N: 1 } })],
    ['no program', (entry) => entry.emitSpirv(undefined)],
    ['a missing shader', (entry) => entry.link([undefined])],
  ])('says the same of %s', (_, call) => {
    expect(call(webgl).diagnostics[0].code).toMatch(/^invalid-/);
    expect(call(webgl)).toEqual(call(full));
  });
});

describe('the entry for WebGL names the full one', () => {
  it.each([
    'layout(rgba8) uniform sampler2D map;',
    'layout(constant_id = 1) const int n = 1; layout(constant_id = 2) n;',
    'layout(xfb_offset = 3, component = 7) out vec4 v;',
    'layout(local_size_x = 1) in;',
    'float16_t x;',
    'vec4 f(sampler2D map) { return textureGather(map, vec2(0)); }',
    'mat4 f() { return gl_ModelViewMatrix; }',
    'bool f() { return subgroupElect(); }',
    'uint f() { return gl_SubgroupSize; }',
    '#extension GL_EXT_gpu_shader5 : require',
  ])('for a name in %s that it has left out', (line) => {
    const [ours, theirs] = [webgl, full].map(({ compile }) =>
      compile(`#version 300 es\n${line}\nvoid main() {}`, { stage: 'vertex' }),
    );
    expect([ours.ok, theirs.ok]).toEqual([false, false]);
    expect(ours.diagnostics[0].location).toEqual(theirs.diagnostics[0].location);
    expect(ours.diagnostics[0].notes.at(-1).message).toContain("'@tepui/compiler' says which");
  });

  it.each([
    ['GLSL ES 3.10', '#version 310 es', {}],
    ['GLSL 4.50', '#version 450\n#include "missing.glsl"', {}],
    ['GLSL 3.30', '', { prelude: '#version 330' }],
    ['GL_EXT_integer_dot_product', '#version 300 es\n#extension GL_EXT_integer_dot_product : enable', { api: 'gles' }],
    ["the API 'gl'", '#version 300 es', { api: 'gl' }],
    ["the API 'vulkan'", '', { api: 'vulkan' }],
    ['a geometry shader', '#version 300 es', { stage: 'geometry' }],
  ])('for %s', (what, head, options) =>
    expectRefusal(webgl.compile(`${head}\nvoid main() {}`, { stage: 'vertex', ...options }), what),
  );

  it("at the '#version'", () => {
    const { diagnostics } = webgl.compile('// desktop\n#version 330\nvoid main() {}', { stage: 'vertex' });
    expect(diagnostics[0].location.line).toBe(2);
  });

  it('for a shader or a program that only that one can make', () => {
    const { shader } = full.compile('#version 310 es\nlayout(local_size_x = 1) in; void main() {}', {
      stage: 'compute',
    });
    expectRefusal(webgl.link([shader]), 'GLSL ES 3.10');
    for (const emit of EMITTERS) expectRefusal(webgl[emit](full.link([shader]).program), 'GLSL ES 3.10');
  });

  it('for NIR', () => expectRefusal(webgl.emitWgsl(programToNir(programOf(webgl, ES_100))), 'a program in NIR'));

  it('for a library of several shaders', () => {
    const shaders = ['f', 'g'].map((name) => webgl.compile(`void ${name}() {}`, { library: true }).shader);
    expectRefusal(webgl.link(shaders, { exports: true }), 'a library of several shaders');
  });
});
