import { describe, expect, it } from 'vitest';
import { fragment } from '../testing/program';
import { moduleOf } from './testing/read-module';

describe('inputs and outputs', () => {
  it('keep their locations, components and interpolation', () => {
    const inputs = `layout(location = 1) flat in int a; layout(location = 2, component = 2) noperspective in vec2 b;
      layout(location = 3) centroid in float c; layout(location = 4) sample in float d;`;
    expect(moduleOf(fragment(inputs, 'o = vec4(b, a, c + d);')).decorations).toEqual({
      o: ['Location 0'],
      a: ['Location 1', 'Flat'],
      b: ['Location 2', 'Component 2', 'NoPerspective'],
      c: ['Location 3', 'Centroid'],
      d: ['Location 4', 'Sample'],
    });
  });

  it("decorate a block's members", () => {
    const block = 'in Data { layout(location = 5) flat ivec2 a; layout(location = 2) float b; } data;';
    expect(moduleOf(fragment(block, 'o = vec4(data.a, data.b, 1);')).decorations).toMatchObject({
      Data: ['Block'],
      'Data.a': ['Location 5', 'Flat'],
      'Data.b': ['Location 2'],
    });
  });

  it('make an integer built-in flat in a fragment shader alone', () => {
    expect(moduleOf(fragment('', 'o = vec4(gl_SampleID);')).decorations.gl_SampleID).toEqual(['BuiltIn 18', 'Flat']);
    const { decorations } = moduleOf({ vertex: 'void main() { gl_Position = vec4(gl_VertexID); }' });
    expect(decorations.gl_VertexID).toEqual(['BuiltIn 42']);
  });

  it('mark what belongs to a patch', () => {
    const source = 'layout(vertices = 3) out; patch out float p; void main() { p = gl_TessLevelInner[0] = 1.0; }';
    expect(moduleOf({ 'tess-control': source }).decorations).toEqual({
      p: ['Location 0', 'Patch'],
      gl_TessLevelInner: ['BuiltIn 12', 'Patch'],
    });
  });

  it("take a blend index from the linker's options", () => {
    const { decorations, layout } = moduleOf({
      fragment: 'out vec4 a, b; void main() { a = b = vec4(1); }',
      linking: { fragDataLocations: { a: 0, b: { location: 0, index: 1 } } },
    });
    expect(decorations).toEqual({ a: ['Location 0'], b: ['Location 0', 'Index 1'] });
    expect(layout.outputs.map(({ index }) => index)).toEqual([undefined, 1]);
  });

  it("read OVR_multiview's view as Vulkan's", () => {
    const vertex = `#version 300 es
      #extension GL_OVR_multiview2 : require
      layout(num_views = 2) in; void main() { gl_Position = vec4(gl_ViewID_OVR); }`;
    expect(moduleOf({ api: 'webgl2', vertex }).decorations.gl_ViewID).toEqual(['BuiltIn 4440']);
  });

  it('are captured in place when whole, and through a copy otherwise', () => {
    const { decorations } = moduleOf({
      vertex: 'out vec2 a; out float b[3]; void main() { a = vec2(b[1] = 1.0); gl_Position = vec4(1); }',
      linking: { transformFeedback: { varyings: ['b[1]', 'a', 'gl_Position'] } },
    });
    const captures = Object.entries(decorations).filter(([, list]) => list.includes('XfbStride 28'));
    expect(captures.map(([name, list]) => [name.replace(/\d$/, ''), list.at(-1)]).sort()).toEqual([
      ['a', 'Offset 4'],
      ['gl_Feedback', 'Offset 0'],
      ['gl_Feedback', 'Offset 12'],
    ]);
  });
});

