import { isSizedScalar, normalizeScalar, numericType, SCALARS, scalarsOf, VOID } from '@tepui/glsl-ir';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Builder } from '../../ir/builder';
import { createConst, createNirFunction, filledConst } from '../../ir/create';
import { OPCODES } from '../../ir/opcodes';
import { algebraicRules } from './algebraic-rules';
import { applyAlgebra, instantiate } from './apply-algebra';
import { evaluateInstruction } from './fold-constants';

/** What `min` and `max` give when an operand is NaN. Drivers differ, and some treat `clamp` in yet another way. */
const NAN_POLICIES = [(x, _) => x, (_, y) => y, (x, y) => (Number.isNaN(x) ? y : x), () => NaN];
const DRIVERS = NAN_POLICIES.flatMap((extremes) => NAN_POLICIES.map((clamping) => ({ extremes, clamping })));

const pick = (op, p, q) =>
  typeof p === 'number' && typeof q === 'number' ? Math[op](p, q) : (op === 'min') === p < q ? p : q;

function evaluate(value, driver) {
  if (value.op === 'const') return value.data;
  const operands = value.args.map((arg) => ({ type: arg.type, values: evaluate(arg, driver) }));
  const [x, y, z] = operands.map(({ values }) => values);
  const choose = (op, policy, p, q) => (Number.isNaN(p) || Number.isNaN(q) ? policy(p, q) : pick(op, p, q));
  if (value.op === 'min' || value.op === 'max') return x.map((p, i) => choose(value.op, driver.extremes, p, y[i]));
  if (value.op === 'clamp')
    return x.map((p, i) => choose('min', driver.clamping, choose('max', driver.clamping, p, y[i]), z[i]));
  return evaluateInstruction(value, operands);
}

const special = fc.constantFrom(0, -0, 1, -1, 0.5, Infinity, -Infinity, NaN);
const moderate = fc.integer({ min: -6400, max: 6400 }).map((n) => (n || 1) / 64);
const scalars = {
  bool: fc.constantFrom(0, 1),
  int: fc.integer(),
  uint: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  float: fc.oneof(special, fc.float()),
  double: fc.oneof(special, fc.double()),
  float16_t: fc.oneof(special, moderate).map((value) => normalizeScalar('float16_t', value)),
};
for (const kind of scalarsOf('sint', 'uint'))
  scalars[kind] ??= fc.bigInt(-(2n ** 63n), 2n ** 63n).map((value) => normalizeScalar(kind, value));

/** A half has only 11 bits, so two roundings move it much further. */
const isCloseIn =
  ({ scalar }) =>
  (x, y) =>
    Object.is(x, y) ||
    (Number.isFinite(x) && Math.abs(x - y) <= (SCALARS[scalar].width === 16 ? 2 ** -9 : 1e-5) * Math.abs(x));

const cases = algebraicRules().flatMap((rule) =>
  rule.kinds.flatMap((kind) =>
    (rule.scalarsOnly ? [1] : isSizedScalar(kind) ? [2] : [1, 3]).map((rows) => [
      JSON.stringify(rule.from),
      numericType(kind, rows).name,
      rule,
      numericType(kind, rows),
    ]),
  ),
);

/** Each pair of operands that are not ordinary numbers, which chance might miss. */
function nonFinite(rule, type, selects) {
  const odd = rule.changes === 'non-finite' || selects ? [] : [NaN, Infinity, -Infinity, 0];
  return odd.flatMap((a) => odd.map((b) => [a, b, a].map((scalar) => filledConst(type, scalar))));
}

it.each(cases)('both sides of %s agree on %s', (_, __, rule, type) => {
  const constants = (of, scalar) =>
    fc.array(scalar, { minLength: of.rows, maxLength: of.rows }).map((values) => createConst(of, values));
  const operand = constants(
    type,
    rule.changes === 'non-finite' ? moderate.map((value) => normalizeScalar(type.scalar, value)) : scalars[type.scalar],
  );
  const selects = rule.from[0] === 'select';
  const third = selects ? constants(numericType('bool', type.rows), scalars.bool) : operand;
  fc.assert(
    fc.property(operand, operand, third, (a, b, c) => {
      const builder = new Builder(createNirFunction('main', VOID, []));
      const [from, to] = [rule.from, rule.to].map((side) => instantiate(builder, side, { a, b, c }, type, 'none'));
      for (const driver of DRIVERS) {
        const [left, right] = [evaluate(from, driver), evaluate(to, driver)];
        const agrees = rule.changes === 'nothing' ? Object.is : isCloseIn(type);
        if (!left.every((value, i) => agrees(value, right[i]))) expect(right).toEqual(left);
      }
      expect(applyAlgebra(from, builder, true)).toBeDefined();
    }),
    { seed: 1, numRuns: 40, examples: type.scalar === 'float' ? nonFinite(rule, type, selects) : [] },
  );
});

it.each(['min', 'max'])('%s keeps the order of its operands, which decides what a NaN does', (op) =>
  expect(OPCODES[op].commutative).toBe(false),
);
