import { describe, expect, it } from 'vitest';
import { fragment, programOf } from '../testing/program';
import { emitSpirv } from './emit-spirv';
import { moduleOf } from './testing/read-module';

const webgl = (declarations, body) =>
  fragment(`#version 300 es\nprecision highp float;${declarations}`, body, 'webgl2');
const list = (length, item) => Array.from({ length }, (_, i) => item(i)).join();

describe('options', () => {
  const named = fragment(
    'struct Fog { vec4 tint; }; uniform Fog fog; vec4 shade(float k) { return fog.tint * k; }',
    'vec4 lit = shade(2.0); o = lit;',
  );

  it('keeps debug names unless told not to', () => {
    const names = ['main', 'shade', 'k', 'lit', 'o', 'Fog.tint', 'Uniforms.fog'];
    expect(moduleOf(named, { optimize: false }).names).toEqual(expect.arrayContaining(names));
    expect(moduleOf(named, { optimize: false, debugNames: false }).names).toEqual([]);
  });

  it('gives one name to at most 256 values', () => {
    const { names } = moduleOf(fragment('uniform float u;', `float x = u; ${'x = sin(x);'.repeat(300)} o = vec4(x);`));
    expect(names.filter((name) => name === 'x')).toHaveLength(256);
  });

  it('names the entry point', () => {
    const { entryPoint, layout } = moduleOf(named, { entryPoints: { fragment: 'paint', vertex: 'unused' } });
    expect([entryPoint, layout.entryPoints]).toEqual(['paint', { fragment: 'paint' }]);
  });

  it('writes a point size only where the shader has none', () => {
    const sizes = (body, options) => {
      const { all, constants } = moduleOf({ vertex: `void main() { ${body} }` }, options);
      return all('Store').map(([, value]) => constants.get(value));
    };
    expect(sizes('', {})).toEqual([0x3f800000]);
    expect(sizes('', { pointSize: 2 })).toEqual([0x40000000]);
    expect(sizes('gl_PointSize = 1.0;', { pointSize: 2 })).toEqual([0x3f800000]);
  });

  it.each([
    [{ pointSize: Number.NaN }, "option 'pointSize' must be a number above 0, not NaN"],
    [{ pointSize: '2' }, `option 'pointSize' must be a number above 0, not "2"`],
    [{ group: -1 }, "option 'group' must be an integer from 0 to 2147483647, not -1"],
    [{ firstBinding: 1.5 }, "option 'firstBinding' must be an integer from 0 to 2147483647, not 1.5"],
    [{ fragColorTargets: 9 }, "option 'fragColorTargets' must be an integer from 1 to 8, not 9"],
    [{ orientation: 'up' }, `option 'orientation' must be 'offscreen', 'canvas' or 'uniform', not "up"`],
    [{ entryPoints: 'main' }, `option 'entryPoints' must be an object, not "main"`],
    [{ entryPoints: { frag: 'f' } }, "there is no option 'entryPoints.frag'"],
    [{ entryPoints: { vertex: 'a b' } }, `option 'entryPoints.vertex' must be an identifier, not "a b"`],
  ])('refuses %j', (options, message) => {
    expect(emitSpirv(programOf(named), options)).toMatchObject({
      ok: false,
      diagnostics: [{ code: 'invalid-option', message }],
    });
  });
});

