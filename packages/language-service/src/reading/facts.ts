import type { BuiltinSignature, CheckObserver, Expression, IrFunction, NameSymbol, ScopeView } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';

export type Callee = IrFunction | BuiltinSignature;

export interface Declaration {
  readonly name: string;
  readonly symbol: NameSymbol;
  readonly isGlobal: boolean;
  /** What the name meant until then, and whether in the same scope. */
  readonly earlier: NameSymbol | undefined;
  readonly isRepeated: boolean;
}

/** What the checker has said of one tree. */
export class Facts implements CheckObserver {
  readonly declarations: Declaration[] = [];
  readonly symbols = new Map<ast.Span, NameSymbol>();
  readonly callees = new Map<ast.Node, Callee>();
  readonly values = new Map<ast.Node, Expression>();

  declare(name: string, symbol: NameSymbol, scope: ScopeView): void {
    const earlier = scope.find(name);
    const isRepeated = earlier !== undefined && scope.findHere(name) !== undefined;
    this.declarations.push({ name, symbol, isGlobal: scope.depth === 0, earlier, isRepeated });
  }

  lookUp(node: ast.Span, _name: string, symbol: NameSymbol | undefined, _scope: ScopeView): void {
    if (symbol) this.symbols.set(node, symbol);
  }

  call(node: ast.CallExpression, callee: Callee): void {
    this.callees.set(node, callee);
  }

  expression(node: ast.Expression, value: Expression): void {
    this.values.set(node, value);
  }
}
