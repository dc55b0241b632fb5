import { expect, test } from 'vitest';
import { builtinType, FLOAT, INT, VEC2, VEC3 } from '../types/builtin-types';
import { IrBuilder } from './builder';
import { createVariable } from './create';
import { printExpression, printFunction } from './print';
import { walkExpression, walkStatements } from './walk';

const b = new IrBuilder(() => undefined);
const named = (name, type) => b.variable(createVariable(name, builtinType(type), 'local'));

const halve = b.function({ name: 'halve', returnType: FLOAT, parameters: [{ name: 'v', type: VEC2 }] }, (_, v) => {
  const steps = b.let('steps', b.constant(INT, 0));
  b.while(b.binary('>', b.at(v, 0), 0.1), () => {
    b.assign(b.swizzle(v, 1, 0), b.div(v, 2));
    b.if(b.binary('<', steps, 9), () => b.assign(steps, b.add(steps, 1)));
  });
  return b.convert('float', steps);
});

test('a built function prints like GLSL', () => {
  expect(printFunction(halve)).toBe(`float halve(vec2 v) {
  int steps = 0;
  while (v.x > 0.1) {
    v.yx = v / 2.0;
    if (steps < 9) {
      steps = steps + 1;
    }
  }
  return float(steps);
}`);
});

test('a parameter that is assigned is marked as written', () => expect(halve.parameters[0].written).toBe(true));

test('products have the types of linear algebra', () => {
  expect(b.mul(named('m', 'mat2x3'), named('v', 'vec2')).type).toBe(VEC3);
  expect(b.mul(named('v', 'vec3'), named('m', 'mat2x3')).type).toBe(VEC2);
  expect(b.mul(named('m', 'mat2x3'), named('n', 'mat4x2')).type.name).toBe('mat4x3');
});

test('a number takes the kind of the operand beside it', () => {
  expect(printExpression(b.mul(b.sub(1, named('u', 'uvec2'), 2), 3))).toBe('((1u - u) - 2u) * 3u');
});

test('calling a built-in that does not exist names it', () => {
  expect(() => b.call('blur', named('v', 'vec2'), 1)).toThrow('no built-in blur(vec2, float)');
});

test('the walk goes parents first and left to right', () => {
  const seen = [];
  walkExpression(b.add(b.mul(named('a', 'int'), 2), named('c', 'int')), (node) => seen.push(printExpression(node)));
  expect(seen).toEqual(['(a * 2) + c', 'a * 2', 'a', '2', 'c']);
});

test('the walk enters loops and branches', () => {
  const assigned = [];
  walkStatements(halve.body, (node) => node.kind === 'assign' && assigned.push(printExpression(node.target)));
  expect(assigned).toEqual(['v.yx', 'steps']);
});

test('a very long chain is walked and printed', () => {
  let sum = named('x', 'int');
  for (let i = 0; i < 50_000; i++) sum = b.add(sum, 1);
  let count = 0;
  walkExpression(sum, () => count++);
  expect(count).toBe(100_001);
  expect(printExpression(sum).endsWith(' + 1) + 1')).toBe(true);
});
