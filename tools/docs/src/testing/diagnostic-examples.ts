/**
 * One small input for each diagnostic code, in the order of the docs. To add a code, add its row to a table of the docs
 * that has a column `code`, and a row here. `diagnostic-inputs.ts` has the ways to make one.
 */
import { builtinLibrary } from '@tepui/builtins';
import { compile, emitGlsl, emitSpirv, emitWgsl } from '@tepui/compiler';
import * as webgl from '@tepui/compiler/webgl';
import { instantiate } from '@tepui/cpu-backend';
import { check } from '@tepui/glsl-ir';
import { parse } from '@tepui/glsl-parser';
import { parseShader } from '@tepui/nir/text';
import { createProgramCache, loadProgram } from '@tepui/program-binary';
import { arb, binary, emitted, imported, linked, repeat, resealed, shader } from './diagnostic-inputs';
import { LINT_EXAMPLES } from './lint-examples';

const wgsl = (sources, options?) => emitted(emitWgsl, sources, options);
const limited = (limits, source, options?) => shader('450', source, { limits, ...options });
const VULKAN = { api: 'vulkan' };
const WEBGL = { api: 'webgl1' };
const SIZE = 'layout(local_size_x = 2) in;';
const OUT = 'layout(location = 0) out vec4 o;';
const fail = () => {
  throw new Error('out of order');
};

/** Each function that passes its images on in three orders needs three times as many copies as its caller. */
function permutedImages() {
  const images = [...'abcdefgh'];
  const head = `(${images.map((name) => `writeonly image2D ${name}`)})`;
  const calls = (i) => repeat(3, (k) => `f${i}(${['bcdefgha', 'bacdefgh', 'abcdefgh'][k].split('')});`);
  return `writeonly uniform image2D ${images}; void f0${head} {}
    ${repeat(30, (i) => `void f${i + 1}${head} { ${calls(i)} }`)} void main() { f30(${images}); }`;
}

/** Each comparison of two such structs is thousands of instructions. */
function largeComparisons() {
  const leaf = `s${'.a'.repeat(14)}`;
  return `${OUT} in float x; struct S0 { float a; }; ${repeat(13, (i) => `struct S${i + 1} { S${i} a, b; };`)}
    void main() { S13 s, t; ${leaf} = x; t = s; ${`if (s == t) ${leaf} += x;`.repeat(200)} o.x = ${leaf}; }`;
}

/** Codes that are easiest to get from the command: the files of a project, and the arguments to run it with. */
export const COMMAND_EXAMPLES = {
  'bad-input': [{}, 'check missing.frag'],
  'api-needed': [
    { 'a.vert': '#version 450\nlayout(location = 0) in vec4 p; void main() { gl_Position = p; }' },
    'build a.vert --target spirv --out-dir out',
  ],
  'dialect-assumption': [
    { 'a.vert': 'void main() { gl_Position = color.rgbb; }' },
    'build a.vert --dialect three -t wgsl --out-dir out',
  ],
  'invalid-isf-header': [{ 'a.frag': '/*{ "INPUTS": [,] }*/ void main() {}' }, 'check a.frag --dialect isf'],
  'not-linked': [{ 'a.vert': 'void main() {}', 'b.frag': 'void main() {}' }, 'check a.vert b.frag'],
  'step-limit': [
    { 'a.glsl': 'void mainImage(out vec4 o, vec2 p) { while (p.x > 0.0) o += 1.0; }' },
    'render a.glsl --step-limit 9',
  ],
  'shader-skipped': [{ 's/a.frag': 'void main() {}', 's/b.glsl': 'void main() {}' }, 'check s'],
};

