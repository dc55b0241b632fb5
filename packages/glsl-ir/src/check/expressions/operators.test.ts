import { describe } from 'vitest';
import { dialect, es100, es300, gl110, gl120, gl130, gl330, gl400, gl460, vulkan } from '../../testing/dialects';

describe('arithmetic', () => {
  es300.types('vec3(1) * 2.0', 'vec3');
  es300.types('mat2x3(1) * vec2(1)', 'vec3');
  es300.types('vec3(1) * mat2x3(1)', 'vec2');
  es300.types('mat2x3(1) * mat4x2(1)', 'mat4x3');
  es300.types('ivec2(1) << 1u', 'ivec2');
  es300.refuses('mat2x3(1) * vec3(1);', 'invalid-operand');
  es300.refuses('mat2(1) + vec2(1);', 'invalid-operand');
  es300.refuses('vec2(1) + vec3(1);', 'invalid-operand', "'vec2' and 'vec3'");
  es300.refuses('true + true;', 'invalid-operand');
  es300.refuses('1 << ivec2(1);', 'invalid-operand');
  es300.refuses('1.0 % 2.0;', 'invalid-operand', 'mod(x, y)');
  es300.refuses('~1.0;', 'invalid-operand');
  es100.refuses('5 % 2;', 'unavailable-feature', 'needs GLSL 1.30 or ES 3.00');
  gl120.refuses('~5;', 'unavailable-feature');
});

describe('comparisons and logic', () => {
  es100.types('vec2(1) == vec2(2)', 'bool');
  es300.accepts('float a[2], b[2]; a == b;');
  es100.refuses('float a[2], b[2]; a == b;', 'unavailable-feature');
  es100.refuses('struct S { int a[2]; } s; s == s;', 'unavailable-feature');
  es300.refuses('uniform sampler2D s; ||| s == s;', 'invalid-operand', 'opaque');
  es300.refuses('void f() {} ||| f() == f();', 'invalid-operand');
  es100.refuses('vec2(1) < vec2(2);', 'invalid-operand', 'lessThan');
  es100.refuses('true && 1;', 'invalid-operand');
  es100.refuses('!bvec2(true);', 'invalid-operand', 'not(x)');
  es100.refuses('1 ? 2 : 3;', 'invalid-condition');
  es100.refuses('true ? 2 : 3.0;', 'invalid-operand');
});

describe('implicit conversions', () => {
  const extended = dialect('310 es', { extension: 'GL_EXT_shader_implicit_conversions' });
  es100.refuses('float x = 1;', 'type-mismatch', "write '1.0'");
  es300.refuses('float x; x * 2;', 'invalid-operand', "write '2.0'");
  gl110.refuses('float x = 1;', 'type-mismatch');
  gl120.types('ivec2(1) * mat2(1)', 'vec2');
  gl120.types('true ? 1 : 2.0', 'float');
  gl120.refuses('int i; i += 1.0;', 'invalid-operand');
  gl330.refuses('1 + 1u;', 'invalid-operand');
  gl400.types('1 & 1u', 'uint');
  gl400.types('1.0 + 1.0lf', 'double');
  gl400.refuses('float x = 1.0lf;', 'type-mismatch');
  gl460.refuses('float a[1] = int[1](1);', 'type-mismatch');
  extended.types('1 + 1u', 'uint');
  extended.refuses('int i = 1u;', 'type-mismatch');
});

describe('constant expressions', () => {
  es300.folds('2147483647 + 1', -2147483648);
  es300.folds('0u - 1u', 4294967295);
  es300.folds('0xffffffff', -1);
  es300.folds('0.1 + 0.2', Math.fround(Math.fround(0.1) + Math.fround(0.2)));
  es300.folds('const vec3 v = vec3(1, 2, 3); v.zx * 2.0', 6, 2);
  es300.folds('struct S { int a; ivec2 b[2]; }; S(1, ivec2[](ivec2(2, 3), ivec2(4, 5))).b[1]', 4, 5);
  es100.folds('max(1.0, 2.0)', 2);
  es100.folds('(1, 2)', 2);
  es300.refuses('const int i = (1, 2);', 'not-constant');
  es300.refuses('int j; const int i = true ? 1 : j;', 'not-constant');
  gl110.refuses('const float x = max(1.0, 2.0);', 'not-constant');
  vulkan.accepts(
    'layout(constant_id = 0) const int n = 2; const int m = n * 2; ||| float a[m]; a[a.length() - 1] = 1;',
  );
});

describe('precision', () => {
  es300.types('lowp float a; highp float b; a + b', 'highp float');
  es300.types('lowp float a; a * 2.0', 'lowp float');
  es300.types('lowp int a; highp int b; a << b', 'lowp int');
  es300.types('highp float a; a < 1.0', 'none bool');
  es300.types('lowp float a; mediump float b; vec2(a, b)', 'mediump vec2');
  es300.types('uniform lowp sampler2D s; ||| highp vec2 p; texture(s, p)', 'lowp vec4');
  gl130.types('highp float a; a + a', 'none float');
});
