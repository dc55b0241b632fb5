import { describe, expect, test } from 'vitest';
import { reflectionOf } from '../testing/link-sources';

const columns = (records, ...keys) => records.map((record) => keys.map((key) => record[key]).join(' '));

describe('uniforms', () => {
  test('are named, sized and located as in GL', () => {
    const vert =
      'struct S { mat2 m; int a[3]; }; uniform S s[2]; layout(location = 1) uniform int fixed_; uniform int unused, g[2][2]; void main() { s; g; }';
    expect(columns(reflectionOf(450, { vert }).uniforms, 'name', 'type', 'size', 'location')).toEqual([
      's[0].m mat2 1 2',
      's[0].a[0] int 3 3',
      's[1].m mat2 1 6',
      's[1].a[0] int 3 7',
      'g[0][0] int 2 10',
      'g[1][0] int 2 12',
    ]);
  });
  test('have their share of an initializer from any stage', () => {
    const struct = 'struct S { vec2 v; bool b; }; uniform S s';
    const { uniforms } = reflectionOf(450, {
      vert: `${struct} = S(vec2(1, 2), true);`,
      frag: `${struct}; void main() { s; }`,
    });
    expect(uniforms).toMatchObject([{ initializer: [1, 2], stages: ['fragment'] }, { initializer: [1] }]);
  });
  test('have precisions in ES', () => {
    const source = 'uniform lowp float u; void main() { u; }';
    expect(reflectionOf('300 es', { vert: source, frag: source }).uniforms).toEqual([
      { name: 'u', type: 'float', size: 1, precision: 'lowp', location: 0, stages: ['vertex', 'fragment'] },
    ]);
  });
  test('are listed by kind if opaque', () => {
    const frag =
      'layout(binding = 2) uniform sampler2D s[2][2]; layout(r32f) uniform image2D i; layout(binding = 0, offset = 8) uniform atomic_uint c[2]; void main() { s[0][0]; i; c[0]; }';
    expect(reflectionOf(450, { frag })).toMatchObject({
      samplers: [
        { name: 's[0][0]', binding: 2 },
        { name: 's[1][0]', binding: 4 },
      ],
      images: [{ name: 'i', format: 'r32f' }],
      atomicCounters: [{ name: 'c[0]', offset: 8, arrayStride: 4 }],
      atomicCounterBuffers: [{ binding: 0, size: 16, counters: ['c[0]'], stages: ['fragment'] }],
    });
  });
});

describe('blocks', () => {
  const MEMBERS = '{ float f; vec3 v; float a[2]; layout(row_major) mat2x3 m; S s[2]; layout(offset = 256) int i; }';
  const layoutOf = (kind, list) => {
    const [block] = reflectionOf(450, { vert: `struct S { vec2 p; float q; }; ${kind} B ${MEMBERS};` })[list];
    return [block.size, ...columns(block.members, 'name', 'offset', 'arrayStride', 'matrixStride', 'rowMajor')];
  };
  test('follow std140', () =>
    expect(layoutOf('layout(std140) uniform', 'uniformBlocks')).toEqual([
      272,
      'f 0 0 0 false',
      'v 16 0 0 false',
      'a[0] 32 16 0 false',
      'm 64 0 16 true',
      's[0].p 112 0 0 false',
      's[0].q 120 0 0 false',
      's[1].p 128 0 0 false',
      's[1].q 136 0 0 false',
      'i 256 0 0 false',
    ]));
  test('follow std430', () =>
    expect(layoutOf('layout(std430) buffer', 'storageBlocks')).toEqual([
      272,
      'f 0 0 0 false',
      'v 16 0 0 false',
      'a[0] 28 4 0 false',
      'm 40 0 8 true',
      's[0].p 64 0 0 false',
      's[0].q 72 0 0 false',
      'i 256 0 0 false',
    ]));
  test('have one element of an unsized array', () => {
    const [block] = reflectionOf(450, {
      vert: 'struct S { vec4 v; }; layout(std430) buffer B { int n; S s[]; } b;',
    }).storageBlocks;
    expect(block).toMatchObject({
      size: 32,
      instanceName: 'b',
      members: [{ name: 'B.n' }, { name: 'B.s[0].v', topLevelArraySize: 0, topLevelArrayStride: 16 }],
    });
  });
  test('in an array take a binding each', () =>
    expect(
      columns(
        reflectionOf(450, { vert: 'layout(binding = 3) uniform B { int i; } b[2];' }).uniformBlocks,
        'name',
        'binding',
      ),
    ).toEqual(['B[0] 3', 'B[1] 4']));
  test('are inactive only if packed and unused', () =>
    expect(
      reflectionOf(450, { vert: 'layout(packed) uniform P { int i; }; uniform S { int j; };' }).uniformBlocks,
    ).toMatchObject([{ name: 'S', stages: [] }]));
});

test('Vulkan resources have sets, and constants have ids', () => {
  const comp =
    'layout(local_size_x = 8) in; layout(set = 1, binding = 2) uniform sampler2D s; layout(push_constant) uniform P { int i; }; layout(constant_id = 7) const int N = 3; void main() { s; i + N; }';
  expect(reflectionOf('vulkan', { comp })).toMatchObject({
    samplers: [{ set: 1, binding: 2 }],
    pushConstants: [{ name: 'P', size: 4 }],
    specializationConstants: [{ name: 'N', id: 7, default: 3, stages: ['compute'] }],
    workgroupSize: [8, 1, 1],
  });
});

test('the interfaces at the ends of a program are listed, and it is all plain JSON', () => {
  const reflection = reflectionOf('300 es', {
    vert: 'in vec2 p; flat out int v[2]; void main() { v[0] = gl_VertexID; gl_Position = p.xyxy; }',
    frag: 'flat in int v[2]; layout(location = 1) out vec4 c[2]; void main() { c[0] = vec4(v[0]); }',
  });
  expect(columns(reflection.inputs, 'name', 'location')).toEqual(['p 0', 'gl_VertexID ']);
  expect(columns(reflection.outputs, 'name', 'size', 'location')).toEqual(['c[0] 2 1']);
  expect(columns(reflection.varyings, 'name', 'type', 'from', 'to', 'interpolation')).toEqual([
    'v int[2] vertex fragment flat',
  ]);
  expect(JSON.parse(JSON.stringify(reflection))).toStrictEqual(reflection);
});
