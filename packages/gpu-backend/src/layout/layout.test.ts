import { describe, expect, it } from 'vitest';
import { emitSpirv, emitWgsl } from '../index';
import { fragment, programOf, succeeded } from '../testing/program';

const layoutOf = (sources, options = {}, emit = emitSpirv) => succeeded(emit(programOf(sources), options)).layout;
const numbers = ({ buffers, textures, samplers }) =>
  [...buffers, ...textures, ...samplers].map(({ name, group, binding }) => `${name} ${group}.${binding}`);
const slots = (list) => list.map(({ name, location, locationCount }) => `${name} ${location}+${locationCount}`);

describe.each(Object.entries({ emitSpirv, emitWgsl }))('%s', (_, emit) => {
  it('packs varyings that would not fit in sixteen locations', () => {
    const vertex =
      'out float v[40]; void main() { for (int i = 0; i < 40; i++) v[i] = float(gl_VertexID * i); gl_Position = vec4(0); }';
    const { varyings } = layoutOf(
      { vertex, ...fragment('in float v[40]; uniform int n;', 'o = vec4(v[n]);') },
      {},
      emit,
    );
    expect(varyings.map(({ type }) => type)).toEqual(Array(10).fill('vec4'));
  });

  it('leaves out a colour output that is only read beside gl_FragColor', () => {
    const sources = { fragment: '#version 330\nout vec4 other; void main() { gl_FragColor = other; }' };
    expect(layoutOf(sources, {}, emit).outputs.map(({ name }) => name)).toEqual(['gl_FragColor']);
  });

  it('puts the loose uniforms of all stages in one std140 block', () => {
    const { buffers } = layoutOf(
      {
        vertex:
          'uniform float a = 2.0; uniform mat2 m; uniform float unused; void main() { gl_Position = vec4(m) * a; }',
        ...fragment(
          'struct S { bool on; vec3 v; }; uniform S s[2]; uniform float a; uniform int n[2];',
          'o = vec4(s[n[1]].v, a);',
        ),
      },
      {},
      emit,
    );
    expect(buffers).toEqual([
      {
        name: 'Uniforms',
        group: 0,
        binding: 0,
        stages: ['vertex', 'fragment'],
        kind: 'uniform',
        origin: 'loose',
        size: 144,
        members: [
          { name: 'a', type: 'float', offset: 0, initializer: [2] },
          { name: 'm', type: 'mat2', offset: 16, matrixStride: 16, rowMajor: false },
          { name: 's[0].on', type: 'bool', offset: 48 },
          { name: 's[0].v', type: 'vec3', offset: 64 },
          { name: 's[1].on', type: 'bool', offset: 80 },
          { name: 's[1].v', type: 'vec3', offset: 96 },
          { name: 'n', type: 'int', offset: 112, arrayLength: 2, arrayStride: 16 },
        ],
      },
    ]);
  });

  it('lists one element of an array of structs in a storage block', () => {
    const block = 'struct P { vec2 at; float mass; }; layout(std430) readonly buffer B { int n; P items[]; } b;';
    const top = { topLevelArrayLength: 0, topLevelArrayStride: 16 };
    expect(layoutOf(fragment(block, 'o.x = b.items[b.n].mass;'), {}, emit).buffers).toMatchObject([
      {
        kind: 'read-only-storage',
        size: 24,
        members: [
          { name: 'B.n', offset: 0 },
          { name: 'B.items[0].at', offset: 8, ...top },
          { name: 'B.items[0].mass', offset: 16, ...top },
        ],
      },
    ]);
  });

  it('makes a buffer of the counters of each binding', () => {
    const counters =
      'layout(binding = 2, offset = 8) uniform atomic_uint a[2], b; layout(binding = 0) uniform atomic_uint c;';
    const body = 'o.x = atomicCounterIncrement(a[1]) + atomicCounter(b) + atomicCounterDecrement(c);';
    expect(layoutOf(fragment(counters, body), {}, emit).buffers).toMatchObject([
      {
        name: 'gl_AtomicCounters2',
        binding: 2,
        origin: 'atomic-counters',
        size: 20,
        members: [
          { name: 'a', offset: 8, arrayLength: 2, arrayStride: 4 },
          { name: 'b', offset: 16 },
        ],
      },
      { name: 'gl_AtomicCounters0', binding: 0, size: 4 },
    ]);
  });

  it('keeps a binding that only a later stage writes', () => {
    const sources = {
      vertex: 'uniform B { vec4 v; }; void main() { gl_Position = v; }',
      ...fragment('layout(binding = 5) uniform B { vec4 v; };', 'o = v;'),
    };
    expect(layoutOf(sources, {}, emit).buffers).toMatchObject([{ binding: 5, stages: ['vertex', 'fragment'] }]);
  });

  it("shares Vulkan's resources by number, and merges what each stage declares", () => {
    const sources = {
      api: 'vulkan',
      vertex: 'layout(set = 1, binding = 0) uniform A { vec4 a; }; void main() { gl_Position = a; }',
      ...fragment('layout(set = 1, binding = 0) uniform B { layout(offset = 32) vec4 b; };', 'o = b;', 'vulkan'),
    };
    expect(layoutOf(sources, {}, emit).buffers).toMatchObject([
      { group: 1, stages: ['vertex', 'fragment'], size: 48, members: [{ name: 'a' }, { name: 'b', offset: 32 }] },
    ]);
  });

  it('counts the locations of matrices, and moves an attribute that aliases another', () => {
    const vertex = `layout(location = 1) in mat3 m; layout(location = 2) in vec4 alias; layout(location = 0) in vec4 p;
      void main() { gl_Position = p.x > 0.0 ? alias : vec4(m[1], 1); }`;
    expect(slots(layoutOf({ vertex }, {}, emit).attributes)).toEqual(['p 0+1', 'm 1+3', 'alias 4+1']);
  });

  it('keeps apart the subroutine uniforms of two stages', () => {
    const subroutine = 'subroutine vec4 F(); subroutine(F) vec4 one() { return vec4(1); } subroutine uniform F pick;';
    const sources = {
      vertex: `${subroutine} void main() { gl_Position = pick(); }`,
      ...fragment(subroutine, 'o = pick();'),
    };
    expect(layoutOf(sources, {}, emit).buffers[0].members).toEqual([
      { name: 'pick_vertex', type: 'uint', offset: 0 },
      { name: 'pick_fragment', type: 'uint', offset: 4 },
    ]);
  });
});

