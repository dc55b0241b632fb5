import { describe, expect, test } from 'vitest';
import { accepts, errorsOf, refuses } from '../../testing/declarations';

describe('names', () => {
  refuses('330', 'float gl_x;', 'reserved');
  refuses('100 webgl1', 'float webgl_x;', "start with 'webgl_'");
  accepts('100 gles', 'float webgl_x, a__b;');
  refuses('100 webgl1', 'float a__b;', 'has two underscores in a row');
  accepts('330', 'float x; void f() { int x; { bool x; } }');
  accepts('330', 'const int x = 1; void f() { const int x = x + 1; float a[x == 2 ? 1 : -1]; }');
  accepts('110', 'float f; void f() {}');
  refuses('120', 'void f() {} float f;', 'already declared');

  test('a redefinition points at the first declaration', () => {
    const [{ location, notes }] = errorsOf('330', 'float x;\nint x;');
    expect([location?.line, notes[0].location?.line]).toEqual([2, 1]);
  });
});

describe('types', () => {
  refuses('330', 'void x;', "cannot have the type 'void'");
  refuses('330', 'sampler2D s;', 'must be a uniform or a parameter');
  refuses('330', 'struct S { sampler2D s; }; void f() { S s; }', 'must be a uniform or a parameter');
  refuses('330', 'void f(inout sampler2D s) {}', "cannot be 'inout'");
  refuses('330', 'void f(float a[]) {}', 'needs a size');
  refuses('450', 'buffer float x;', 'must be a member of a block');
});

describe('initializers', () => {
  refuses('330', 'const int n; float a[n];', 'needs an initializer');
  refuses('330', 'uniform int u; const int n = u; float a[n];', 'must be a constant expression');
  refuses('410', 'void f(int u) { const int n = u; }', 'must be a constant expression');
  accepts('420', 'void f(int u) { const int n = u; }');
  accepts('120', 'uniform float u = 1.0; float g = u;');
  refuses('120', 'uniform float a; uniform float b = a;', 'must be a constant expression');
  refuses('300 es', 'uniform float u = 1.0;', 'initializing a uniform needs');
  refuses('330', 'out float x = 1.0;', 'cannot have an initializer');
  refuses('450 compute', 'shared float x = 1.0;', 'cannot have an initializer');
  accepts('100 webgl1', 'uniform float u; float a = u; float b = sin(a); void main() {}');
  refuses('100 webgl1', 'attribute float u; float a = u;', 'must be a constant expression');
  refuses('100 webgl1', 'float f() { return 1.0; } float a = f();', 'must be a constant expression');
  refuses('300 es webgl2', 'uniform float u; float a = u;', 'must be a constant expression');
});
