/** Subroutine types and the functions that implement them (GLSL 4.60 section 6.1.2). */
import type { ast } from '@tepui/glsl-parser';
import type { IrFunction } from '../../ir/ir';
import { UNSET } from '../../types/qualifiers';
import type { PlainType } from '../../types/type';
import { type Context, error } from '../context';
import { declareSymbol } from '../declarations/names';
import { matchesExactly } from '../expressions/overloads';
import { disagreement } from './signature';

export function declareSubroutineType(cx: Context, prototype: IrFunction, node: ast.FunctionDeclaration): void {
  const { name, pos } = prototype;
  if (node.body) error(cx, 'invalid-subroutine', `the subroutine type '${name}' cannot have a body`, node.name);
  const type: PlainType = { kind: 'subroutine', name, components: 0, hasOpaque: true };
  declareSymbol(cx, name, { kind: 'subroutine-type', type, prototype, pos }, node.name);
}

export function checkImplementation(cx: Context, declared: IrFunction, node: ast.FunctionDeclaration): void {
  if (!node.body) error(cx, 'invalid-subroutine', `the subroutine '${declared.name}' must have a body`, node.name);
  for (const typeName of declared.subroutineTypes) {
    const prototype = cx.scope.findKind(typeName, 'subroutine-type')?.prototype;
    if (!prototype) {
      error(cx, 'invalid-subroutine', `'${typeName}' is not a subroutine type`, node.name);
      continue;
    }
    const difference = matchesExactly(prototype, declared.parameters)
      ? disagreement(cx, prototype, declared)
      : 'list of parameters';
    if (!difference) continue;
    const message = `'${declared.name}' has a different ${difference} than its subroutine type '${typeName}'`;
    error(cx, 'invalid-subroutine', message, node.name, 'the type is declared here', prototype.pos);
  }
  const rival =
    declared.subroutineIndex !== UNSET &&
    cx.functions.find((other) => other.subroutineIndex === declared.subroutineIndex);
  if (rival)
    error(cx, 'invalid-subroutine', `'${rival.name}' already has the index ${declared.subroutineIndex}`, node.name);
}

/** The host picks a subroutine by its name alone. */
export function checkNotOverloaded(cx: Context, declared: IrFunction, earlier: IrFunction, span: ast.Span): void {
  if (declared.subroutineTypes.length + earlier.subroutineTypes.length === 0) return;
  error(
    cx,
    'invalid-subroutine',
    `the subroutine '${declared.name}' cannot be overloaded`,
    span,
    'first declared here',
    earlier.pos,
  );
}
