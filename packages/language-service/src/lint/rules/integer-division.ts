import { isFloat, isInteger, type Type } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import type { Fix } from '../../answers';
import { declaredIn } from '../declarations';
import { replacing } from '../fixes';
import type { Claim, Subject } from '../subject';
import { touchesMacro } from '../unseen-code';

/** `i / 4` is how a row is found, and `N / 2` a radius. These are the divisions that make no sense as whole numbers. */
function losesFraction(subject: Subject, node: ast.BinaryExpression): boolean {
  const [left, right] = [node.left, node.right].map((operand) => {
    const value = subject.facts.values.get(operand);
    return value?.kind === 'constant' && value.values.length === 1 ? Number(value.values[0]) : undefined;
  });
  if (left === undefined || right === undefined) return left === 1 && node.left.kind === 'literal';
  if (right === 0 || left % right === 0) return false;
  const isSpeltOut = node.left.kind === 'literal' && node.right.kind === 'literal' && !touchesMacro(subject, node);
  return isSpeltOut || Math.abs(left) < Math.abs(right);
}

/** Each expression that becomes a part of some value, with that value's type. */
function* uses(subject: Subject): Generator<readonly [ast.Node | null, Type]> {
  for (const [node, { type }] of subject.facts.values) {
    if (node.kind === 'binary') yield* [[node.left, type] as const, [node.right, type] as const];
    else if (node.kind === 'assignment') yield [node.value, type];
    else if (node.kind === 'call') {
      const parameters = subject.facts.callees.get(node)?.parameters;
      if (parameters || node.callee.kind === 'type')
        for (const [index, argument] of node.args.entries()) yield [argument, parameters?.[index]?.type ?? type];
    }
  }
  for (const { variable, declarator } of declaredIn(subject).values()) yield [declarator.initializer, variable.type];
  for (const { fn, statements } of subject.definitions)
    for (const statement of statements) if (statement.kind === 'return') yield [statement.value, fn.returnType];
}

function inFloats(subject: Subject, { left, right }: ast.BinaryExpression): Fix | undefined {
  const asFloat = (written: string): string => (/^[1-9]\d*$/.test(written) ? `${written}.0` : `float(${written})`);
  // The span of any other operand may end inside parentheses.
  if ([left, right].some(({ kind }) => kind !== 'literal' && kind !== 'identifier')) return undefined;
  return replacing(subject, { title: 'Divide as floats' }, [
    [left, asFloat],
    [right, asFloat],
  ]);
}

export function* integerDivision(subject: Subject): Generator<Claim> {
  const isSuspect = (node: ast.Node | null): node is ast.BinaryExpression => {
    const type = node?.kind === 'binary' && node.operator === '/' && subject.facts.values.get(node)?.type;
    return (
      node?.kind === 'binary' && !!type && type.kind === 'scalar' && isInteger(type) && losesFraction(subject, node)
    );
  };
  const suspects = new Set<ast.Node | null>();
  for (const node of subject.facts.values.keys()) if (isSuspect(node)) suspects.add(node);
  for (const [node, type] of suspects.size > 0 ? uses(subject) : []) {
    if (node?.kind !== 'binary' || !suspects.has(node) || !isFloat(type)) continue;
    const value = subject.facts.values.get(node);
    const outcome = value?.kind === 'constant' ? `gives ${value.values[0]}` : 'drops the fraction';
    const message = `this divides integers, so it ${outcome} before it becomes a float`;
    yield { message, at: node, fix: inFloats(subject, node) };
  }
}
