import { numericType, VOID } from '@tepui/glsl-ir';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Builder } from '../../ir/builder';
import { createConst, createNirFunction } from '../../ir/create';
import { algebraicRules } from './algebraic-rules';
import { applyAlgebra, instantiate } from './apply-algebra';
import { evaluateInstruction } from './fold-constants';

const evaluate = (value) =>
  value.op === 'const'
    ? value.data
    : evaluateInstruction(
        value,
        value.args.map((arg) => ({ type: arg.type, values: evaluate(arg) })),
      );

const special = fc.constantFrom(0, -0, 1, -1, 0.5, Infinity, -Infinity);
const moderate = fc.integer({ min: 1, max: 6400 }).map((n) => n / 64);
const scalars = {
  bool: fc.constantFrom(0, 1),
  int: fc.integer(),
  uint: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  float: fc.oneof(special, fc.float({ noNaN: true })),
  double: fc.oneof(special, fc.double({ noNaN: true })),
};

const cases = algebraicRules().flatMap((rule) =>
  rule.kinds.flatMap((kind) =>
    (rule.scalarsOnly ? [1] : [1, 3]).map((rows) => [
      JSON.stringify(rule.from),
      numericType(kind, rows).name,
      rule,
      numericType(kind, rows),
    ]),
  ),
);

it.each(cases)('both sides of %s agree on %s', (_, __, rule, type) => {
  const constants = (of, scalar) =>
    fc.array(scalar, { minLength: of.rows, maxLength: of.rows }).map((values) => createConst(of, values));
  const operand = constants(
    type,
    rule.inexact
      ? fc.oneof(
          moderate,
          moderate.map((x) => -x),
        )
      : scalars[type.scalar],
  );
  const selects = rule.from[0] === 'select';
  const third = selects ? constants(numericType('bool', type.rows), scalars.bool) : operand;
  fc.assert(
    fc.property(operand, operand, third, (a, b, c) => {
      const builder = new Builder(createNirFunction('main', VOID, []));
      const [from, to] = [rule.from, rule.to].map((side) => instantiate(builder, side, { a, b, c }, type, 'none'));
      const [left, right] = [evaluate(from), evaluate(to)];
      if (!rule.inexact) expect(right).toEqual(left);
      else for (const [i, value] of left.entries()) if (!Number.isNaN(value)) expect(right[i]).toBeCloseTo(value, 4);
      expect(applyAlgebra(from, builder, true)).toBeDefined();
    }),
    { seed: 1, numRuns: 40 },
  );
});