describe('indices', () => {
  const [U_MIN, S_CLAMP] = [38, 45];
  const indexed = ['uniform vec4 a[3]; uniform int i; uniform uint u;', 'o = a[i] * a[1][u];'];

  it('are clamped for WebGL, or on request', () => {
    const { all, constants } = moduleOf(webgl(...indexed));
    const clamps = all('ExtInst').map(([, , , which, , ...bounds]) => [
      which,
      ...bounds.map((id) => constants.get(id)),
    ]);
    expect(clamps).toEqual([
      [S_CLAMP, 0, 2],
      [U_MIN, 3],
    ]);
    expect(moduleOf(webgl(...indexed), { clampIndices: false }).extended).toEqual([]);
    expect(moduleOf(fragment(...indexed)).extended).toEqual([]);
    expect(moduleOf(fragment(...indexed), { clampIndices: true }).extended).toEqual([S_CLAMP, U_MIN]);
  });

  it('stay in range when folding makes them constant', () => {
    const { all, constants } = moduleOf(fragment('in vec4 a[3];', 'int i = -1, j = 7; o = a[i] + a[j];'));
    expect(all('AccessChain').map((words) => constants.get(words[3]))).toEqual([0, 2]);
  });
});

describe('discard', () => {
  const inputs = 'in vec2 v; uniform sampler2D s; void cut() { if (v.x < 0.0) discard; }';
  const endings = (sources, options = {}) => moduleOf(sources, options).ops.filter((op) => /Kill|Demote/.test(op));

  it.each([
    'cut(); o = texture(s, v);',
    'if (v.y > 0.0) cut(); else discard; o.xy = fwidth(v);',
    'for (int i = 0; i < 50; i++) { o += texture(s, v * o.x); cut(); }',
  ])('demotes in %s', (body) => {
    expect(new Set(endings(webgl(inputs, body)))).toEqual(new Set(['DemoteToHelperInvocation']));
    expect(moduleOf(webgl(inputs, body)).layout.requiredFeatures).toEqual(['shaderDemoteToHelperInvocation']);
  });

  it.each(['o = texture(s, v); cut();', 'cut(); o = textureLod(s, v, 0.0) + texelFetch(s, ivec2(v), 0);'])(
    'kills in %s',
    (body) => expect(endings(webgl(inputs, body))).toEqual(['Kill']),
  );

  it('kills in Vulkan GLSL, or on request', () => {
    const body = 'if (gl_FragCoord.x > 1.0) discard; o = dFdx(gl_FragCoord);';
    expect(endings(fragment('', body, 'vulkan'))).toEqual(['Kill']);
    expect(endings(fragment('', body, 'vulkan'), { demoteOnDiscard: true })).toEqual(['DemoteToHelperInvocation']);
    expect(endings(fragment('', body), { demoteOnDiscard: false })).toEqual(['Kill']);
  });

  it('leaves a helper a way out of a loop that only the discard ended', () => {
    const { ops } = moduleOf(webgl(inputs, 'for (;;) { o += texture(s, o.xy); if (o.x > 1.0) discard; }'));
    expect(ops).toContain('Return');
    expect(ops).not.toContain('Unreachable');
  });
});

describe('instructions', () => {
  it('floors mod, and takes NaN as unequal', () => {
    const { ops } = moduleOf(fragment('in vec4 a, b;', 'o = a != b ? mod(a, b) : a;'));
    expect(ops).toEqual(expect.arrayContaining(['FMod', 'FUnordNotEqual']));
  });

  it.each([
    ['vec4(vec3(a.x), 1)', ['CompositeExtract', 'CompositeConstruct']],
    ['vec4(a.zy, b.xx)', ['VectorShuffle']],
    ['vec4(a.xyz, 1)', ['VectorShuffle']],
  ])('builds %s in the fewest instructions', (value, expected) => {
    const { ops } = moduleOf(fragment('in vec4 a, b;', `o = ${value};`));
    expect(ops.filter((op) => /^(Composite|Vector)/.test(op))).toEqual(expected);
  });

  it('passes over NaN in min and max in desktop GL alone', () => {
    const source = ['layout(location = 0) in vec4 a;', 'o = max(min(a, 2.0), a.x);'];
    expect(moduleOf(fragment(...source)).extended).toEqual([79, 80]);
    expect(moduleOf(fragment(...source, 'vulkan')).extended).toEqual([37, 40]);
  });

  it("writes a buffer's components one at a time, since other invocations may write the rest", () => {
    const { ops } = moduleOf(fragment('buffer B { vec4 v; };', 'v.xz = vec2(1);'));
    expect(ops.filter((op) => op === 'Load' || op === 'Store')).toEqual(['Store', 'Store']);
  });

  it('selects a subroutine by the index that reflection gives it', () => {
    const functions = ['layout(index = 1) subroutine(F) vec4 a()', 'subroutine(F) vec4 b()', 'subroutine(F) vec4 c()'];
    const declarations = `subroutine vec4 F(); subroutine uniform F f; ${functions.map((head) => `${head} { return gl_FragCoord; }`).join('')}`;
    const source = fragment(declarations, 'o = f();');
    const labels = moduleOf(source, { optimize: false })
      .all('Switch')[0]
      .filter((_, i) => i > 0 && i % 2 === 0);
    expect(labels).toEqual([1, 0, 2]);
    expect(programOf(source).reflection.subroutines.map(({ index }) => index)).toEqual(labels);
  });
});

