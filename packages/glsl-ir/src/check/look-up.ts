import type { ast } from '@tepui/glsl-parser';
import type { Context } from './context';
import type { NameSymbol } from './scope';

export function lookUp(cx: Context, name: string, _span: ast.Span): NameSymbol | undefined {
  return cx.scope.find(name);
}
