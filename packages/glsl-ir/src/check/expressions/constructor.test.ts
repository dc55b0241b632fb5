import { describe } from 'vitest';
import { es100, es300, gl110, gl120, gl330, gl460, vulkan } from '../../testing/dialects';

describe('constructors', () => {
  es100.folds('vec3(ivec2(1, 2), true)', 1, 2, 1);
  es100.folds('vec3(vec2(1), vec2(2, 3))', 1, 1, 2);
  es100.folds('mat2(3)', 3, 0, 0, 3);
  es100.refuses('vec3(1, 2);', 'invalid-constructor', 'needs 3 components');
  es100.refuses('vec2(1, 2, 3);', 'invalid-constructor', 'too many');
  es100.refuses('vec2();', 'invalid-constructor');
  es100.refuses('struct S { int a; }; int(S(1));', 'invalid-constructor');
  es100.refuses('mat3(mat2(1), 1, 2, 3, 4, 5);', 'invalid-constructor');
  gl110.refuses('mat3(mat2(1));', 'unavailable-feature');
  gl120.accepts('mat3(mat2(1));');
  es100.refuses('struct S { float a; }; S(1);', 'type-mismatch');
  es100.refuses('struct S { float a, b; }; S(1.0);', 'invalid-constructor');
  es300.refuses('struct S { sampler2D s; }; uniform sampler2D t; ||| S(t);', 'invalid-constructor');
  es300.types('struct S { int a; }; S[](S(1), S(2))', 'S[2]');
  es300.refuses('int[3](1, 2);', 'invalid-constructor');
  gl460.types('float[][](float[](1, 2), float[](3, 4), float[](5, 6))', 'float[3][2]');
  gl460.refuses('float[][](float[](1, 2), float[](3));', 'type-mismatch');
});

describe('sampler constructors', () => {
  const resources = 'layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s;';
  vulkan.accepts(`${resources} ||| texture(sampler2DShadow(t, s), vec3(0));`);
  vulkan.refuses(`${resources} ||| sampler3D(t, s);`, 'invalid-constructor', 'texture3D');
  vulkan.refuses(`${resources} void f(sampler2D c) {} ||| f(sampler2D(t, s));`, 'invalid-argument');
});

describe('initializer lists', () => {
  gl460.folds('const mat2 m = { { 1, 2 }, vec2(3, 4), }; m', 1, 2, 3, 4);
  gl460.types('int a[][] = { { 1, 2 }, { 3, 4 }, { 5, 6 } }; a', 'int[3][2]');
  gl460.refuses('int a[][] = { { 1, 2 }, { 3 } };', 'invalid-initializer');
  gl460.refuses('vec3 v = { 1, 2 };', 'invalid-initializer');
  gl460.refuses('float x = { 1 };', 'invalid-initializer');
  gl330.refuses('vec2 v = { 1, 2 };', 'unavailable-feature');
});
