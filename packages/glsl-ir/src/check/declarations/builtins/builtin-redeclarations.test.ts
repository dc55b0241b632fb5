import { describe, expect, test } from 'vitest';
import { accepts, globalOf, refuses, shaderOf } from '../../../testing/declarations';

describe('variables', () => {
  refuses('110', 'varying vec4 gl_TexCoord[2]; varying vec4 gl_TexCoord[2];', 'already has its size');
  accepts('150 fragment', 'layout(origin_upper_left) in vec4 gl_FragCoord;');
  refuses('130 fragment', 'in vec4 gl_FragCoord;', 'needs GLSL 1.50');
  refuses('150 fragment', 'vec4 f() { return gl_FragCoord; } in vec4 gl_FragCoord;', 'before it is used');
  refuses('150 fragment', 'in vec4 gl_FragCoord; layout(origin_upper_left) in vec4 gl_FragCoord;', 'was declared as');
  refuses('150 fragment', 'in vec3 gl_FragCoord;', "must keep its type, 'vec4'");
  refuses('150 fragment', 'layout(origin_upper_left) in vec4 v;', 'only be used on gl_FragCoord');
  refuses(
    '420 fragment',
    'layout(depth_less) out float gl_FragDepth; layout(depth_any) out float gl_FragDepth;',
    'was declared as',
  );
  accepts('130', 'flat out vec4 gl_FrontColor; out float gl_ClipDistance[2];');
  refuses('130', 'out float gl_ClipDistance[99];', 'gl_MaxClipDistances');
  refuses('110', 'void f() { gl_TexCoord[99] = vec4(0); }', 'gl_MaxTextureCoords');
  refuses('450', 'out float gl_ClipDistance[6], gl_CullDistance[6];', 'gl_MaxCombinedClipAndCullDistances');
  refuses('330', 'in int gl_VertexID;', 'reserved');
});

describe('gl_PerVertex', () => {
  accepts('410', 'out gl_PerVertex { vec4 gl_Position; }; void main() { gl_Position = vec4(0); }');
  refuses('410', 'out gl_PerVertex { vec4 gl_Position; }; void main() { gl_PointSize = 1.0; }', 'left out');
  refuses(
    '410',
    'void f() { gl_PointSize = 1.0; } out gl_PerVertex { vec4 gl_Position; };',
    'must be redeclared before',
  );
  refuses('410', 'out gl_PerVertex { vec4 other; };', 'not a member');
  refuses('410', 'out gl_PerVertex { vec3 gl_Position; };', 'must keep its type');
  refuses('410', 'out gl_PerVertex { vec4 gl_Position; } v;', 'no instance name');
  refuses('410 geometry', 'in gl_PerVertex { vec4 gl_Position; } v[];', "'gl_in[]'");
  refuses(
    '410 geometry',
    'in gl_PerVertex { vec4 gl_Position; } gl_in[]; float f() { return gl_in[0].gl_PointSize; }',
    'gl_PointSize',
  );

  test('the shader lists the members', () => {
    const { perVertex } = shaderOf('410 geometry', 'in gl_PerVertex { float gl_PointSize; } gl_in[];');
    expect(perVertex).toEqual({ in: ['gl_PointSize'], out: null });
  });
});

describe('invariant and precise', () => {
  accepts('410 fragment', 'invariant in vec4 v;');
  refuses('420 fragment', 'invariant in vec4 v;', 'cannot be used on a fragment shader input');
  accepts('100', 'varying vec4 v; invariant v, gl_Position;');
  accepts('100 fragment', 'invariant gl_FragCoord; invariant varying lowp vec4 v;');
  refuses('100 fragment', 'invariant gl_FrontFacing;', "cannot be 'invariant'");
  refuses('300 es fragment', 'invariant in lowp vec4 v;', 'cannot be used on a fragment shader input');
  refuses('100', 'uniform vec4 v; invariant v;', "cannot be 'invariant'");
  refuses('100', 'void f() { invariant gl_Position; }', 'global scope');
  refuses('100', 'void f() { gl_Position = vec4(0); } invariant gl_Position;', 'before it is used');
  refuses('100', 'invariant v;', "no variable named 'v'");
  refuses('300 es fragment', '#pragma STDGL invariant(all)\n', 'cannot be used in a fragment shader');
  accepts('400', 'void f() { float x; precise x; }');

  test('a member of a block can be made invariant', () => {
    const { type } = globalOf('330', 'out B { float a, b; }; invariant b;', '');
    expect(type).toMatchObject({ fields: [{ qualifiers: { invariant: false } }, { qualifiers: { invariant: true } }] });
  });
  test('both reach the variable', () => {
    const { qualifiers } = globalOf('400', 'invariant gl_Position; precise gl_Position;', 'gl_Position');
    expect(qualifiers).toMatchObject({ invariant: true, precise: true });
  });
});
