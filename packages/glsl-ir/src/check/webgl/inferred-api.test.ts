import { describe, expect, it } from 'vitest';
import { compile } from '../../../../builtins/src/testing/compile';

const ES1 = 'precision mediump float;\n';
const ES3 = `#version 300 es\n${ES1}`;
const main = (body = '') => `void main() { ${body} }`;
const verdict = (source, api) =>
  compile(source, { stage: 'fragment', api }).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const browserOf = (source) => (source.startsWith(ES3) ? 'webgl2' : 'webgl1');

describe('with no API named', () => {
  it.each([
    ['not-constant', `${ES1}uniform float t; float k = t * 2.0; ${main()}`],
    ['extension-after-code', `${ES1}#extension GL_OES_standard_derivatives : enable\n${main()}`],
    ['misplaced-pragma', ES3 + main('\n#pragma debug(on)\n')],
  ])('takes what only browsers take: %s', (code, source) => {
    expect(verdict(source)).toEqual([`warning ${code}`]);
    expect(verdict(source, 'gles')).toEqual([`error ${code}`]);
  });

  it.each([
    ['webgl-restriction', ES1 + main('while (false) {}')],
    ['webgl-restriction', `${ES1}uniform int i; ${main('vec4 v; v[i];')}`],
    ['webgl-restriction', ES1 + main('for (int i = 0; i < 2; i++) i++;')],
    ['webgl-restriction', ES1 + main('struct S { int a; } s; true ? s : s;')],
    ['webgl-restriction', ES3 + main('float a[2]; true ? a : a;')],
    ['syntax-error', `${ES1};${main()}`],
    ['reserved-name', `${ES1}float webgl_x; ${main()}`],
    ['unknown-extension', `#extension GL_OES_texture_3D : require\n${main()}`],
    ['token-too-long', `int ${'x'.repeat(1025)}; ${main()}`],
    ['redefinition', `${ES1}void f(int a) { int a; } ${main()}`],
    ['conflicting-outputs', ES1 + main('gl_FragColor = gl_FragData[0];')],
    ['invalid-directive', `${ES1}#pragma debug(maybe)\n${main()}`],
    ['invalid-directive', `${ES1}#define X defined(Y)\n#if X\n#endif\n${main()}`],
    ['invalid-directive', `${ES3}#define X(a) (defined Y || a)\n#if X(1)\n#endif\n${main()}`],
    [
      'struct-too-deep',
      `${ES1}struct A { int x; }; struct B { A x; }; struct C { B x; }; struct D { C x; }; struct E { D x; }; ${main()}`,
    ],
  ])('warns of what only browsers refuse: %s (%#)', (code, source) => {
    expect(verdict(source)).toEqual([`warning ${code}`]);
    expect(verdict(source, browserOf(source))).toEqual([`error ${code}`]);
    expect(verdict(source, 'gles')).toEqual([]);
  });

  it.each([ES1 + main('gl_FragData[1] = vec4(0);'), `${ES3}layout(packed) uniform B { int i; }; ${main()}`])(
    'warns of what browsers lack (%#)',
    (source) => {
      expect(verdict(source)).toEqual(['warning webgl-restriction']);
      expect(verdict(source, browserOf(source))).toEqual([expect.stringMatching(/^error/)]);
    },
  );

  it("lets 'defined' through a macro's argument, as browsers do", () =>
    expect(verdict(`#define SAME(x) x\n#if SAME(defined(Y))\n#endif\n${main()}`, 'webgl1')).toEqual([]));

  it('leaves ES 3.10 to drivers', () => expect(verdict(`#version 310 es\n;${main()}`)).toEqual([]));

  it.each([
    'layout(set = 1) uniform sampler2D s;',
    'layout(push_constant) uniform P { int i; };',
    'layout(constant_id = 1) const int N = 1;',
    'uniform texture2D t;',
    'uniform sampler s;',
    'int f() { return gl_VertexIndex; }',
    '#extension GL_EXT_samplerless_texture_functions : require',
  ])("says to pass 'vulkan' for %s", (text) => {
    const [{ message }] = compile(`#version 450\n${text}\n${main()}`, { stage: 'vertex' }).diagnostics;
    expect(message).toContain("the 'api' option must be 'vulkan'");
  });
});
