import type { ast } from '@tepui/glsl-parser';
import type { BuiltinSignature, Expression, IrFunction } from '../ir/ir';
import type { NameSymbol, Scope } from './scope';

/** The names in force. It moves on with the checker, so it holds only during the call that it is given to. */
export type ScopeView = Readonly<Pick<Scope, 'depth' | 'find' | 'findHere' | 'names'>>;

/** Is told what the checker makes of a tree, errors or not. What the IR folds away is told too. */
export interface CheckObserver {
  /** Before the name joins the scope, and even if it is taken there. */
  declare(name: string, symbol: NameSymbol, scope: ScopeView): void;
  /** `node` is the identifier or the type that has the name. A built-in function has no symbol. */
  lookUp(node: ast.Span, name: string, symbol: NameSymbol | undefined, scope: ScopeView): void;
  call(node: ast.CallExpression, callee: IrFunction | BuiltinSignature): void;
  /** The value before any implicit conversion. Its type is `ERROR` if it has been reported. */
  expression(node: ast.Expression, value: Expression): void;
}

export function observed(
  { observer }: { readonly observer: CheckObserver | undefined },
  node: ast.Expression,
  value: Expression,
): Expression {
  observer?.expression(node, value);
  return value;
}
