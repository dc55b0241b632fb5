/** Mesa's GLES really computes `mediump` and `lowp` in 16 bits, so a lost precision shows. */
import { afterAll, test } from 'vitest';
import { closeDrivers } from '../index';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

const code = `
  uniform mediump float one; uniform mediump int count; uniform bool yes; uniform lowp sampler2D map;
  const highp float NEARLY = 0.9999;
  float compared() { float x = one; return x > 0.9999 ? 1.0 : 2.0; }
  float sampled() { float x = texture(map, uv).x; return x > 0.9999 ? 1.0 : 2.0; }
  float chosen() { float x = yes ? 4096.25 : 3.0; mediump float part = fract(x); return part * one; }
  float whole() { int id = yes ? 70001 : 70002; mediump int digit = id % 10; return float(digit * count); }
  float inParts() { vec2 v = vec2(4097.0); v.x = one; return v[int(one)] - 4096.0; }
  float inColumns() { mat2 m = mat2(one, 4097.0, uv); return m[0][int(one)] - 4096.0; }`;

test('no operation loses precision', () =>
  expectSameValues(
    ['compared()', 'sampled()', 'one > NEARLY ? 1.0 : 2.0', 'chosen()', 'whole()', 'inParts() + uv.x', 'inColumns()'],
    {
      api: 'gles',
      code,
      job: { uniforms: { one: 1, count: 1, yes: 1 }, textures: { map: { size: [1, 1], levels: [[1, 1, 1, 1]] } } },
    },
  ));