describe('execution modes', () => {
  const [CW, CCW] = [[4], [5]];

  it("reverses GL's winding in tessellation, and keeps Vulkan's", () => {
    const source = 'layout(quads, cw, fractional_odd_spacing, point_mode) in; void main() {}';
    expect(moduleOf({ 'tess-evaluation': source }).modes).toEqual([[24], [3], CCW, [10]]);
    expect(moduleOf({ api: 'vulkan', 'tess-evaluation': source }).modes).toContainEqual(CW);
  });

  it('describes a geometry shader and a compute shader', () => {
    const geometry = 'layout(lines, invocations = 3) in; layout(line_strip, max_vertices = 9) out; void main() {}';
    expect(moduleOf({ geometry }).modes).toEqual([[20], [28], [26, 9], [0, 3]]);
    const compute = 'layout(local_size_x = 8, local_size_z = 2) in; void main() {}';
    expect(moduleOf({ compute }).modes).toEqual([[17, 8, 1, 2]]);
  });

  it('replaces depth only if it is written', () => {
    const declaration = 'layout(depth_less) out float gl_FragDepth;';
    expect(moduleOf(fragment(declaration, 'gl_FragDepth = 0.5;')).modes).toEqual([[7], [12], [15]]);
    expect(moduleOf(fragment(declaration, '')).modes).toEqual([[7]]);
  });
});

it.each([
  [
    255,
    'parameters in one function',
    (n) => [`float f(${list(n, (i) => `float a${i}`)}) { return a0; }`, `o.x = f(${list(n, () => '1.0')});`],
    2,
  ],
  [
    16383,
    'labels in one switch',
    (n) => ['', `switch (int(o.x)) { ${list(n, (i) => `case ${i}:`).replaceAll(',', '')} discard; }`],
    4,
  ],
  [
    65532,
    'parts in one array value',
    (n) => [`const int a[] = int[](${list(n, (i) => i % 2)});`, 'o.x = a[int(o.y)];'],
    4,
  ],
  [
    16383,
    'members in one struct or block',
    (n) => [`struct S { float ${list(n, (i) => `a${i}`)}; } s;`, 'o.x = s.a1;'],
    2,
  ],
])('holds %i %s, and refuses more', (most, what, make, line) => {
  const emit = (count) => emitSpirv(programOf(fragment(...make(count))), { optimize: false });
  expect(emit(most).diagnostics).toEqual([]);
  expect(emit(most + 1).diagnostics).toMatchObject([
    {
      code: 'unsupported-size',
      message: `SPIR-V allows ${most} ${what}, and this needs ${most + 1}`,
      location: { line },
    },
  ]);
});

it('gives every NaN the same bits, whatever the machine', () => {
  const { code } = emitSpirv(programOf(fragment('const float NAN = intBitsToFloat(-1);', 'o = vec4(NAN);'))).stages
    .fragment;
  expect([code.includes(0x7fc00000), code.includes(0xffffffff)]).toEqual([true, false]);
});
