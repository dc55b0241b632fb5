import type { NirShader } from '../ir/nir';
import { isControl } from '../ir/query';
import { rewriteShader } from '../ir/rewrite';
import { simplifyControlFlow } from './simplify/simplify-control-flow';

/** Removes branches that are never taken and phis with one value. `optSimplify` includes it. */
export function optControlFlow(shader: NirShader): boolean {
  return rewriteShader(shader, (instruction, b) =>
    isControl(instruction) ? simplifyControlFlow(instruction, b) : undefined,
  );
}