export const EXAMPLES = {
  ...LINT_EXAMPLES,
  // Arguments
  'invalid-input': () => compile(new Uint8Array(), { stage: 'vertex' }),
  'needs-full-compiler': () => webgl.compile('#version 330', { stage: 'vertex' }),
  'invalid-option': () => compile('', { stage: 'pixel' }),
  'shader-unchecked': imported('#include <unknown_chunk>\nvoid main() {}', { prelude: 'three' }),

  // Text and the preprocessor
  'error-directive': shader('450', '#error stop'),
  'extension-after-code': shader('300 es', 'int i;\n#extension GL_OES_sample_variables : enable'),
  'extension-used': shader('110', '#extension GL_ARB_uniform_buffer_object : warn\nuniform B { int i; };'),
  'include-not-found': shader('450', '#include "missing.glsl"'),
  'integer-overflow': shader('450', 'int i = 99999999999;'),
  'invalid-character': shader('450', 'int\u00a0i;'),
  'invalid-define': shader('450', '', { defines: { '1x': '' } }),
  'invalid-directive': shader('450', '#import x'),
  'invalid-encoding': () => compile('i\0n\0t\0 \0i\0;\0', { stage: 'vertex' }),
  'invalid-macro-call': shader('450', '#define F(a) a\nF(1, 2)'),
  'invalid-number': shader('450', 'int i = 09;'),
  'invalid-paste': shader('450', '#define F(a, b) a ## b\nF(+, x)'),
  'invalid-version': shader('123', ''),
  'macro-redefined': shader('450', '#define A 1\n#define A 2'),
  'misplaced-pragma': shader('300 es', 'void main() {\n#pragma debug(on)\n}'),
  'reserved-macro': shader('450', '#define GL_MINE 1'),
  'reserved-word': shader('450', 'int goto;'),
  'syntax-error': shader('450', 'int i'),
  'token-too-long': shader('100', `int ${'a'.repeat(300)};`, WEBGL),
  'unbalanced-conditional': shader('450', '#endif'),
  'undefined-macro': shader('300 es', '#if A\n#endif'),
  'unknown-extension': shader('450', '#extension GL_no_such : require'),
  'unterminated-comment': shader('450', '/*'),
  'version-not-first': shader('450', '#version 450'),

  // Declarations
  'array-size-mismatch': shader('450', 'layout(lines) in; in float x[3];', { stage: 'geometry' }),
  'conflicting-layout': shader('450', 'layout(lines) in; layout(points) in;', { stage: 'geometry' }),
  'conflicting-outputs': shader('100', 'void main() { gl_FragColor = gl_FragData[0] = vec4(1); }'),
  'conflicting-qualifiers': shader('450', 'flat smooth in float x;'),
  'empty-declaration': shader('450', 'const int;'),
  'invalid-array-size': shader('450', 'float a[0];'),
  'invalid-block': shader('450', 'const B { int i; };'),
  'invalid-image': shader('450', 'layout(r32i) uniform image2D i;'),
  'invalid-initializer': shader('450', 'in float x = 1.0;'),
  'invalid-interface-type': shader('450', 'out bool b;'),
  'invalid-invariant': shader('450', 'uniform float x; invariant x;'),
  'invalid-attribute': shader(
    '450',
    '#extension GL_EXT_control_flow_attributes : enable\nvoid f() { [[dependency_length(0)]] for (;;); }',
  ),
  'ignored-attribute': shader(
    '450',
    '#extension GL_EXT_control_flow_attributes : enable\nvoid f() { [[flatten]] for (;;); }',
  ),
  'invalid-layout-value': shader('450', 'layout(location) out vec4 o;'),
  'invalid-member': shader('450', 'struct A { struct B { int i; } b; };'),
  'invalid-precise': shader('450', 'float x; void main() { precise x; }'),
  'invalid-precision': shader('300 es', 'highp bool b;'),
  'invalid-redeclaration': shader('450', 'in vec3 gl_FragCoord;'),
  'invalid-type': shader('450', 'void v;'),
  'layout-out-of-range': shader('450', 'layout(binding = 9999) uniform sampler2D s;'),
  'loose-uniform': shader('450', 'uniform float x;', VULKAN),
  'misaligned-offset': shader('450', 'layout(std140) uniform B { layout(offset = 2) float x; };'),
  'misplaced-declaration': shader('450', 'uniform;'),
  'misplaced-layout': shader('450', 'layout(std430) uniform B { int i; };'),
  'misplaced-qualifier': shader('450', 'flat uniform float x;'),
  'missing-flat': shader('450', 'in int i;'),
  'missing-initializer': shader('450', 'const int i;'),
  'missing-layout': shader('300 es', 'out lowp vec4 a, b;'),
  'missing-precision': shader('100', 'float x;'),
  'overlapping-offsets': shader('450', 'layout(std140) uniform B { vec4 a; layout(offset = 4) float b; };'),
  redefinition: shader('450', 'int i; int i;'),
  'reserved-name': shader('450', 'int gl_mine;'),
  'struct-too-deep': shader(
    '100',
    `struct S0 { int i; }; ${repeat(5, (i) => `struct S${i + 1} { S${i} s; };`)}`,
    WEBGL,
  ),
  'unavailable-feature': shader('100', 'void main() { 1 % 2; }'),
  'unknown-layout': shader('450', 'layout(colour) out vec4 o;'),
  'unknown-type': shader('450', 'float4 v;'),
  'unsized-array': shader('300 es', 'int a[];'),

  // Expressions
  'ambiguous-call': shader('330', 'void f(int a, float b); void f(float a, int b); void main() { f(1, 1); }'),
  'argument-out-of-range': shader('450', 'uniform sampler2D s; void main() { textureGather(s, vec2(0), 4); }'),
  'index-out-of-range': shader('450', 'int a[2]; void main() { a[2]; }'),
  'invalid-argument': shader('450', 'void main() { int i; atomicAdd(i, 1); }'),
  'invalid-condition': shader('450', 'void main() { if (1) {} }'),
  'invalid-constructor': shader('450', 'vec3 v = vec3(1, 2);'),
  'invalid-index': shader('450', 'int a[2]; void main() { a[1.0]; }'),
  'invalid-operand': shader('450', 'void main() { true + 1; }'),
  'invalid-swizzle': shader('450', 'vec2 v; void main() { v.xg; }'),
  'memory-qualifier-mismatch': shader('450', 'writeonly uniform image2D i; void f(image2D p); void main() { f(i); }'),
  'no-matching-overload': shader('450', 'float x = sin(true);'),
  'not-a-variable': shader('450', 'void main() { int i = main; }'),
  'not-assignable': shader('450', 'uniform int i; void main() { i = 1; }'),
  'not-callable': shader('450', 'int i; void main() { i(); }'),
  'not-constant': shader('450', 'uniform int n; float a[n];'),
  'type-mismatch': shader('450', 'int i = 1.5;'),
  'unavailable-builtin': shader('450', 'void main() { dFdx(1.0); }', { stage: 'vertex' }),
  'undeclared-function': shader('450', 'void main() { f(); }'),
  'undeclared-identifier': shader('450', 'int i = j;'),
  'unknown-member': shader('450', 'struct S { int i; } s; void main() { s.j; }'),
  'webgl-restriction': shader('100', 'void main() { while (true) {} }', WEBGL),
  'writeonly-read': shader('450', 'writeonly buffer B { int i; }; void main() { int j = i; }'),

  // Statements and functions
  'builtin-redefinition': shader('300 es', 'int abs(int i) { return i; }'),
  'duplicate-case': shader('450', 'void main() { switch (1) { case 1: case 1: break; } }'),
  'invalid-main': shader('450', 'void main(int i) {}'),
  'invalid-parameter': shader('450', 'void f(void, int i);'),
  'invalid-return': shader('450', 'void main() { return 1; }'),
  'invalid-return-type': shader('450', 'sampler2D f();'),
  'invalid-subroutine': shader('450', 'subroutine void T(); subroutine(T) void f(int i) {}'),
  'invalid-switch': shader('450', 'void main() { switch (1.0) { default: break; } }'),
  'misplaced-barrier': shader('450', 'void f() { barrier(); }', { stage: 'tess-control' }),
  'misplaced-function': shader('450', 'void main() { void f(); }'),
  'misplaced-jump': shader('450', 'void main() { break; }'),
  'missing-return': shader('450', 'int f() {}'),
  'prototype-mismatch': shader('450', 'int f(); void f() {}'),
  recursion: shader('300 es', 'void f() { f(); }'),

  // Linking
  'ambiguous-name': linked({ vertex: 'uniform B { int i; };', fragment: 'uniform int i;' }),
  'block-mismatch': linked({ vertex: 'uniform B { int i; };', fragment: 'uniform B { int j; };' }),
  'duplicate-function': linked({ vertex: ['void main() {}', 'void main() {}'] }),
  'duplicate-stage': linked({ version: '300 es', vertex: ['void main() {}', 'int i;'], fragment: '' }),
  'function-mismatch': linked({ vertex: ['int f(); void main() { f(); }', 'void f() {}'] }),
  'initializer-mismatch': linked({ vertex: 'uniform int i = 1;', fragment: 'uniform int i = 2;' }),
  'invalid-feedback': linked({ vertex: '' }, { transformFeedback: { varyings: ['absent'] } }),
  'invalid-location': linked(
    { vertex: 'in mat4 m; void main() { gl_Position = m[0]; }' },
    { attribLocations: { m: 999 } },
  ),
  'invalid-stream': linked({
    geometry: 'layout(points) in; layout(line_strip, max_vertices = 1) out; void main() { EmitStreamVertex(1); }',
  }),
  'layout-mismatch': linked({ compute: [`${SIZE} void main() {}`, 'layout(local_size_x = 4) in;'] }),
  'location-aliasing': linked({
    vertex: 'layout(location = 0) out float a; layout(location = 0, component = 1) out int b;',
  }),
  'location-overlap': linked({
    vertex: 'layout(location = 0) uniform int a;',
    fragment: 'layout(location = 0) uniform int b;',
  }),
  'missing-export': linked({ vertex: ['void f() {}'] }, { exports: ['g'], separable: undefined }),
  'missing-main': linked({ vertex: ['int i;'] }),
  'missing-output': linked({ vertex: '', fragment: `${OUT} in vec4 v; void main() { o = v; }` }),
  'missing-position': linked({ version: '110', vertex: '', fragment: '' }),
  'missing-stage': linked({ version: '300 es', vertex: '' }, { separable: false }),
  'mixed-stages': linked({ vertex: '', compute: SIZE }),
  'offset-overlap': linked({
    vertex: 'layout(binding = 0) uniform atomic_uint a;',
    fragment: 'layout(binding = 0) uniform atomic_uint b;',
  }),
  'per-vertex-mismatch': linked({
    vertex: ['out gl_PerVertex { vec4 gl_Position; }; void main() {}', 'out gl_PerVertex { float gl_PointSize; };'],
  }),
  'precision-mismatch': linked({ version: '300 es', vertex: 'uniform highp int i;', fragment: 'uniform lowp int i;' }),
  'qualifier-mismatch': linked({ version: '330', vertex: 'flat out float v;', fragment: 'in float v;' }),
  'storage-mismatch': linked({ vertex: ['uniform int i; void main() {}', 'int i;'] }),
  'struct-mismatch': linked({ vertex: 'uniform struct S { int i; } s;', fragment: 'uniform struct S { int j; } s;' }),
  'too-many-resources': linked({ compute: `${SIZE} shared vec4 v[9999]; void main() { v[0].x++; }` }),
  'undefined-function': linked({ vertex: 'void f(); void main() { f(); }' }),
  'unwritten-output': linked({ vertex: 'out vec4 v;', fragment: `${OUT} in vec4 v; void main() { o = v; }` }),
  'version-mismatch': linked({ vertex: '#version 100\n', fragment: '#version 300 es\n' }),

  // ARB assembly and NIR text
  'aliased-attributes': arb('vertex', 'ADD result.position, vertex.position, vertex.attrib[0];'),
  'conflicting-options': arb('fragment', 'OPTION ARB_fog_exp; OPTION ARB_fog_linear;'),
  'conflicting-targets': arb('fragment', 'TEMP t; TEX t, t, texture, 2D; TEX t, t, texture, 3D;'),
  'header-not-first': arb('vertex', '', ' !!ARBvp1.0'),
  'invalid-binding': arb('vertex', 'ATTRIB a = program.env[0];'),
  'invalid-header': arb('vertex', '', '!!ARBfp1.0'),
  'invalid-nir': () => parseShader('shader fragment gl 450 function @main(): void { %x: float = neg(%y) return() }'),
  'misplaced-option': arb('vertex', 'TEMP t; OPTION ARB_position_invariant;'),
  'unknown-binding': arb('vertex', 'ATTRIB a = vertex.smell;'),
  'unknown-instruction': arb('vertex', 'TEMP t; SIN t, t.x;'),
  'unknown-option': arb('vertex', 'OPTION ARB_fog_exp;'),
  'wrong-operand-count': arb('vertex', 'TEMP t; ADD t, t;'),

  // Program binaries
  'cache-unavailable': () =>
    createProgramCache({ store: { get: fail, set: fail }, version: '1', build: linked({ vertex: '' }) }).build({}),
  'damaged-binary': () => loadProgram(binary().with(-1, 0xff)),
  'invalid-binary': () => loadProgram(resealed((bytes) => bytes.slice(0, -1))),
  'newer-binary': () => loadProgram(resealed((bytes) => bytes.with(16, 99))),
  'not-a-binary': () => loadProgram(new TextEncoder().encode('void main() {}')),
  'truncated-binary': () => loadProgram(binary().slice(0, -1)),

  // Faults of the compiler
  'internal-error': () =>
    check(parse('int i = f();', { stage: 'vertex' }), { builtins: { ...builtinLibrary, overloads: fail } }),

  // limits.md
  'limit-source-size': limited({ sourceSize: 16 }, 'void main() {}'),
  'limit-macro-tokens': limited({ macroTokens: 2 }, '#define A int i = 1;\nA'),
  'limit-include-depth': limited({}, '#include "a"', { include: () => ({ path: 'a', source: '#include "a"' }) }),
  'limit-preprocessor-depth': limited({ preprocessorDepth: 1 }, '#if 1\n#if 1\n#endif\n#endif'),
  'limit-nesting-depth': limited({ nestingDepth: 2 }, 'int i = ((((1))));'),
  'limit-tree-depth': limited({ treeDepth: 4 }, 'int i = 1 + 2 + 3 + 4 + 5 + 6 + 7;'),
  'limit-type-size': limited({ typeSize: 4 }, 'vec4 v[2];'),
  'limit-type-members': limited({ typeMembers: 1 }, 'struct S { int i, j; };'),
  'limit-constant-size': limited({ constantSize: 2 }, 'const int a[] = int[](1, 2, 3);'),
  'limit-diagnostics': limited({ diagnostics: 1 }, 'int i = a, j = b;'),
  'limit-reflection': linked({ vertex: 'struct S { int i; }; buffer B { int n; S s[1][1000][1000]; };' }),
  'limit-bindings': wgsl({
    fragment: `${OUT} uniform sampler2D s[5000]; void main() { o = texture(s[0], vec2(0)); }`,
    resourceLimits: { gl_MaxTextureImageUnits: 5000, gl_MaxCombinedTextureImageUnits: 5000 },
  }),
  'limit-specialization': emitted(emitSpirv, { fragment: permutedImages() }),
  'limit-code-size': wgsl({ fragment: largeComparisons() }),
  'limit-statement-size': arb('vertex', `TEMP ${'a,'.repeat(40_000)}a;`),
  'limit-parameters': arb(
    'vertex',
    repeat(20, (i) => `PARAM p${i}[] = { program.local[0..1023] };`),
  ),

  // Targets
  'renamed-interface': emitted(
    emitGlsl,
    { version: '100', vertex: 'uniform vec4 smooth; void main() { gl_Position = smooth; }' },
    { version: 300 },
  ),
  'specialized-block-layout': emitted(emitSpirv, {
    ...VULKAN,
    compute: `${SIZE} layout(constant_id = 0) const int N = 2; layout(binding = 0) buffer B { int a[N], b; }; void main() { b++; }`,
  }),
  'unsupported-device-choice': emitted(
    emitGlsl,
    { version: '100', vertex: 'void main() { gl_Position = vec4(gl_MaxVaryingVectors); }' },
    { version: 300 },
  ),
  'unsupported-in-version': emitted(
    emitGlsl,
    { vertex: 'in uint u; void main() { gl_Position = vec4(u >> 1); }' },
    { version: 100 },
  ),

  // cpu.md
  'unsupported-on-cpu': emitted(instantiate, { geometry: 'layout(points) in; layout(points, max_vertices = 1) out;' }),

  // spirv.md
  'unsupported-specialization': emitted(emitSpirv, {
    ...VULKAN,
    compute: `${SIZE} layout(constant_id = 0) const float F = 2.0; shared int a[int(F)]; void main() { a[0]++; }`,
  }),

  // wgsl.md
  'changed-point-size': wgsl({ fragment: 'out vec4 o; void main() { o = gl_PointCoord.xyxy; }' }),
  'changed-shared-sampler': wgsl({
    fragment: `${OUT} uniform sampler2D a, b[16]; uniform int i; void main() { o = texture(b[i], texture(a, o.xy).xy); }`,
  }),
  'changed-shadow-level': wgsl({
    fragment: `${OUT} uniform sampler2DShadow s; void main() { o.x = textureLod(s, vec3(0), 2.0); }`,
  }),
  'assumed-image-format': wgsl({
    fragment: 'writeonly uniform image2D i; void main() { imageStore(i, ivec2(0), vec4(1)); }',
  }),
  'large-variables': wgsl({ fragment: `${OUT} uniform int i; vec4 v[999]; void main() { v[i].x++; o = v[i / 2]; }` }),
  'unsupported-stage': wgsl({ geometry: 'layout(points) in; layout(points, max_vertices = 1) out;' }),
  'unsupported-type': wgsl({
    fragment:
      '#version 450\n#extension GL_ARB_gpu_shader_int64 : require\nout vec4 o; flat in int64_t n; void main() { o = vec4(n); }',
  }),
  'unsupported-double': wgsl({ fragment: `${OUT} uniform double d; void main() { o = vec4(d); }` }),
  'unsupported-declaration': wgsl({
    fragment:
      '#version 450\n#extension GL_EXT_shader_framebuffer_fetch : require\ninout vec4 o; void main() { o *= 0.5; }',
  }),
  'unsupported-builtin-variable': wgsl({ vertex: 'void main() { gl_CullDistance[0] = 1.0; }' }),
  'unsupported-texture-type': wgsl({
    fragment: `${OUT} uniform sampler2DMSArray s; void main() { o = texelFetch(s, ivec3(0), 0); }`,
  }),
  'unsupported-image-atomic': wgsl({
    fragment: 'layout(r32i) uniform iimage2D i; void main() { imageAtomicAdd(i, ivec2(0), 1); }',
  }),
  'unsupported-image-format': wgsl({
    fragment: 'layout(rg32f) uniform image2D i; void main() { imageStore(i, ivec2(0), imageLoad(i, ivec2(1))); }',
  }),
  'unsupported-vertex-store': wgsl({ vertex: 'buffer B { int i; }; void main() { i = 1; }' }),
  'unsupported-unsized-binding-array': wgsl({
    ...VULKAN,
    fragment: `#extension GL_EXT_nonuniform_qualifier : require
      ${OUT} layout(binding = 0) uniform sampler2D s[]; void main() { o = texture(s[int(gl_FragCoord.x)], vec2(0)); }`,
  }),
  'unsupported-sampler': wgsl({
    ...VULKAN,
    fragment: `${OUT} layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s;
      void main() { o = texture(sampler2D(t, s), vec2(0)) * texture(sampler2DShadow(t, s), vec3(0)); }`,
  }),
  'unsupported-divergent-barrier': wgsl({
    compute: `${SIZE} uniform int n; void wait() { for (int i = 0; i < 99; i++) { barrier(); if (i == n) return; } }
      void main() { if (gl_LocalInvocationIndex > 0u) wait(); }`,
  }),
  'unsupported-function': wgsl({
    api: 'vulkan',
    compute: `#extension GL_EXT_debug_printf : enable\n${SIZE} void main() { debugPrintfEXT("here"); }`,
  }),
  'unsupported-memory-order': wgsl({
    compute: `${SIZE} coherent buffer B { int done, parts[2]; };
      void main() { parts[gl_WorkGroupID.x] = 1; memoryBarrierBuffer(); if (atomicAdd(done, 1) == 1) parts[1] = parts[0]; }`,
  }),
  'unsupported-reference': wgsl({
    api: 'vulkan',
    compute: `#extension GL_EXT_buffer_reference : enable\n${SIZE} layout(buffer_reference) buffer R { int i; }; buffer B { R r; }; void main() { r.i = 1; }`,
  }),
  'unsupported-shared-blocks': wgsl({
    api: 'vulkan',
    compute: `#extension GL_EXT_shared_memory_block : enable\n${SIZE} shared A { int a; }; shared B { int b; }; void main() { a = b; }`,
  }),
  'unsupported-reconvergence': wgsl({
    compute: `#extension GL_EXT_maximal_reconvergence : enable\n${SIZE} void main() [[maximally_reconverges]] {}`,
  }),
  'unsupported-fragment-tests': wgsl({
    fragment: 'layout(early_fragment_tests) in; buffer B { int i; }; void main() { i = 1; }',
  }),
  'unsupported-aliased-atomic': wgsl({
    compute: `${SIZE} layout(binding = 0) buffer S { int s; }; layout(binding = 0) buffer U { uint u; };
      void main() { atomicMin(s, 1); atomicMax(u, 1u); }`,
  }),
  'unsupported-interpolation': wgsl(
    { fragment: `${OUT} noperspective in vec4 v; void main() { o = v; }` },
    { featureLevel: 'compatibility' },
  ),
  'unsupported-constant-id': wgsl({
    ...VULKAN,
    fragment: `${OUT} layout(constant_id = 70000) const float F = 1.0; void main() { o = vec4(F); }`,
  }),
  'unsupported-export': () =>
    emitWgsl(linked({ vertex: ['void f(writeonly image2D i) {}'] }, { exports: true, separable: undefined })().program),
  'unsupported-nesting': wgsl({
    fragment: `${OUT} in vec4 v; void main() { ${'if (o.x < v.x) { o += v;'.repeat(70)}${'}'.repeat(70)} }`,
  }),
  'unsupported-size': wgsl({ fragment: `${OUT} uniform int i; vec4 v[9999]; void main() { v[i].x++; o = v[i / 2]; }` }),
};
