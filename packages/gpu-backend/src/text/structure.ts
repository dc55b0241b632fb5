import type { NirFunction, NirShader } from '@tepui/nir';
import { StatementBuilder } from './build-statements';
import { cutChains } from './cut-chains';
import { declareLocals } from './declare-locals';
import type { Dialect } from './dialect';
import { Effects } from './effects';
import { flattenConditions } from './flatten-conditions';
import { lowerPhis } from './lower-phis';
import { planNesting } from './nesting';
import { listSlots } from './slots';
import type { Statement } from './statement';

function structureFunction(fn: NirFunction, dialect: Dialect, effects: Effects): Statement[] {
  const { guarded, hasPhis } = flattenConditions(fn, dialect, effects);
  const phiVariables = hasPhis ? lowerPhis(fn, dialect.keepNames) : null;
  const slots = listSlots(fn.body, dialect, effects);
  planNesting(slots, guarded, dialect, effects);
  const builder = new StatementBuilder(slots.list, dialect);
  const built = builder.buildFunction();
  const body = dialect.longestChain ? cutChains(built, dialect.longestChain) : built;
  declareLocals(body, builder.rotated ? null : phiVariables, dialect);
  return body;
}

/** The body of each of `shader.functions`, as statements. This uses up the functions' instructions. */
export function structureShader(shader: NirShader, dialect: Dialect): Statement[][] {
  const effects = new Effects(shader);
  return shader.functions.map((fn) => structureFunction(fn, dialect, effects));
}
