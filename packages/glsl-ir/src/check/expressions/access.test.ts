import { describe, expect, it } from 'vitest';
import { dialect, es100, es300, es310, es320, gl110, gl120, gl330, gl460 } from '../../testing/dialects';

describe('names', () => {
  es100.refuses('float colour; color = 1.0; color += 2.0;', 'undeclared-identifier', "did you mean 'colour'");
  es100.refuses('void f() {} ||| f + 1;', 'not-a-variable');
  es100.accepts('struct S { float toString; } constructor; constructor.toString = 1.0;');
});

describe('members and swizzles', () => {
  es100.types('vec2(1).xyyx', 'vec4');
  es100.refuses('vec2(1).z;', 'invalid-swizzle');
  es100.refuses('vec4(1).xg;', 'invalid-swizzle', 'mixes');
  es100.refuses('vec4(1).xxxxx;', 'invalid-swizzle');
  es100.refuses('struct S { int count; } s; s.cont;', 'unknown-member', "did you mean 'count'");
  gl330.refuses('float x; x.xx;', 'unavailable-feature');
  gl460.types('float x; x.xx', 'vec2');
  es300.types(`struct S { ${Array.from({ length: 20 }, (_, i) => `int m${i};`).join('')} uint z; } s; s.z`, 'uint');
});

describe('subscripts', () => {
  es300.types('mat2x4(1)[1]', 'vec4');
  es300.refuses('vec2(1)[2];', 'index-out-of-range');
  es300.refuses('float a[2]; a[-1];', 'index-out-of-range');
  es300.refuses('float a[2]; a[1.0];', 'invalid-index');
  es300.refuses('float a; a[0];', 'invalid-index');
  gl120.accepts('float a[]; a[7] = 1.0;');
  gl120.refuses('float a[]; int i; a[i] = 1.0;', 'unsized-array');
  gl460.accepts('buffer B { float a[]; }; ||| int i; a[i] = 1.0;');
  gl120.accepts('uniform sampler2D s[2]; ||| int i; s[i];');
  gl330.refuses('uniform sampler2D s[2]; ||| int i; s[i];', 'unavailable-feature');
  es320.accepts('uniform sampler2D s[2]; ||| int i; s[i];');
  es300.refuses('uniform B { float x; } b[2]; ||| int i; b[i].x;', 'unavailable-feature');
  es320.accepts('uniform B { float x; } b[2]; ||| int i; b[i].x;');
  es320.refuses('buffer B { float x; } b[2]; ||| int i; b[i].x;', 'unavailable-feature');
  es300.refuses('out vec4 c[2]; ||| int i; c[i] = vec4(1);', 'unavailable-feature');
  es300.accepts('out vec4 c[2]; ||| int i; c[0][i] = 1.0;');
});

describe('the length method', () => {
  es300.folds('float a[3]; a.length()', 3);
  gl460.folds('mat3x2(1).length()', 3);
  gl330.folds('int[2] f(); ||| f().length()', 2);
  es310.refuses('vec2(1).length();', 'unavailable-feature');
  gl110.refuses('float a[3]; a.length();', 'unavailable-feature');
  gl120.refuses('float a[]; a.length();', 'unsized-array');
  es310.accepts('buffer B { writeonly float a[]; }; ||| a.length();');
  it('keeps the side effects of its array', () => {
    expect(es300.expression('int a[2], b[2]; (a = b).length()')).toMatchObject({
      operator: ',',
      left: { kind: 'assign' },
    });
  });
});

describe('l-values', () => {
  const control = dialect('460', { stage: 'tess-control' });
  es100.accepts('vec4 v; v.zx.y = 1.0; (v)[0]++;');
  es100.refuses('vec4 v; v.xx = vec2(1);', 'not-assignable');
  es100.refuses('const int i = 1; i = 2;', 'not-assignable', "'i': it is const");
  es100.refuses('uniform float u; ||| u++;', 'not-assignable', 'uniform');
  es100.refuses('gl_FragCoord.x = 1.0;', 'not-assignable', 'input');
  es100.refuses('int i; +i = 1;', 'not-assignable');
  es100.refuses('int i; (i, i) = 1;', 'not-assignable');
  es100.refuses('vec2 v; mat2 m; m *= v;', 'invalid-operand');
  es100.refuses('float a[2], b[2]; a = b;', 'unavailable-feature');
  es300.refuses('void f(sampler2D a, sampler2D b) { a = b; } |||', 'not-assignable', 'opaque');
  es310.refuses('readonly buffer B { int x; }; ||| x = 1;', 'not-assignable', "'x': it is readonly");
  es310.refuses('buffer B { writeonly int x; }; ||| x += 1;', 'writeonly-read');
  const geometry = dialect('150', { stage: 'geometry' });
  geometry.accepts('in D { vec3 a; } i[]; out D { vec3 a; } o; ||| o = i[0];');
  geometry.refuses('in D { vec3 a; } i[]; out D { vec2 a; } o; ||| o = i[0];', 'invalid-operand');
  control.accepts('layout(vertices = 3) out; out float o[]; ||| o[gl_InvocationID] = o[0];');
  control.refuses('layout(vertices = 3) out; out float o[]; ||| o[0] = 1.0;', 'invalid-index', 'gl_InvocationID');
  it('marks what is read and what is written', () => {
    const { globals } = es300.shader('float a, b, c, d; int i; float e[2]; ||| a = b; c++; e[i] = 1.0;');
    const uses = globals.map(({ name, read, written }) => name + (read ? 'R' : '') + (written ? 'W' : ''));
    expect(uses).toEqual(['aW', 'bR', 'cRW', 'd', 'iR', 'eW']);
  });
});
