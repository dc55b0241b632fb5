import { describe, expect, test } from 'vitest';
import { accepts, errorsOf, globalOf, refuses } from '../../../testing/declarations';

describe('structs', () => {
  refuses('310 es', 'struct A { highp image2D i; };', 'cannot hold an image');
  accepts('100', 'struct A { float x; }; struct B { A a[2]; } b;');
  accepts('100', 'struct { float __proto__, constructor; } s;');
  accepts('110', 'struct A { struct B { float x; } b; };');
  refuses('120', 'struct A { struct B { float x; } b; };', 'cannot be defined inside another');
  refuses('330', 'struct A { float x; int x; };', "already a member named 'x'");
  refuses('330', 'struct A { float x[]; };', 'needs a size');
  refuses('330', 'struct A { flat int x; };', "'flat' cannot be used on a member of a struct");
  refuses('330', 'struct A { void x; };', "cannot have the type 'void'");
  refuses('450', 'struct A { atomic_uint x; };', 'cannot hold an atomic counter');
  refuses('330', 'struct A { A next; };', "no type named 'A'");
  refuses('330', 'struct A { int x; }; struct A { int y; };', 'already declared');
  refuses('330', 'float A; void f() { A a; a.x = a.y; }', "'A' is not a type");

  const nested = (depth) =>
    Array.from({ length: depth }, (_, i) => `struct S${i + 1} { ${i ? `S${i}` : 'int'} m; };`).join('');
  accepts('100 webgl1', `${nested(4)} void main() {}`);
  refuses('100 webgl1', nested(6), 'nested only 4 deep');
  accepts('100 gles', nested(6));

  test('a misspelt type gets a suggestion', () => {
    expect(errorsOf('330', 'struct Light { int x; }; Ligth l;')[0].notes).toEqual([
      { message: "did you mean 'Light'?" },
    ]);
  });
  test('a type of another version says which', () => {
    expect(errorsOf('100', 'uvec2 v;')[0].message).toContain('needs GLSL 1.30 or ES 3.00');
  });
  test('nesting through names is bounded', () => {
    expect(errorsOf('330', nested(5000)).map(({ code }) => code)).toEqual(['limit-nesting-depth']);
  });
  test('opaque members count towards the size of a type', () => {
    const doubling = Array.from({ length: 40 }, (_, i) => `struct S${i + 1} { ${i ? `S${i}` : 'sampler2D'} a[2]; };`);
    expect(errorsOf('330', doubling.join('')).map(({ code }) => code)).toEqual(['limit-type-size']);
  });
  test('members are counted through structs', () => {
    const doubling = Array.from({ length: 40 }, (_, i) => `struct S${i + 1} { ${i ? `S${i}` : 'float'} a, b; };`);
    expect(errorsOf('330', doubling.join('')).map(({ code }) => code)).toEqual(['limit-type-members']);
  });
});

describe('arrays', () => {
  accepts('100', 'const int n = 2; float a[n * 2];');
  refuses('100', 'float a[0];', 'must be greater than zero, but is 0');
  refuses('100', 'float a[1.0];', 'must be an integer');
  refuses('100', 'uniform int n; float a[n];', 'constant expression');
  refuses('110', 'float[2] a;', 'needs GLSL 1.20');
  accepts('100', 'float[2] a;');
  accepts('120', 'float a[]; float a[] = float[](1.0);');
  refuses('300 es', 'float a[2][2];', 'an array of arrays needs');
  accepts('130 ARB_arrays_of_arrays', 'float a[2][2];');
  refuses('300 es', 'float a[];', 'needs a size');
  refuses('430', 'float a[2][];', 'only the outermost dimension');
  accepts('120', 'float a[]; float a[3];');
  refuses('120', 'float a[]; void f() { a[3] = 0.0; } float a[3];', 'has been indexed with 3');
  refuses('120', 'float a[2]; float a[3];', 'already declared');

  test('sizes after the name are the outer ones', () => {
    expect(globalOf('430', 'float[3] a[2];', 'a').type.name).toBe('float[2][3]');
  });
  test('an initializer gives the size', () => {
    expect(globalOf('300 es', 'const int a[] = int[](1, 2, 3);', 'a').type.name).toBe('int[3]');
  });
  test('the highest index gives the size', () => {
    const array = globalOf('120', 'float a[]; void main() { a[4] = a[1]; }', 'a');
    expect(array).toMatchObject({ implicitlySized: true, type: { name: 'float[5]' } });
  });
  test('a size from an index is bounded too', () => {
    expect(errorsOf('120', 'mat4 a[]; void f() { a[2000000000]; }')[0].code).toBe('limit-type-size');
  });
});
