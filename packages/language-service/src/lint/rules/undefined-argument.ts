/** GLSL ES 3.00 sections 8.1 to 8.3, and 5.9 for the operators. */
import { type BuiltinSignature, type Expression, isFloat, isNumeric, isSized, SCALARS } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import type { Fix } from '../../answers';
import { replacing } from '../fixes';
import type { Claim, Subject } from '../subject';
import { textOf, touchesMacro } from '../unseen-code';

/** An argument that is no constant is NaN, for which every comparison is false. */
type Domain = readonly [isUndefined: (...args: number[]) => boolean, when: string];

const NEGATIVE: Domain = [(x) => x < 0, 'for a negative number'];
const NOT_POSITIVE: Domain = [(x) => x <= 0, 'for zero or a negative number'];
const BEYOND_ONE: Domain = [(x) => Math.abs(x) > 1, 'outside -1 to 1'];

const DOMAINS: Readonly<Partial<Record<string, Domain>>> = {
  sqrt: NEGATIVE,
  inversesqrt: NOT_POSITIVE,
  log: NOT_POSITIVE,
  log2: NOT_POSITIVE,
  asin: BEYOND_ONE,
  acos: BEYOND_ONE,
  acosh: [(x) => x < 1, 'below 1'],
  atanh: [(x) => Math.abs(x) >= 1, 'unless its argument is between -1 and 1'],
  atan: [(y, x) => y === 0 && x === 0, 'when both arguments are zero'],
  pow: [(x, y) => x < 0 || (x === 0 && y <= 0), 'for a negative base, and for zero to a power that is not positive'],
  mod: [(_, y) => y === 0, 'for a divisor of zero'],
  clamp: [(_, least, most) => least > most, 'when its minimum is above its maximum'],
  smoothstep: [(from, to) => from >= to, 'unless its first edge is below its second'],
};

function componentOf(value: Expression | undefined, index: number): number {
  return value?.kind === 'constant' ? Number(value.values[index] ?? value.values[0]) : Number.NaN;
}

/** The curve is symmetric, so this is what the devices that take falling edges compute. */
function risingEdges(subject: Subject, node: ast.CallExpression, values: (Expression | undefined)[]): Fix | undefined {
  const [from, to] = node.args;
  const isFalling = [0, 1, 2, 3].every((index) => componentOf(values[0], index) > componentOf(values[1], index));
  const isNumber = (edge: ast.Expression): boolean => (edge.kind === 'unary' ? edge.operand : edge).kind === 'literal';
  const [first, second] = [from, to].map((edge) => textOf(subject, edge) ?? '');
  if (!isFalling || !isNumber(from) || !isNumber(to) || /[()]/.test(first + second)) return undefined;
  if (values.some((value) => !value || isSized(value.type))) return undefined;
  return replacing(subject, { title: 'Swap the edges, and subtract from 1.0', isSafe: true }, [
    [node.callee, (name) => `(1.0 - ${name}`],
    [from, () => second],
    [to, () => first],
    [{ pos: node.end - 1, end: node.end }, () => '))'],
  ]);
}

function* ofCall(subject: Subject, node: ast.CallExpression, { operation, name }: BuiltinSignature): Generator<Claim> {
  const domain = DOMAINS[operation];
  if (!domain) return;
  const values = node.args.map((argument) => subject.facts.values.get(argument));
  const [isUndefined, when] = domain;
  if (![0, 1, 2, 3].some((index) => isUndefined(...values.map((value) => componentOf(value, index))))) return;
  const fix = operation === 'smoothstep' ? risingEdges(subject, node, values) : undefined;
  yield { message: `'${name}' is undefined ${when}`, at: node, fix };
}

/** A named zero is a setting, which the code around it tests. */
function* ofOperator(subject: Subject, node: ast.BinaryExpression | ast.AssignmentExpression): Generator<Claim> {
  const right = node.kind === 'binary' ? node.right : node.value;
  if (right.kind !== 'literal') return;
  const type = subject.facts.values.get(node)?.type;
  const { es, version } = subject.shader.language;
  const hasInfinity = version >= (es ? 300 : 410);
  const isDivision = node.operator === '/' || node.operator === '%';
  if (
    isDivision &&
    Number(right.value) === 0 &&
    type &&
    !(isFloat(type) && hasInfinity) &&
    !touchesMacro(subject, right)
  )
    yield { message: 'the result of dividing by zero is undefined', at: node };
  const isShift = node.operator === '<<' || node.operator === '>>';
  if (isShift && type && isNumeric(type) && right.value >= SCALARS[type.scalar].width)
    yield { message: `a shift by ${right.value} is undefined for ${SCALARS[type.scalar].width} bits`, at: node };
}

export function* undefinedArgument(subject: Subject): Generator<Claim> {
  for (const node of subject.facts.values.keys()) {
    if (node.kind === 'binary' || node.kind === 'assignment') yield* ofOperator(subject, node);
    const callee = node.kind === 'call' && subject.facts.callees.get(node);
    if (node.kind === 'call' && callee && 'operation' in callee) yield* ofCall(subject, node, callee);
  }
}
