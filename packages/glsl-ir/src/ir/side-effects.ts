import type { Expression } from './ir';
import { someExpression } from './walk';

export function hasSideEffects(expression: Expression): boolean {
  return someExpression(expression, (part) =>
    part.kind === 'builtin'
      ? !part.signature.foldable && !part.signature.texture
      : part.kind === 'assign' || part.kind === 'update' || part.kind === 'call' || part.kind === 'subroutine-call',
  );
}
