import { describe, expect, test } from 'vitest';
import { accepts, globalOf, refuses } from '../../../testing/declarations';

describe('keywords', () => {
  accepts('300 es', 'invariant flat centroid out highp int i;');
  refuses('300 es', 'out flat int i;', "writing 'flat' after 'out' needs");
  refuses('330', 'in layout(location = 0) vec4 v;', "writing 'layout' after 'in'");
  accepts('310 es', 'highp out flat int i;');
  refuses('330', 'void f(in const float x) {}', "writing 'const' after 'in'");
  refuses('450', 'flat smooth out float x;', "'smooth' cannot be used with 'flat'");
  refuses('450', 'const const float x = 1.0;', 'written twice');
  refuses('450', 'const uniform float x = 1.0;', "'const' cannot be used on a uniform");
  refuses('450', 'void f() { uniform float x; }', "'uniform' cannot be used on a local variable");
  refuses('450', 'inout float x;', "'inout' on a global variable is only available in fragment shaders");
  refuses('450', 'shared float x;', 'only available in task, mesh or compute shaders');
  accepts('450 compute', 'shared float x;');
  refuses('120', 'in vec4 x;', 'needs GLSL 1.30');
  refuses('120 fragment', 'attribute vec4 x;', 'only available in vertex shaders');
  refuses('450', 'void f(const out float x) {}', "cannot be used with 'const'");
  refuses('450', 'const float f() { return 1.0; }', 'cannot be used on a return type');
});

describe('layouts', () => {
  accepts('330', 'layout(LOCATION = 0) in vec4 v;');
  refuses('300 es', 'layout(LOCATION = 0) in vec4 v;', 'not a layout qualifier');
  refuses('330', 'layout(location) in vec4 v;', 'needs a value');
  refuses('330', 'layout(std140 = 1) uniform;', 'takes no value');
  refuses('450', 'layout(location = -1) in vec4 v;', 'at least 0');
  refuses('450', 'layout(location = 1.0) in vec4 v;', 'constant integer');
  refuses('330', 'layout(location = 1 + 1) in vec4 v;', 'not a literal needs');
  refuses('330', 'layout(location = 0, location = 1) in vec4 v;', 'twice');
  refuses('330', 'layout(std140) layout(row_major) uniform;', "a second 'layout'");
  refuses('330', 'layout(location = 0) out vec4 v;', 'needs GLSL 4.10');
  refuses('450', 'layout(std140) uniform vec4 v;', 'cannot be used on a uniform outside a block');

  test('the last value counts', () => {
    const source = 'const int n = 2; layout(location = 0) layout(location = n + 1) in vec4 v;';
    expect(globalOf('440', source, 'v').qualifiers.location).toBe(3);
  });
});
