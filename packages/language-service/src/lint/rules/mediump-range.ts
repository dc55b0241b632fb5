/** The bounds are those of the 16-bit numbers that devices use. GLSL ES 3.00 section 4.5.1 promises no more. */

import { times } from '@tepui/base';
import {
  type Expression,
  highestPrecision,
  isFloat,
  isNumeric,
  operandsOf,
  type Precision,
  walkStatements,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Claim, Subject } from '../subject';

const RANGES: Readonly<Partial<Record<string, readonly [least: number, most: number]>>> = {
  float: [-65504, 65504],
  int: [-32768, 32767],
  uint: [0, 65535],
};

/** From here up, a 16-bit float has no bits left for a fraction. */
const WHOLE_NUMBERS_ONLY = 1024;

const HELP = [{ message: "declare what it is computed from 'highp', or make that the default precision" }];

function isNarrow(precision: Precision): boolean {
  return precision === 'mediump' || precision === 'lowp';
}

/** With the fewest digits that give the same float. */
function asWritten(value: number): number {
  return times(9, (i) => Number(value.toPrecision(i + 1))).find((each) => Math.fround(each) === value) ?? value;
}

/** A constant that is used at a precision. One that has a narrow precision of its own is reported where it is declared. */
function tooLarge(subject: Subject, value: Expression | null, precision: Precision): Claim[] {
  if (value?.kind !== 'constant' || !isNarrow(precision) || (value.name && isNarrow(value.precision))) return [];
  const base = withoutArrays(value.type);
  const kind = isNumeric(base) ? base.scalar : undefined;
  const range = kind && RANGES[kind];
  const excess = range && value.values.map(Number).find((each) => each < range[0] || each > range[1]);
  if (!range || excess === undefined) return [];
  const shown = isFloat(base) ? asWritten(excess) : excess;
  const message = `${shown} does not fit in a ${precision} ${kind}, which may end at ${range[excess < 0 ? 0 : 1]}`;
  return [{ message, at: subject.spanOf(value), notes: HELP }];
}

/** `fract(sin(x) * 43758.5453)`. */
function isLostHash(node: Expression): boolean {
  if (node.kind !== 'builtin' || node.signature.operation !== 'fract') return false;
  const [product] = node.args;
  if (product.kind !== 'binary' || product.operator !== '*' || !isNarrow(product.precision)) return false;
  const factors = [product.left, product.right];
  return (
    factors.some((each) => each.kind === 'builtin' && ['sin', 'cos'].includes(each.signature.operation)) &&
    factors.some(
      (each) => each.kind === 'constant' && each.values.some((x) => Math.abs(Number(x)) >= WHOLE_NUMBERS_ONLY),
    )
  );
}

function ofExpression(subject: Subject, node: Expression): Claim[] {
  if (isLostHash(node)) {
    const message = "in mediump this product has no fraction left, so 'fract' gives zero";
    return [{ message, at: subject.spanOf(node), notes: HELP }];
  }
  if (node.kind === 'assign') return tooLarge(subject, node.value, node.target.precision);
  if (node.kind === 'call')
    return node.args.flatMap((each, index) => tooLarge(subject, each, node.callee.parameters[index].precision));
  if (node.kind !== 'binary' && node.kind !== 'builtin') return [];
  const operands = operandsOf(node);
  const precision = node.precision === 'highp' ? node.precision : highestPrecision(operands);
  return isNarrow(precision) ? operands.flatMap((each) => tooLarge(subject, each, precision)) : [];
}

export function mediumpRange(subject: Subject): Claim[] {
  const { language, globals } = subject.shader;
  if (!language.es) return [];
  const claims = globals.flatMap(({ initializer, precision }) => tooLarge(subject, initializer, precision));
  for (const { fn } of subject.definitions) {
    walkStatements(
      fn.body ?? [],
      (node) => claims.push(...ofExpression(subject, node)),
      (statement) => {
        if (statement.kind === 'return') claims.push(...tooLarge(subject, statement.value, fn.returnPrecision));
        if (statement.kind !== 'declare') return;
        const { value, variable } = statement;
        claims.push(...tooLarge(subject, value ?? variable.initializer, variable.precision));
      },
    );
  }
  return claims;
}
