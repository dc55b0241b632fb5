/** Mesa's GLES computes `mediump` in 16 bits, as phones do. The CPU back end's `mobile` must break where it does. */
import { instantiate } from '@tepui/cpu-backend';
import { afterAll, expect, test } from 'vitest';
import { runOnCpu } from '../drivers/cpu';
import { buildProgram, closeDrivers, run, toSource } from '../index';

afterAll(closeDrivers);

const job = { size: [8, 1], targets: ['rgba32f'], uniforms: { time: 3600.3, one: 1, count: 300 } };

// Each is the body of a function of `x`, which runs from 0 to 1.
test.each([
  ['a clock that has run for an hour', 'return fract(time + x);'],
  ['a hash of a large product', 'return fract((x + one) * 4375.85);'],
  ['a squared distance that overflows', 'vec2 p = vec2(x, one) * 400.0; return min(dot(p, p) / 60000.0, 8.0);'],
  ['a square that underflows', 'float e = x * 0.0001; return float(e * e > 0.0);'],
  ['an epsilon that vanishes beside one', 'float near = one + x * 0.0004; return float(near > one);'],
  ['a difference of close values', 'float far = 1000.0 + x; return far - 1000.0 * one;'],
  [
    'a sum of many small steps',
    'float sum = 512.0 * one; for (int i = 0; i < count; i++) sum += x * 0.2; return sum / 16.0;',
  ],
  ['a checkerboard on a wide canvas', 'float column = 3000.0 * one + floor(x * 8.0); return fract(column * 0.5);'],
  ['a depth packed into bytes', 'float depth = x * 0.37 + 0.4; return fract(depth * 65025.0);'],
  ['a product of integers', 'int area = count * (count + int(x * 8.0)); return float(area) / 4096.0;'],
])('%s', async (_, body) => {
  const shadersIn = (precision) => ({
    vertex: '#version 300 es\nin vec4 position; void main() { gl_Position = position; }',
    fragment: `#version 300 es
      precision ${precision} float; precision ${precision} int;
      uniform float time, one; uniform int count; out highp vec4 color;
      float f(float x) { ${body} }
      void main() { color = vec4(f(gl_FragCoord.x / 8.0), 0, 0, 1); }`,
  });
  const reds = ({ targets }) => targets[0].filter((_, i) => i % 4 === 0);
  const onCpu = (precision) => {
    const program = buildProgram(toSource(shadersIn('mediump')));
    return reds(runOnCpu(program, instantiate(program, { precision }), job));
  };
  const [meant, broken] = [
    reds(await run('source', shadersIn('highp'), job)),
    reds(await run('source', shadersIn('mediump'), job)),
  ];
  const near = (values) => values.map((value) => expect.closeTo(value, 1.7));
  expect(broken, 'Mesa shows no failure').not.toEqual(near(meant));
  expect(onCpu('full')).toEqual(near(meant));
  expect(onCpu('mobile')).toEqual(near(broken));
});
