import { expect, test } from 'vitest';
import { codeOf, complaints, compute, fragment, versioned, vulkan } from './testing/emit';

test('stages that WebGPU lacks are refused', () => {
  expect(
    complaints(
      versioned('450', { geometry: 'layout(points) in; layout(points, max_vertices = 1) out; void main() {}' }),
    ),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-stage: WebGPU has no geometry shaders",
    ]
  `);
});

test('doubles are refused, unless they fold away', () => {
  expect(complaints(fragment('o = vec4(double(a) * 0.1lf);'))).toMatchInlineSnapshot(`
    [
      "3 unsupported-double: WGSL has no double-precision types",
    ]
  `);
  expect(complaints(fragment('double half_ = 0.5lf; o = vec4(half_ * 3.0lf);'))).toEqual([]);
});

test('built-in variables that WebGPU lacks are refused', () => {
  expect(
    complaints(versioned('450', { vertex: 'void main() { gl_Position = vec4(0); gl_CullDistance[0] = 1.0; }' })),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-builtin-variable: WebGPU has nothing like 'gl_CullDistance'",
    ]
  `);
});

test('multisampled arrays are refused', () => {
  expect(complaints(fragment('o = texelFetch(s, ivec3(0), 0);', 'uniform sampler2DMSArray s;'))).toMatchInlineSnapshot(`
    [
      "2 unsupported-texture-type: WebGPU has nothing like 'sampler2DMSArray'",
    ]
  `);
});

test('image atomics are refused', () => {
  expect(
    complaints(fragment('imageAtomicAdd(i, ivec2(0), 1);', 'layout(r32i) uniform iimage2D i;')),
  ).toMatchInlineSnapshot(`
    [
      "3 unsupported-image-atomic: WGSL has no atomic operations on images",
    ]
  `);
});

test('reading and writing an image is refused in most formats', () => {
  expect(
    complaints(fragment('imageStore(i, ivec2(0), imageLoad(i, ivec2(1)));', 'layout(rg32f) uniform image2D i;')),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-image-format: WebGPU cannot both read and write an rg32f image such as 'i'",
    ]
  `);
});

test('a vertex shader cannot write to memory', () => {
  expect(
    complaints(
      versioned('450', {
        vertex: `buffer B { int x; };
void main() { x = 1; }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
  [
    "3 unsupported-vertex-store: a WebGPU vertex shader cannot write to buffers or images",
  ]
`);
  expect(
    complaints(
      versioned('450', {
        vertex: 'layout(binding = 0) uniform atomic_uint c; void main() { gl_Position = vec4(atomicCounter(c)); }',
      }),
    ),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-vertex-store: a WebGPU vertex shader cannot use an atomic counter such as 'c'",
    ]
  `);
  expect(
    complaints(
      versioned('450', {
        vertex: 'buffer B { int x; }; void main() { gl_Position = vec4(x); }',
        fragment: 'buffer B { int x; }; void main() { x = 1; }',
      }),
    ),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-vertex-store: a WebGPU vertex shader cannot use 'B', because another stage writes to it",
    ]
  `);
});

test('an array of resources needs a length', () => {
  expect(
    complaints(
      vulkan({
        fragment: `#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D s[]; layout(location = 0) flat in int i; layout(location = 0) out vec4 o;
void main() { o = texture(s[i], vec2(0)); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
  [
    "3 unsupported-unsized-binding-array: WebGPU needs to know the length of 's'",
  ]
`);
});

test('one sampler cannot both compare and filter', () => {
  expect(
    complaints(
      vulkan({
        fragment: `layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s; layout(location = 0) out vec4 o;
void main() { o = texture(sampler2D(t, s), vec2(0)) * texture(sampler2DShadow(t, s), vec3(0)); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
  [
    "3 unsupported-sampler: in WebGPU, 's' cannot be used both to compare and not to",
  ]
`);
});

test('an override has a 16-bit id', () => {
  expect(
    complaints(
      vulkan({ vertex: 'layout(constant_id = 70000) const float K = 1.0; void main() { gl_Position = vec4(K); }' }),
    ),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-constant-id: the id of a WGSL override can be at most 65535",
    ]
  `);
});