describe('resources', () => {
  it('keep explicit sets and bindings', () => {
    const declarations = `layout(set = 2, binding = 7) uniform texture2D t; layout(set = 1, binding = 7) uniform sampler s;
      layout(binding = 3, input_attachment_index = 4) uniform subpassInput p;`;
    const source = fragment(declarations, 'o = texture(sampler2D(t, s), vec2(0)) + subpassLoad(p);', 'vulkan');
    expect(moduleOf(source, { firstBinding: 20 }).decorations).toMatchObject({
      t: ['DescriptorSet 2', 'Binding 7'],
      s: ['DescriptorSet 1', 'Binding 7'],
      p: ['DescriptorSet 0', 'Binding 3', 'InputAttachmentIndex 4'],
    });
  });

  it('state offsets, strides and the order of matrices', () => {
    const block = 'layout(std140) uniform B { float f; layout(row_major) mat2x3 m; vec2 v[2]; mat2 n[2]; } b;';
    const { decorations } = moduleOf(fragment(block, 'o = vec4(b.f);'));
    expect(decorations).toMatchObject({
      B: ['Block'],
      'B.m': ['Offset 16', 'RowMajor', 'MatrixStride 16'],
      'B.v': ['Offset 64'],
      'B.n': ['Offset 96', 'ColMajor', 'MatrixStride 16'],
    });
    expect(Object.values(decorations).flat()).toEqual(expect.arrayContaining(['ArrayStride 16', 'ArrayStride 32']));
  });

  it('keep memory qualifiers', () => {
    const declarations = `restrict buffer B { readonly float a; volatile float b; };
      layout(rgba8) coherent writeonly uniform image2D image;`;
    expect(moduleOf(fragment(declarations, 'imageStore(image, ivec2(0), vec4(a + b));')).decorations).toMatchObject({
      'B.a': ['Offset 0', 'NonWritable', 'Restrict'],
      'B.b': ['Offset 4', 'Coherent', 'Volatile', 'Restrict'],
      image: ['DescriptorSet 0', 'Binding 1', 'NonReadable', 'Coherent'],
    });
  });

  it('give push constants no binding', () => {
    const source = fragment('layout(push_constant) uniform P { layout(offset = 16) vec4 v; } p;', 'o = p.v;', 'vulkan');
    expect(moduleOf(source).decorations).toEqual({ o: ['Location 0'], P: ['Block'], 'P.v': ['Offset 16'] });
  });

  it('are marked non-uniform up to the sampled image, even in a function', () => {
    const declarations = `#extension GL_EXT_nonuniform_qualifier : require
      layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s[2];
      layout(location = 0) flat in int i;
      vec4 read(sampler which) { return texture(sampler2D(t, which), vec2(0)); }`;
    const source = fragment(declarations, 'o = read(s[nonuniformEXT(i)]);', 'vulkan');
    expect(moduleOf(source).decorated('NonUniform')).toEqual(['AccessChain', 'Load', 'SampledImage']);
    expect(moduleOf(source, { optimize: false }).decorated('NonUniform').sort()).toEqual([
      'AccessChain',
      'Load',
      'SampledImage',
    ]);
  });
});

describe('precision', () => {
  const es = (declarations, body) => fragment(`#version 310 es\nprecision highp float;${declarations}`, body, 'gles');

  it('relaxes mediump and lowp variables and members, but not highp ones', () => {
    const declarations =
      'in lowp float a; in mediump float b; in float c; uniform mediump vec4 u; uniform sampler2D s;';
    const { decorations } = moduleOf(es(declarations, 'o = u * texture(s, vec2(a + b, c));'));
    const isRelaxed = (name) => decorations[name].includes('RelaxedPrecision');
    expect(['a', 'b', 'c', 'o', 'Uniforms.u', 's'].filter(isRelaxed)).toEqual(['a', 'b', 'Uniforms.u', 's']);
  });

  it.each([true, false])('gives a result the highest precision of its operands, with optimize %s', (optimize) => {
    const source = es('in mediump vec4 a, b; in vec4 c;', 'o = (a + b) * c; if (a.x < b.x) discard;');
    const relaxed = moduleOf(source, { optimize }).decorated('RelaxedPrecision');
    expect(relaxed).toContain('FAdd');
    expect(relaxed).not.toContain('FMul');
    expect(relaxed).not.toContain('FOrdLessThan');
  });

  it('means nothing in desktop GLSL', () => {
    expect(moduleOf(fragment('in lowp vec4 a;', 'o = a + a;')).decorated('RelaxedPrecision')).toEqual([]);
  });

  it('forbids contraction in what feeds a precise or an invariant value, and nowhere else', () => {
    const vertex = (qualifier) =>
      `in vec4 a, b; ${qualifier} out vec4 v; out vec4 w; void main() { v = a * b + a; w = a - b; }`;
    for (const qualifier of ['precise', 'invariant'])
      expect(moduleOf({ vertex: vertex(qualifier) }).decorated('NoContraction')).toEqual(['FMul', 'FAdd']);
    expect(moduleOf({ vertex: vertex('invariant') }).decorations.v).toContain('Invariant');
  });
});

it('relaxes no member that goes from one stage to another, since both sides must agree', () => {
  const source = `#version 320 es
    precision mediump float; struct Inner { vec4 a; }; struct Own { vec4 c; };
    in Block { Inner inner; vec4 b; }; out vec4 o; void main() { Own own = Own(inner.a); o = own.c + b; }`;
  const { decorations } = moduleOf({ fragment: source }, { optimize: false });
  const relaxed = ['Inner.a', 'Block.b', 'Own.c'].filter((name) => decorations[name]?.includes('RelaxedPrecision'));
  expect(relaxed).toEqual(['Own.c']);
});
