import type { NirShader } from '../ir/nir';
import { isControl } from '../ir/query';
import { type Rewrite, rewriteShader } from '../ir/rewrite';
import { applyAlgebra } from './simplify/apply-algebra';
import { foldConstants } from './simplify/fold-constants';
import { propagateCopies } from './simplify/propagate-copies';
import { simplifyControlFlow } from './simplify/simplify-control-flow';

export function simplifier(inexact: boolean | undefined): Rewrite {
  return (instruction, b) => {
    if (isControl(instruction)) return simplifyControlFlow(instruction, b);
    if (instruction.info.effect !== 'none') return instruction.op === 'load' ? foldConstants(instruction) : undefined;
    return foldConstants(instruction) ?? propagateCopies(instruction, b) ?? applyAlgebra(instruction, b, inexact);
  };
}

/**
 * Constant folding, copy propagation, algebraic rules and dead control flow. They share one walk because each feeds
 * the others: a folded condition removes a branch, whose results fold in turn.
 */
export function optSimplify(shader: NirShader, { inexact }: { inexact?: boolean } = {}): boolean {
  return rewriteShader(shader, simplifier(inexact));
}
