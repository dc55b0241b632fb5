import { appendTo, lazy, present } from '@tepui/base';
import { higherPrecision, isNumeric, isScalarOrVector, type NumericType, type Precision } from '@tepui/glsl-ir';
import type { Builder } from '../../ir/builder';
import { filledConst } from '../../ir/create';
import type { Value } from '../../ir/nir';
import { sameValue } from '../../ir/query';
import { algebraicRules, type Pattern, type Rule } from './algebraic-rules';

export type Bindings = Record<'a' | 'b' | 'c', Value | undefined>;

interface IndexedRule {
  readonly rule: Rule;
  /** An opcode that some operand must have, or null if two operands must be equal. Most attempts end at this test. */
  readonly needs: string | null;
}

const rulesByOpcode = /* @__PURE__ */ lazy((): Map<string, IndexedRule[]> => {
  const index = new Map<string, IndexedRule[]>();
  for (const rule of algebraicRules()) {
    if (typeof rule.from !== 'object') continue;
    const [op, ...operands] = rule.from;
    const telling = operands.find((operand) => typeof operand !== 'string');
    const needs = telling === undefined ? null : typeof telling === 'number' ? 'const' : telling[0];
    appendTo(index, op, { rule, needs });
  }
  return index;
});

function match(pattern: Pattern, value: Value, bound: Bindings): boolean {
  if (typeof pattern === 'number')
    return (
      value.op === 'const' && value.type.kind !== 'matrix' && value.data.every((scalar) => Object.is(scalar, pattern))
    );
  if (typeof pattern === 'string') {
    const earlier = bound[pattern];
    if (earlier) return sameValue(earlier, value);
    bound[pattern] = value;
    return value.type.kind !== 'matrix';
  }
  if (value.op !== pattern[0]) return false;
  const { args } = value;
  // Only the first item is an opcode.
  const operands = pattern as readonly Pattern[];
  const { a, b, c } = bound;
  let matched = 0;
  while (matched < args.length && match(operands[matched + 1], args[matched], bound)) matched++;
  if (matched === args.length) return true;
  bound.a = a;
  bound.b = b;
  bound.c = c;
  return value.info.commutative && match(operands[1], args[1], bound) && match(operands[2], args[0], bound);
}

/** Builds a pattern. A number takes `type`. */
export function instantiate(
  b: Builder,
  pattern: Pattern,
  bound: Bindings,
  type: NumericType,
  precision: Precision,
): Value {
  if (typeof pattern === 'number') return filledConst(type, pattern);
  if (typeof pattern === 'string') return present(bound[pattern], 'a rule uses a name that its pattern does not bind');
  const [op, ...operands] = pattern;
  const inner = bound.a && isNumeric(bound.a.type) ? bound.a.type : type;
  const args = operands.map((operand) => instantiate(b, operand, bound, inner, precision));
  const result = op === 'select' ? b.select(args[0], args[1], args[2]) : b.op(op, ...args);
  result.precision = precision;
  return result;
}

/** The highest among the operations that a rule has matched, so that none is then done with fewer bits. */
function matchedPrecision(value: Value, bound: Bindings): Precision {
  let { precision } = value;
  for (const arg of value.args)
    if (precision !== 'none' && arg.op !== 'const' && arg !== bound.a && arg !== bound.b && arg !== bound.c)
      precision = higherPrecision(precision, matchedPrecision(arg, bound));
  return precision;
}

function isAllowed({ changes }: Rule, inexact: boolean | undefined): boolean {
  return changes === 'nothing' || (inexact ?? changes === 'rounding');
}

/** `inexact` allows all of the rules that change something, or none. Left out, it allows those that only round. */
export function applyAlgebra(instruction: Value, b: Builder, inexact: boolean | undefined): Value | undefined {
  const { type, args } = instruction;
  if (!isScalarOrVector(type)) return undefined;
  const rules = rulesByOpcode().get(instruction.op);
  if (!rules) return undefined;
  const first = args[0];
  const second = args.length > 1 ? args[1] : first;
  const third = args.length > 2 ? args[2] : second;
  const last = third.type;
  if (!isNumeric(last)) return undefined;
  for (let i = 0; i < rules.length; i++) {
    const { rule, needs } = rules[i];
    if (
      needs === null
        ? first !== second && (args.length < 3 || second !== third)
        : first.op !== needs && second.op !== needs && third.op !== needs
    )
      continue;
    if (!isAllowed(rule, instruction.exact ? false : inexact)) continue;
    const bound: Bindings = { a: undefined, b: undefined, c: undefined };
    if (!match(rule.from, instruction, bound)) continue;
    if (!rule.kinds.includes(last.scalar) || (rule.scalarsOnly && type.kind !== 'scalar')) continue;
    return b.splat(instantiate(b, rule.to, bound, type, matchedPrecision(instruction, bound)), type.rows);
  }
  return undefined;
}