describe('binding numbers', () => {
  const sources = fragment(
    'uniform float k; layout(binding = 0) uniform B { vec4 v; }; layout(binding = 0) uniform sampler2D a; layout(binding = 2) uniform sampler2D b[2];',
    'o = k * v + texture(a, v.xy) + texture(b[1], v.xy);',
  );

  it('go first to those that ask, and then from the lowest free one', () => {
    expect(numbers(layoutOf(sources))).toEqual(['Uniforms 0.1', 'B 0.0', 'a 0.3', 'b 0.2']);
  });

  it('follow the options where the source is silent', () => {
    const layout = layoutOf(sources, { group: 3, firstBinding: 10 });
    expect(numbers(layout)).toEqual(['Uniforms 3.10', 'B 3.0', 'a 3.11', 'b 3.2']);
  });

  it('are given in WGSL to each element and each sampler', () => {
    expect(numbers(layoutOf(sources, {}, emitWgsl))).toEqual([
      ...['Uniforms 0.1', 'B 0.0'],
      ...['a 0.4', 'b[0] 0.2', 'b[1] 0.3'],
      ...['a 0.5', 'b[0] 0.6', 'b[1] 0.7'],
    ]);
  });

  it('can alias from Vulkan GLSL to SPIR-V', () => {
    const aliased = 'layout(binding = 1) buffer A { vec4 a; }; layout(binding = 1) buffer B { ivec4 b; };';
    expect(numbers(layoutOf(fragment(aliased, 'o = a + b;', 'vulkan')))).toEqual(['A 0.1', 'B 0.1']);
  });
});

describe('textures', () => {
  it('are described by their type and qualifiers', () => {
    const declarations = `uniform samplerCubeShadow a; uniform isampler2DMS b; uniform usampler2DArray c;
      layout(r32f) writeonly uniform image3D d;`;
    const body = 'imageStore(d, textureSize(c, 0), texelFetch(b, ivec2(0), 0) * texture(a, o));';
    expect(layoutOf(fragment(declarations, body)).textures).toMatchObject([
      { kind: 'combined', dimension: 'cube', sampleType: 'depth', multisampled: false },
      { dimension: '2d', sampleType: 'sint', multisampled: true },
      { dimension: '2d-array', sampleType: 'uint' },
      { kind: 'storage-image', dimension: '3d', format: 'r32f', access: 'write-only' },
    ]);
  });

  it('are lifted out of structs, under their GL names', () => {
    const source = fragment(
      'struct L { float k; sampler2D maps[2]; }; uniform L lights[2];',
      'o = texture(lights[1].maps[0], vec2(lights[1].k));',
    );
    const elements = ['lights[0].maps[0]', 'lights[0].maps[1]', 'lights[1].maps[0]', 'lights[1].maps[1]'];
    const { textures, buffers } = layoutOf(source);
    expect(textures).toMatchObject([{ name: 'lights.maps', count: 4, elements }]);
    expect(buffers[0].members.map(({ name }) => name)).toEqual(['lights[0].k', 'lights[1].k']);
    expect(layoutOf(source, {}, emitWgsl).textures.map(({ name }) => name)).toEqual(elements);
  });

  it("are depth textures where Vulkan's constructor compares them, even in a function", () => {
    const declarations = `layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s;
      float lit(texture2D a, sampler b) { return texture(sampler2DShadow(a, b), vec3(0)); }`;
    expect(layoutOf(fragment(declarations, 'o.x = lit(t, s);', 'vulkan'))).toMatchObject({
      textures: [{ kind: 'texture', sampleType: 'depth' }],
      samplers: [{ comparison: true }],
    });
  });
});

it('has push constants in SPIR-V, and a buffer for them in WGSL', () => {
  const source = fragment('layout(push_constant) uniform P { float f[2]; } p;', 'o.x = p.f[1];', 'vulkan');
  const contents = { name: 'P', stages: ['fragment'], members: [{ name: 'P.f', offset: 0, arrayStride: 4 }] };
  expect(layoutOf(source)).toMatchObject({ buffers: [], pushConstants: { ...contents, size: 8 } });
  expect(layoutOf(source, {}, emitWgsl).buffers).toMatchObject([{ name: 'P', origin: 'push-constants' }]);
});

it("lists the limits that pass WebGPU's defaults, whatever the optimiser removes", () => {
  const compute = 'layout(local_size_x = 512) in; shared vec4 s[2048]; void main() { vec4 unused = s[0]; }';
  expect(layoutOf({ compute }, { group: 4 }, emitWgsl).requiredLimits).toEqual({
    maxComputeWorkgroupStorageSize: 32768,
    maxComputeInvocationsPerWorkgroup: 512,
    maxComputeWorkgroupSizeX: 512,
  });
  expect(layoutOf({ compute }).requiredLimits).toEqual({});
});
