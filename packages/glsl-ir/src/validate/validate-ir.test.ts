import { expect, test } from 'vitest';
import { builtinLibrary, compile } from '../../../builtins/src/testing/compile';
import { walkStatements } from '../ir/walk';
import { INT } from '../types/builtin-types';
import { validateIr } from './validate-ir';

// The tests' `compile` validates every shader that it accepts, so these only break one at a time.
const SOURCE = `#version 450
uniform vec2 u; uniform int n; float unsized[]; out vec4 color;
float twice(float x) { return 2.0 * x; }
void main() {
  float f = twice(u.y) + unsized[2];
  switch (n) { case 1: f = -f; break; case 2: discard; }
  if (f > 0.0) color = vec4(u, u);
}`;

function faultsAfter(change) {
  const { shader } = compile(SOURCE, { stage: 'fragment' });
  const first = Object.fromEntries([...shader.globals, ...shader.functions].map((item) => [item.name, item]));
  const note = (node) => (first[node.kind] ??= node);
  walkStatements(first.main.body, note, note);
  change(first);
  return validateIr(shader, builtinLibrary);
}

test('what the checker makes is valid', () => expect(faultsAfter(() => {})).toEqual([]));

test.each([
  ["a 'int' stands for a 'float'", ({ binary }) => (binary.type = INT)],
  ["'&&' is applied to 'float' and 'float'", ({ binary }) => (binary.operator = '&&')],
  ["'!' is applied to 'float'", ({ unary }) => (unary.operator = '!')],
  ['a swizzle is malformed', ({ swizzle }) => (swizzle.components = [2])],
  ['a call has 0 arguments for 1', ({ call }) => (call.args = [])],
  ["a 'vec4' is made from the wrong parts", ({ construct }) => construct.args.pop()],
  ["'u' is read-only, and is assigned to", ({ assign, swizzle }) => (assign.target = swizzle)],
  ['a switch cannot have the label 1', (first) => (first.switch.cases[1].labels = [1])],
  ["'continue' has nothing to leave", (first) => (first.break.kind = 'continue')],
  ['a function returns without its value', ({ twice }) => (twice.body[0].value = null)],
  ["'flat' cannot be used on a uniform", ({ u }) => (u.qualifiers = { ...u.qualifiers, interpolation: 'flat' })],
])('finds that %s', (fault, change) => expect(faultsAfter(change)[0]).toContain(fault));
