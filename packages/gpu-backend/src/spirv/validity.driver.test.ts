/** spirv-val judges what the corpus of real shaders never does. */
import { spawnSync } from 'node:child_process';
import { builtinLibrary } from '@tepui/builtins';
import { isAvailable, preprocess, supportedExtensions } from '@tepui/glsl-parser';
import { expect, it } from 'vitest';
import { fragment, programOf, succeeded } from '../testing/program';
import { disassembleSpirv } from './assembly/disassemble';
import { emitSpirv } from './emit-spirv';

/** The assembler numbers ids as it meets them, so equal words mean that our text says what spirv-dis's does. */
function expectFaithfulAssembly(code, environment, what) {
  const run = (tool, input, ...args) => spawnSync(tool, [...args, '-o', '-', '-'], { input, maxBuffer: 2 ** 28 });
  const ours = run('spirv-as', disassembleSpirv(code), '--target-env', environment);
  const theirs = run('spirv-as', run('spirv-dis', code, '--raw-id').stdout, '--target-env', environment);
  expect([ours.status, `${ours.stderr}`, ours.stdout.equals(theirs.stdout)], what).toEqual([0, '', true]);
}

/** Each module is held to the oldest Vulkan that its version allows, whose rules for layout are the strictest. */
function expectValid(sources, what = '', options = {}) {
  const program = programOf(sources);
  for (const optimize of [true, false]) {
    for (const { code } of Object.values(succeeded(emitSpirv(program, { optimize, ...options })).stages)) {
      const environment = options.targetEnv ?? (code[1] === 0x10000 ? 'vulkan1.0' : 'vulkan1.1');
      const { error, stderr, status } = spawnSync('spirv-val', ['--target-env', environment, '-'], { input: code });
      if (error) throw error;
      expect({ status, complaint: `${stderr}` }, what).toEqual({ status: 0, complaint: '' });
      if (!optimize) expectFaithfulAssembly(code, environment, what);
    }
  }
}

/** SwiftShader runs this optimiser on every module, so a crash here is one of the application. */
it.each([
  ['float x[4]', 'x[1]'],
  ['float x[300]', 'x[1]'],
  ['mat2 x[2]', 'x[1][0].y'],
  ['float x[2][200]', 'x[1][1]'],
  ['S x', 'x.list[1]'],
])('spirv-opt survives a constant stored in %s, which starts as zero', (declaration, part) => {
  const program = programOf({
    fragment: `#version 310 es
      precision mediump float; struct S { float a; float list[3]; }; out float o;
      void main() { ${declaration}; ${part} = 2.0; o = ${part} + ${part.replace('1', '0')}; }`,
  });
  for (const optimize of [true, false]) {
    const { code } = succeeded(emitSpirv(program, { optimize })).stages.fragment;
    const { status, signal } = spawnSync('spirv-opt', ['-O', '-', '-o', '-'], { input: code });
    expect({ status, signal }).toEqual({ status: 0, signal: null });
  }
});

it('writes zeros for arrays that are too long to spell out', () =>
  expectValid(fragment('uniform int n;', 'float a[40000], b[40001], c[70000]; o.x = a[n] + b[n] + c[n];')));

// Vulkan 1.4 has the SPIR-V of 1.3, and Debian's validator does not know it.
it.each(['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3'])('keeps the rules of %s', (targetEnv) => {
  const source = `#version 460
    #extension GL_EXT_nonuniform_qualifier : require
    #extension GL_EXT_demote_to_helper_invocation : require
    #extension GL_EXT_multiview : require
    layout(binding = 0) buffer B { int n; vec4 v[]; } b[];
    layout(binding = 1) uniform sampler2D s;
    layout(push_constant) uniform P { int i; };
    layout(location = 0) out vec4 o;
    float sum;
    void main() {
      for (int k = 0; k < b[i].v.length(); k++) sum += b[nonuniformEXT(gl_ViewIndex)].v[k].x;
      if (anyInvocation(sum > 1.0)) demote;
      if (gl_HelperInvocation || atomicAdd(b[0].n, 1) > 2) discard;
      o = texture(s, vec2(sum));
    }`;
  expectValid({ api: 'vulkan', fragment: source }, '', { targetEnv, debugLines: true });
  expectValid({ vertex: 'void main() { gl_Position = vec4(gl_InstanceID); }' }, '', { targetEnv });
});

