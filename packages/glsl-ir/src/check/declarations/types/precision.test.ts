import { describe, expect, test } from 'vitest';
import { accepts, globalOf, refuses, shaderOf } from '../../../testing/declarations';

describe('precision', () => {
  accepts('100 fragment', 'precision mediump float; vec4 v; int i; uniform sampler2D s;');
  refuses('100 fragment', 'vec4 a; float b; mat2 c;', "'float' has no default precision");
  refuses('100 fragment', 'void f() { { precision lowp float; } float x; }', 'no default precision');
  refuses('300 es', 'uniform sampler3D s;', "'sampler3D' has no default precision");
  accepts('300 es', 'precision lowp sampler3D; uniform sampler3D s;');
  refuses('100', 'highp bool b;', 'has no precision');
  refuses('330', 'struct S { int x; }; lowp S s;', 'has no precision');
  refuses('300 es', 'precision highp vec2;', 'a default precision needs');
  refuses('300 es', 'precision highp uint;', 'a default precision needs');
  refuses('310 es', 'layout(binding = 0) uniform lowp atomic_uint c;', "can only be 'highp'");

  test.each([
    ['100', 'float x;', 'highp'],
    ['300 es fragment', 'uvec2 x;', 'mediump'],
    ['100', 'precision lowp float; void f() { precision mediump float; } mat2 x[2];', 'lowp'],
    ['100', 'precision lowp float; mediump float x;', 'mediump'],
    ['330', 'lowp float x;', 'none'],
  ])('in %s, %s is %s', (dialect, source, precision) => {
    expect(globalOf(dialect, source, 'x').precision).toBe(precision);
  });

  test('a variable remembers the statement that gave its precision', () => {
    const { globals, locator } = shaderOf('100', '\nprecision lowp float;\nuniform float x;');
    expect(locator.locate(globals[0].precisionPos)?.line).toBe(2);
  });
});
