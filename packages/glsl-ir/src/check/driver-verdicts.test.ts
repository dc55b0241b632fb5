import { describe, expect, it } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { dialect, es300, gl400, gl460, vulkan, webgl2 } from '../testing/dialects';

describe('prototypes', () => {
  const ofResult = 'highp float f(); lowp float f() { return 1.0; } |||';
  es300.accepts('void f(out highp vec4 c); void f(out vec4 c) {} |||');
  es300.refuses(ofResult, 'prototype-mismatch', 'precision for its result');
  webgl2.accepts(ofResult);
  gl400.accepts('float one(int) { return 1.0; } ||| one(0);');
});

describe('Vulkan GLSL', () => {
  const buffer = 'layout(binding = 0) writeonly buffer B { int v[]; }; |||';
  vulkan.accepts(`${buffer} atomicAdd(v[0], 1); v[1] *= 2; v[2]++;`);
  vulkan.refuses(`${buffer} v[0]++; int i = v[0];`, 'writeonly-read');
  vulkan.accepts(`${buffer} v[1] = max(v[0], 1);`);
  gl460.refuses(`${buffer} v[1] = max(v[0], 1);`, 'writeonly-read');
  vulkan.accepts('layout(binding = 0) readonly uniform U { int a; readonly int b; }; ||| a + b;');
  gl460.refuses('readonly uniform U { int a; }; ||| a;', 'misplaced-qualifier');
  gl460.refuses(`${buffer} atomicAdd(v[0], 1);`, 'writeonly-read');
  it("warns of an update of 'writeonly' memory, and drops the qualifier", () => {
    const source = `#version 450\n${buffer.replace('|||', '')} void main() { v[0]++; }`;
    const { shader, diagnostics } = compile(source, { stage: 'compute', api: 'vulkan' });
    const [block] = shader.globals;
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'writeonly-read' }]);
    expect([block, ...block.type.fields].map(({ qualifiers }) => qualifiers.writeonly)).toEqual([false, false]);
  });

  vulkan.refuses('void f(atomic_uint c) {} |||', 'unavailable-feature', 'atomic counter');
  vulkan.refuses('struct S { atomic_uint c; }; |||', 'unavailable-feature', 'atomic counter');
  vulkan.refuses('uniform U { float a[]; } u; ||| u.a[3]; u.a.length();', 'unsized-array');
  vulkan.refuses('float a[]; a[3]; a.length();', 'unsized-array');
  vulkan.accepts('buffer B { float a[]; }; ||| a.length();');
  dialect('450', { api: 'vulkan', stage: 'tess-evaluation' }).accepts(
    'layout(location = 0) in float a[]; ||| a.length(); gl_in.length();',
  );
});

describe('barriers in a tessellation control shader', () => {
  const control = dialect('450', { stage: 'tess-control' });
  control.refuses('bool b; b ? b : (barrier(), b);', 'misplaced-barrier');
  control.refuses('bool b; b && (barrier(), b);', 'misplaced-barrier');
  control.accepts('bool b; (barrier(), b) ? b : b; (barrier(), b) || b; barrier();');
});

describe('blocks', () => {
  const vertex = dialect('450', { stage: 'vertex' });
  const block = (members) => `layout(location = 0) out B { ${members} }; |||`;
  it("hand 'precise' to their members", () =>
    expect(vertex.shader('precise out B { float x; } b; |||').globals[0].type.fields[0].qualifiers.precise).toBe(true));
  vertex.refuses(
    block('layout(location = 3) vec4 a; layout(location = 2) float b; float c;'),
    'location-overlap',
    "'a' and 'c'",
  );
  vertex.refuses(block('float a[2][2]; layout(location = 3) float b;'), 'location-overlap', 'location 3');
  vertex.refuses(block('vec2 a; layout(location = 0, component = 1) float b;'), 'location-overlap');
  vertex.accepts(block('vec2 a; layout(location = 0, component = 2) float b; mat2 c; layout(location = 3) vec4 d;'));
  vertex.accepts(block('dvec3 a; layout(location = 1, component = 2) double b;'));
});
