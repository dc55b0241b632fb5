import type { Expression } from '../../ir/ir';
import { walkExpression } from '../../ir/walk';

export function hasSideEffects(expression: Expression): boolean {
  let found = false;
  walkExpression(expression, (part) => {
    const { kind } = part;
    found ||= kind === 'assign' || kind === 'update' || kind === 'call' || kind === 'subroutine-call';
    found ||= kind === 'builtin' && !part.signature.foldable && !part.signature.texture;
  });
  return found;
}