it('writes constants and labels at the ends of their ranges', () =>
  expectValid(
    fragment(
      'uniform int n; uniform uint u; uniform double d;',
      `switch (n) { case -2147483648: o = vec4(-0.0, 1e-45, 3.4028235e38, 0.1); case -1: o.x *= 1.0 / 0.0; }
      switch (u) { case 4294967295u: o.y = float(d * 0.1lf + 1e300lf) + float(u * 4000000000u) + float(n * -7); }`,
    ),
  ));

const FORMATS = { float: 'r32f', int: 'r32i', uint: 'r32ui' };

/** A statement that calls one overload and keeps its result, with the global variables that it needs. */
function callOf(name, { parameters, returnType }, globals: Map<string, string>): string {
  const global = (qualifiers, type) => {
    const variable = `${qualifiers.replace(/\W/g, '')}_${type.name}`;
    globals.set(variable, `${qualifiers} ${type.name} ${variable};`);
    return variable;
  };
  const args = parameters.map(({ type, demand }) => {
    if (type.kind === 'image') return global(`layout(${FORMATS[type.texel]}) uniform`, type);
    if (type.kind === 'atomic-counter') return global('layout(binding = 0) uniform', type);
    if (type.hasOpaque) return global('uniform', type);
    if (demand === 'interpolant') return global('in', type);
    if (demand === 'memory') return `${type.name}InMemory`;
    if (type.kind === 'array') return `${type.name}(${Array(type.length).fill('ivec2(1)')})`;
    return demand === 'constant' ? `${type.name}(1)` : `${type.name}InMemory`;
  });
  return `${returnType.kind === 'void' ? '' : `${returnType.name}InMemory = `}${name}(${args});`;
}

it.each([
  ['fragment', ''],
  ['vertex', ''],
  ['geometry', 'layout(points) in; layout(points, max_vertices = 1) out;'],
  ['compute', 'layout(local_size_x = 4, derivative_group_linearKHR) in;'],
])('writes every overload of every built-in function in a %s shader', (stage, layout) => {
  const extensions = supportedExtensions('gl').map((name) => `#extension ${name} : enable\n`);
  const head = `#version 460 compatibility\n${extensions.join('')}`;
  const { language } = succeeded(preprocess(head, { stage, api: 'gl' }));
  const [globals, members, calls] = [new Map(), new Set(), []];
  for (const name of builtinLibrary.names(language)) {
    for (const signature of builtinLibrary.overloads(name) ?? []) {
      if (!isAvailable(signature.availability, language)) continue;
      const call = callOf(name, signature, globals);
      for (const [member, type] of call.matchAll(/(\w+)InMemory/g)) members.add(`${type} ${member};`);
      calls.push(call);
    }
  }
  expect(calls.length).toBeGreaterThan(1500);
  // A stage has too few units for every kind of texture and image at once.
  const groups = [0, 1].map((half) => [...globals.keys()].filter((_, i) => i % 2 === half));
  for (const [half, names] of groups.entries()) {
    const own = calls.filter((call) => !groups[1 - half].some((name) => new RegExp(`\\b${name}\\b`).test(call)));
    const declarations = names.map((name) => globals.get(name)).join('');
    const memory = `buffer Memory { ${[...members].join('')} };`;
    expectValid({ api: 'gl', [stage]: `${head}${layout}${declarations}${memory} void main() { ${own.join('\n')} }` });
  }
});

const SPECIALIZED = `layout(constant_id = 0) const int N = 3; layout(constant_id = 1) const bool B = true;
  layout(constant_id = 2) const float F = 1.5; layout(binding = 0) uniform sampler2D s; layout(location = 0) flat in int i;`;

