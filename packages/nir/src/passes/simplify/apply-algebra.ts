import { isNumeric, type NumericType, type Precision } from '@tepui/glsl-ir';
import type { Builder } from '../../ir/builder';
import { filledConst } from '../../ir/create';
import type { Value } from '../../ir/nir';
import { sameValue } from '../../ir/query';
import { algebraicRules, type Pattern, type Rule } from './algebraic-rules';

export type Bindings = Record<'a' | 'b' | 'c', Value | undefined>;

let rulesByOpcode: Map<string, Rule[]> | undefined;

function indexRules(): Map<string, Rule[]> {
  const index = new Map<string, Rule[]>();
  for (const rule of algebraicRules()) {
    if (typeof rule.from === 'object') index.set(rule.from[0], [...(index.get(rule.from[0]) ?? []), rule]);
  }
  return index;
}

function match(pattern: Pattern, value: Value, bound: Bindings): boolean {
  if (typeof pattern === 'number') {
    if (value.op !== 'const' || value.type.kind === 'matrix') return false;
    for (const scalar of value.data) if (scalar !== pattern) return false;
    return true;
  }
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
  if (typeof pattern === 'string') return bound[pattern] ?? filledConst(type, 0);
  const [op, ...operands] = pattern;
  const inner = bound.a && isNumeric(bound.a.type) ? bound.a.type : type;
  const args = operands.map((operand) => instantiate(b, operand, bound, inner, precision));
  const result = op === 'select' ? b.select(args[0], args[1], args[2]) : b.op(op, ...args);
  result.precision = precision;
  return result;
}

export function applyAlgebra(instruction: Value, b: Builder, allowInexact: boolean): Value | undefined {
  const { type, args } = instruction;
  if (type.kind !== 'scalar' && type.kind !== 'vector') return undefined;
  rulesByOpcode ??= indexRules();
  const rules = rulesByOpcode.get(instruction.op);
  const last = rules && args[args.length - 1].type;
  if (!rules || !last || !isNumeric(last)) return undefined;
  const bound: Bindings = { a: undefined, b: undefined, c: undefined };
  for (const rule of rules) {
    if (rule.inexact && (!allowInexact || instruction.exact)) continue;
    bound.a = bound.b = bound.c = undefined;
    if (!match(rule.from, instruction, bound)) continue;
    if (!rule.kinds.includes(last.scalar) || (rule.scalarsOnly && type.kind !== 'scalar')) continue;
    return b.splat(instantiate(b, rule.to, bound, type, instruction.precision), type.rows);
  }
  return undefined;
}
