import { expect, test } from 'vitest';
import { bodyOf, compute } from '../testing/emit';

const GLOBALS = 'void wait() { barrier(); } void copy(uint from, out uint to) { to = from; }';
const mainOf = (body, options) => bodyOf(compute(`uint id = gl_LocalInvocationIndex; ${body}`, GLOBALS), options);

test.each([
  'if (id < 4u) barrier();',
  'if (id >= 4u) return; barrier();',
  'uint k; copy(id, k); if (k > 0u) wait();',
  'if (atomicAdd(data[0], 1) == 0) barrier();',
  'switch (id) { case 1u: barrier(); break; default: data[id]++; }',
])('a barrier comes out from under a condition that varies: %s', (body) => {
  for (const optimize of [true, false]) {
    expect(mainOf(body, { optimize })).toMatch(/^workgroupBarrier\(\);$/m);
    expect(mainOf(body, { optimize })).not.toContain('return');
  }
});

test.each([
  'for (uint i = 0u; i < id; i++) wait();',
  'for (int i = 0; i < 99; i++) { barrier(); if (data[id] == i) break; }',
])('a loop goes on while any invocation is in it: %s', (body) => {
  for (const optimize of [true, false]) expect(mainOf(body, { optimize })).toContain('anyInWorkgroup(');
});

test('a loop whose rounds only end early needs no vote', () => {
  const main = mainOf('for (int i = 0; i < 99; i++) { barrier(); if (id < 4u) continue; data[id] += i; }');
  expect(main).not.toMatch(/continue|anyInWorkgroup/);
});

test('what comes before the invocations part stays as it is', () => {
  const main = mainOf('if (gl_WorkGroupID.x > 2u) return; data[id]++; if (id > 2u) return; barrier(); data[id] *= 3;');
  expect(main).toMatch(/^if gl_WorkGroupID.x > 2u {\s+return;\s+}\n(.*\n)*\w.*\+\+;$/m);
});