test('compatibility mode has no linear interpolation', () => {
  expect(
    complaints(fragment('o = x;', 'noperspective in vec4 x;'), { featureLevel: 'compatibility' }),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-interpolation: compatibility mode has no 'noperspective' or 'sample' interpolation",
    ]
  `);
});

test('a barrier that some invocations may miss is refused in a function that cannot be inlined', () => {
  const wait = 'void wait() { for (int i = 0; i < 99; i++) { barrier(); if (i > gl_LocalInvocationID.x) return; } }';
  expect(complaints(compute('wait();', wait))).toEqual([
    '2 unsupported-divergent-barrier: in WGSL every invocation must reach a barrier, but this condition can vary',
  ]);
});

test('statements nest only so deeply', () => {
  const nested = (depth) => fragment(`${'if (o.x < a) { o += v; '.repeat(depth)}${'}'.repeat(depth)}`);
  expect(complaints(nested(60))).toEqual([]);
  expect(complaints(nested(70))).toMatchInlineSnapshot(`
    [
      "3 unsupported-nesting: WGSL cannot nest statements this deeply",
    ]
  `);
});

test('sizes beyond what browsers take are refused', () => {
  expect(complaints(fragment('big[n] = a; o = vec4(big[u]);', 'float big[40000];'))).toMatchInlineSnapshot(`
    [
      "2 unsupported-size: 'big' is too large for WGSL",
    ]
  `);
  const params = Array.from({ length: 256 }, (_, i) => `float p${i}`);
  expect(
    complaints(fragment(`f(${params.map(() => 'a')});`, `void f(${params}) {}`), { optimize: false }),
  ).toMatchInlineSnapshot(`
    [
      "2 unsupported-size: 'f' has more than the 255 parameters that WGSL allows",
    ]
  `);
});

test('variables beyond what every browser takes get a warning', () => {
  expect(complaints(fragment('float big[3000]; big[n] = a; o = vec4(big[u]);'))).toMatchInlineSnapshot(`
    [
      "3 large-variables: with 'big', variables take more than the 8192 bytes that every browser allows",
    ]
  `);
});

test('gl_PointCoord gets a warning where no vertex stage can give it', () => {
  expect(complaints(fragment('o = gl_PointCoord.xyxy;'))).toEqual([
    "3 changed-point-size: 'gl_PointCoord' is always a point's centre, unless this stage is linked with a vertex stage",
  ]);
});

test('a missing position gets a warning', () => {
  expect(complaints(versioned('450', { vertex: 'void main() {}' }))).toMatchInlineSnapshot(`
    [
      "2 missing-position: this shader never writes 'gl_Position', so it draws nothing",
    ]
  `);
});

test('inputs, members and shared arrays beyond what browsers take are refused', () => {
  expect(complaints(fragment('', 'in Big { float f[300]; } big;'))).toEqual([
    '3 unsupported-size: this shader has 300 inputs, and WGSL allows 255',
  ]);
  const shared = 'layout(constant_id = 0) const int N = 65536; shared int s[N]; void main() { atomicAdd(s[0], 1); }';
  expect(complaints(vulkan({ compute: shared }))).toEqual(["2 unsupported-size: 's' is too large for WGSL"]);
});

test('data that is handed to another workgroup is refused', () => {
  const globals = 'coherent buffer Parts { int parts[8]; };';
  const handOver = (signal) => compute(`parts[gl_WorkGroupID.x] = 1; memoryBarrierBuffer(); ${signal}`, globals);
  expect(complaints(handOver('if (atomicAdd(data[0], 1) == 7) data[1] = parts[0];'))).toEqual([
    "3 unsupported-memory-order: WGSL cannot make stores to 'Parts' visible to other workgroups; read them in a later dispatch",
  ]);
  expect(complaints(handOver('barrier(); atomicAdd(data[0], parts[0]);'))).toEqual([]);
});

test('one binding cannot have both signed and unsigned atomic minima', () => {
  const blocks = 'layout(binding = 1) buffer S { int s; }; layout(binding = 1) buffer U { uint u; };';
  expect(complaints(compute('atomicMin(s, 1); atomicMax(u, 1u);', blocks))).toEqual([
    expect.stringContaining('3 unsupported-aliased-atomic'),
  ]);
});

test('a vertex shader cannot read a binding that another stage writes under another name', () => {
  const sources = vulkan({
    vertex: 'layout(binding = 0) buffer Read { vec4 x; }; void main() { gl_Position = x; }',
    fragment: 'layout(binding = 0) buffer Written { vec4 y; }; void main() { y = vec4(1); }',
  });
  expect(complaints(sources)).toEqual([expect.stringContaining('2 unsupported-vertex-store')]);
});

test("a depth texture's level gets a warning", () => {
  expect(
    complaints(fragment('o = vec4(textureLod(s, v.xyz, a));', 'uniform sampler2DShadow s;')),
  ).toMatchInlineSnapshot(`
    [
      "3 changed-shadow-level: WGSL cannot choose the level of a shadow lookup, so this texture must have no mipmaps",
    ]
  `);
});

test('an image without a format gets a warning', () => {
  expect(complaints(fragment('imageStore(i, ivec2(0), v);', 'writeonly uniform image2D i;'))).toMatchInlineSnapshot(`
    [
      "2 assumed-image-format: WGSL needs the format of 'i', so only an rgba32f texture can be bound to it",
    ]
  `);
});

test('early fragment tests are refused where they would show, and depth that they would ignore is dropped', () => {
  const early = (body) => fragment(body, 'layout(early_fragment_tests) in; buffer B { int count; };');
  for (const body of ['atomicAdd(count, 1);', 'if (a > b) discard;', 'gl_SampleMask[0] = n;'])
    expect(complaints(early(body))).toEqual([expect.stringContaining('3 unsupported-fragment-tests')]);
  const harmless = early('gl_FragDepth = a; o = vec4(count);');
  expect(complaints(harmless)).toEqual([]);
  expect(codeOf(harmless)).not.toContain('frag_depth');
});

test('wrong options are named', () => {
  expect(
    complaints(fragment(''), { integerTextureWrap: 'wrap', featureLevel: 'full', entryPoints: { fragment: 'filter' } }),
  ).toMatchInlineSnapshot(`
    [
      "undefined invalid-option: option 'integerTextureWrap' must be 'repeat', 'clamp-to-edge' or 'mirror-repeat', not "wrap"",
      "undefined invalid-option: option 'featureLevel' must be 'core' or 'compatibility', not "full"",
      "undefined invalid-option: option 'entryPoints.fragment' must be a name that WGSL does not reserve, not "filter"",
    ]
  `);
});

test('a loose uniform of doubles is refused where it is declared', () => {
  expect(complaints(fragment('o = vec4(d);', 'uniform double d;'))).toEqual([
    '2 unsupported-double: WGSL has no double-precision types',
  ]);
});
