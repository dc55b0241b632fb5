import { isInteger, isScalarOrVector } from '@tepui/glsl-ir';
import type { Block, NirShader, Value } from '../ir/nir';
import { isFixedStep, isPlace, isReadOnly, jumpOf, rootVariable } from '../ir/query';
import { type Rewrite, replaceUses, rewriteShader } from '../ir/rewrite';

/** About what a branch costs, in simple operations. */
const BUDGET = 8;
const BUILTIN_COST = 3;

/** The cost of running an instruction whose result may not be wanted; infinite if that could do harm. */
function speculationCost(instruction: Value): number {
  const { op, info, type } = instruction;
  if (isPlace(instruction)) return isFixedStep(instruction) ? 0 : Infinity;
  if (op === 'load')
    return isReadOnly(rootVariable(instruction.args[0])) && instruction.type.kind !== 'array' ? 1 : Infinity;
  if (info.effect !== 'none' || info.convergent) return Infinity;
  if (op === 'swizzle' || op === 'extract') return 0;
  // Dividing an integer by zero is undefined behaviour in SPIR-V, not just an undefined value.
  if ((op === 'div' || op === 'rem') && isInteger(type)) return Infinity;
  return info.typing === 'builtin' || op === 'product' ? BUILTIN_COST : 1;
}

function armCost(arm: Block): number {
  if (jumpOf(arm).op !== 'yield') return Infinity;
  let cost = 0;
  for (let i = 0; i < arm.length - 1 && cost <= BUDGET; i++) cost += speculationCost(arm[i]);
  return cost;
}

const toSelects: Rewrite = (instruction, b) => {
  if (instruction.op !== 'if' || instruction.data.hints?.dont_flatten) return undefined;
  const { whenTrue, whenFalse, results } = instruction.data;
  if (results.length + armCost(whenTrue) + armCost(whenFalse) > BUDGET) return undefined;
  if (!results.every(({ type }) => isScalarOrVector(type))) return undefined;
  for (const arm of [whenTrue, whenFalse]) for (const moved of arm.slice(0, -1)) b.block.push(moved);
  for (const [i, phi] of results.entries()) {
    const select = b.select(instruction.args[0], jumpOf(whenTrue).args[i], jumpOf(whenFalse).args[i]);
    select.precision = phi.precision;
    select.exact = phi.exact;
    replaceUses(phi, select);
  }
  return null;
};

/** Turns an `if` whose arms are small and pure into `select`s. */
export function optSelect(shader: NirShader): boolean {
  return rewriteShader(shader, toSelects, 'if');
}