it.each(
  Object.entries({
    'arrays sized by specialisation constants': fragment(
      `${SPECIALIZED} const int M = B ? N * 2 : ivec3(ivec2(N), 1).y; const vec2 W = vec2(M, F); float g[M];
        struct S { float a[N]; }; void f(inout float x[M], S from) { x[1] = from.a[0]; }
        layout(binding = 1) uniform Z { vec4 z[N]; };`,
      'S t; t.a[i] = W[i]; f(g, t); float h[M] = g; vec4 y[N] = z; o = vec4(h[i], h.length(), h == g, t == t) + y[i];',
      'vulkan',
    ),
    'specialisation constants as texture operands': fragment(
      SPECIALIZED,
      `const ivec2 k = ivec2(N, B ? 1 : N); o = textureOffset(s, vec2(0), k == ivec2(1) && N / 2 > 1 ? k : k.yx)
        + textureGatherOffsets(s, vec2(0), ivec2[4](k, k, ivec2(1), k.yx), 2);`,
      'vulkan',
    ),
    'descriptors chosen at run time': fragment(
      `#extension GL_EXT_nonuniform_qualifier : require
        layout(binding = 0) uniform sampler2D s[]; layout(binding = 1) uniform texture2D t[]; layout(binding = 2) uniform sampler m[2];
        layout(binding = 3) buffer Z { uint n; vec4 r[]; } z[]; layout(binding = 4, r32ui) uniform uimage2D im[2];
        layout(binding = 5) uniform samplerBuffer b[2]; layout(binding = 6, input_attachment_index = 0) uniform subpassInputMS p[2];
        layout(location = 0) flat in int i; vec4 f(sampler2D q) { return texture(q, vec2(1)); }`,
      `o = f(s[nonuniformEXT(i)]) + texture(sampler2D(t[0], m[i]), vec2(0)) + z[i].r[z[i].r.length() - 1]
        + texelFetch(b[i], 0) + subpassLoad(p[i], 1); atomicAdd(z[i].n, imageAtomicAdd(im[i], ivec2(0), 1u));`,
      'vulkan',
    ),
    'parts of inputs interpolated again': fragment(
      'in vec4 v; in X { vec3 w[2]; } x; flat in int i;',
      'o = vec4(interpolateAtCentroid(v.x), interpolateAtSample(v[i], 1), interpolateAtOffset(x.w[i].zy, vec2(1)));',
    ),
    'indices that folding puts out of range': fragment(
      'uniform sampler2D s[2]; uniform mat2 m; buffer B { float r[]; };',
      'int i = -1; vec4 v = o; v[i] = r[i]; o = texture(s[i], m[i - 4]) + v[i + 9];',
    ),
    'buffers that are named but not read': fragment(
      'buffer B { int n; float r[]; } b; buffer A { float r[]; } a[2];',
      'b; b.r; a; a[b.n++].r; o = vec4((b, 1), (1, b).n, (1, b.r)[0], (1, b.r).length());',
    ),
    'every way out of a loop, with and without demotion': fragment(
      'uniform int n; int f(int i) { if (i > n) discard; return i + 1; }',
      `for (int i = 0; f(i) < 9 && i < n; i = n > 2 ? f(i) : i + 2) {
          switch (i) { case 1: continue; case 2: if (n > 1) break; else continue; case 3: discard; default: if (n > 7) return; }
          o += dFdx(o);
        }
        do { if (n > 3) continue; return; } while (f(2) > 1);
        for (;;) { if (n > 4) discard; else discard; }`,
    ),
    'blocks and structs captured from two streams': {
      geometry: `layout(points) in; layout(points, max_vertices = 2) out; struct S { float p; ivec2 q; };
        layout(stream = 1, xfb_buffer = 1, xfb_offset = 0) out X { vec3 a; double b[2]; }; layout(xfb_offset = 0) out S s;
        void main() { a = vec3(1); EmitStreamVertex(1); s.p = 1.0; EmitVertex(); EndStreamPrimitive(1); }`,
    },
    'blocks of a patch': {
      'tess-control': `layout(vertices = 3) out; patch out X { vec4 a; } x[2]; out Y { vec4 b; flat int c; } y[];
        void main() { x[1].a = vec4(1); y[gl_InvocationID].b.xy = vec2(1); barrier();
          gl_out[gl_InvocationID].gl_ClipDistance[1] = gl_in[0].gl_ClipDistance[0]; }`,
    },
  }),
)('writes %s', (_, sources) => expectValid(sources));

it("writes a mesh shader's counts that pass its declared ones, where they may never run", () => {
  const mesh = `#version 450
    #extension GL_EXT_mesh_shader : require
    layout(local_size_x = 1) in; layout(triangles, max_vertices = 3, max_primitives = 1) out;
    void main() { if (gl_WorkGroupID.x > 9u) SetMeshOutputsEXT(255u, 2u); }`;
  expectValid({ api: 'vulkan', mesh }, '', { targetEnv: 'vulkan1.2' });
});
