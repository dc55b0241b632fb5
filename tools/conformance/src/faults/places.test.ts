import { expect, test } from 'vitest';
import { randomFor } from '../inputs/random';
import { buildProgram, emitFor } from '../routes';
import { placesOf, plantFaults } from './plant';
import { summarize } from './tally';
import { textPlaces } from './text-places';

const placesIn = (code) =>
  textPlaces(code).map(({ kind, faults }) => `${kind} ${/«(.*) →/.exec(faults()[0].description)[1]}`);

test('the places of WGSL are the operators, operands, constants and swizzles of its code', () => {
  const code = `struct S { @size(16) m: f32, n: f32 }
    const K = 2u;
    @fragment fn main(@location(0) v: vec2f) -> @location(0) f32 { let t = -v.yx * 1.5; return t.x + s.m / s.n; }`;
  expect(placesIn(code).join(', ')).toBe(
    'constant 2u, operator -, operand v, swizzle yx, operator *, constant 1.5, operand t, swizzle x, operator +, ' +
      'operand s, operand m, operator /, operand s, operand n',
  );
});

const source = {
  api: 'webgl1',
  shaders: [
    { stage: 'vertex', source: 'attribute vec4 p; uniform float k; void main() { gl_Position = p.wzyx * k + 0.5; }' },
    { stage: 'fragment', source: 'uniform lowp vec2 c; void main() { gl_FragColor = c.xyyx - 0.25; }' },
  ],
};

test('planted faults compile, differ from each other, and follow from the seed', async () => {
  const emitted = emitFor('glsl', source, { emit: { minify: true } });
  const plant = (seed) => plantFaults(placesOf(emitted), 6, randomFor(seed));
  const codeOf = (faults) => faults.map(({ mutant }) => JSON.stringify(mutant.program.shaders));
  const faults = await plant('a');
  expect(new Set(codeOf([...faults, { mutant: emitted }])).size).toBe(7);
  for (const { mutant } of faults) buildProgram(mutant.program);
  expect(codeOf(await plant('a'))).toEqual(codeOf(faults));
  expect(codeOf(await plant('b'))).not.toEqual(codeOf(faults));
});

test('SPIR-V has places of every kind', () => {
  const kinds = placesOf(emitFor('spirv', source)).flatMap(({ kind, faults }) => (faults().length > 0 ? [kind] : []));
  expect([...new Set(kinds)].sort()).toEqual(['constant', 'operand', 'operator', 'swizzle']);
});

test('a run fails when too few faults are caught, or none was planted', () => {
  const outcomes = [true, true, true, false].map((isCaught) => ({
    kind: 'operand',
    isCaught,
    weight: isCaught ? 1 : 3,
  }));
  expect(summarize(outcomes, 80)).toEqual({
    lines: ['operand: 3 of 4 caught (75.0%)', 'with each program weighed by its size: 50.0%', '3 of 4 caught (75.0%)'],
    succeeded: false,
  });
  expect([summarize(outcomes, 75).succeeded, summarize([], 0).succeeded]).toEqual([true, false]);
});
