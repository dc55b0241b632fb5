import { describe, expect, it } from 'vitest';
import { es100, es300, gl110, gl120, gl330, gl400 } from '../../testing/dialects';

describe('prototypes', () => {
  es300.accepts('int f(int); int f(int a); int f(int b) { return b; } int f(int); |||');
  es100.refuses('void f(); void f(); |||', 'redefinition');
  es300.refuses('void f() {} void f() {} |||', 'redefinition');
  es300.refuses('int f(); void f() {} |||', 'prototype-mismatch', 'return type');
  es300.refuses('void f(int a); void f(out int a) {} |||', 'prototype-mismatch', 'qualifier');
  es300.refuses('void f(void, int a); |||', 'invalid-parameter');
  es300.refuses('void main(int a) {} |||', 'invalid-main');
  es300.refuses('sampler2D f(); |||', 'invalid-return-type');
  es300.refuses('int[] f(); |||', 'unsized-array');
  es300.accepts('void f(int) {} |||');
  gl120.refuses('void f(int) {} |||', 'invalid-parameter');
  es100.accepts('void f(out int a[2]) {} |||');
  gl110.refuses('void f(out int a[2]) {} |||', 'unavailable-feature');
  gl110.accepts('void f(); f();');
  gl120.refuses('void f();', 'misplaced-function');
  gl110.accepts('float f; float f(int a) { return f; } ||| f = f(1);');
  gl120.refuses('float f; void f() {} |||', 'redefinition');
  it('are one function with their definition, listed once among callees', () => {
    const [f, main, ...others] = es300.shader('void f(); void f() {} ||| f(); f();').functions;
    expect([main.callees, others]).toEqual([[f], []]);
  });
});

describe('functions named as built-ins', () => {
  const overload = 'int sin(int x) { return x; } ||| sin(vec2(1));';
  es100.accepts(overload);
  es300.refuses('int sin(int x) { return x; } |||', 'builtin-redefinition');
  gl120.refuses(overload, 'no-matching-overload');
  gl330.accepts(overload);
  es100.refuses('float sin(float x) { return x; } |||', 'builtin-redefinition');
  es100.accepts('mat2 inverse(mat2 m) { return m; } ||| inverse(mat2(1));');
  gl330.types('int sin(float x) { return 1; } ||| sin(1.0)', 'int');
});

describe('recursion', () => {
  es300.refuses('void f() { f(); } |||', 'recursion');
  es300.refuses('void g(); void f() { g(); } void g() { f(); } |||', 'recursion', 'g -> f -> g');
  es300.accepts('void h() {} void g() { h(); } void f() { g(); h(); } ||| f();');
});

describe('subroutines', () => {
  gl400.refuses('subroutine(Unknown) void f() {} |||', 'invalid-subroutine');
  const type = 'subroutine int T(int a); subroutine uniform T u[2];';
  gl400.types(`${type} subroutine(T) int f(int a) { return a; } ||| u[1](2)`, 'int');
  gl400.refuses(`${type} subroutine(T) int f(float a) { return 1; } |||`, 'invalid-subroutine');
  gl400.refuses(`${type} subroutine(T) int f(int a) { return a; } void f() {} |||`, 'invalid-subroutine');
  gl400.refuses(`${type} subroutine(T) int f(int a) { return u[0](a); } |||`, 'recursion');
  gl400.refuses(`${type} ||| u[0](true);`, 'no-matching-overload');
  gl400.refuses(`${type} ||| u(1);`, 'not-callable');
});
