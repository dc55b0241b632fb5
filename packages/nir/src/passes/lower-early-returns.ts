import { VOID } from '@tepui/glsl-ir';
import { copyNode, createNode, createPhi } from '../ir/create';
import type { Block, NirFunction, Value } from '../ir/nir';
import { blocksOf, forEachInstruction, isControl, jumpOf, someInstruction } from '../ir/query';
import { replacePhis, resolve, resolveArgs } from '../ir/rewrite';

/** Each early return nests the rest of the function one level deeper. */
const MOST_EARLY_RETURNS = 16;

const isReturn = (instruction: Value): boolean => instruction.op === 'return';
const returnsInside = (instruction: Value): boolean =>
  isControl(instruction) && blocksOf(instruction).some((block) => someInstruction(block, isReturn));
const yields = (block: Block): boolean => jumpOf(block).op === 'yield';

/** `rest` counts the instructions that would follow the block's own if it yields, its final return aside. */
function canRestructure(block: Block, rest: number): boolean {
  return block.every((instruction, i) => {
    if (!returnsInside(instruction)) return true;
    if (instruction.op !== 'if') return false;
    const arms = blocksOf(instruction);
    const following = block.length - i - 2 + (yields(block) ? rest : 0);
    // Only a bare return is worth copying into both arms.
    return (following === 0 || !arms.every(yields)) && arms.every((arm) => canRestructure(arm, following));
  });
}

/** Whether `lowerEarlyReturns` can do its work with no flag and no copied code. */
export function hasSimpleReturns(fn: NirFunction): boolean {
  let returns = 0;
  forEachInstruction(fn.body, (instruction) => {
    if (isReturn(instruction)) returns++;
  });
  return returns <= MOST_EARLY_RETURNS && canRestructure(fn.body, 0);
}

function restructure(fn: NirFunction, block: Block): Block {
  const at = block.findIndex(returnsInside);
  const branch = block[at];
  if (branch?.op !== 'if') return block;
  const rest = block.slice(at + 1);
  const results: readonly Value[] = branch.data.results;
  const [whenTrue, whenFalse] = blocksOf(branch).map((arm) => {
    let whole = arm;
    if (yields(arm)) {
      const passed = jumpOf(arm).args;
      if (rest.length === 1) {
        const args = rest[0].args.map((arg) => passed[results.indexOf(resolve(arg))] ?? arg);
        whole = [...arm.slice(0, -1), copyNode(rest[0], args)];
      } else {
        replacePhis(branch.data.results, passed);
        whole = [...arm.slice(0, -1), ...rest];
      }
    }
    const done = restructure(fn, whole);
    const jump = jumpOf(done);
    return isReturn(jump) ? [...done.slice(0, -1), createNode('yield', VOID, jump.args, null, 'none', jump.pos)] : done;
  });
  const result = fn.returnType.kind === 'void' ? [] : [createPhi(fn.returnType, fn.returnPrecision)];
  for (const phi of result) phi.exact = branch.exact;
  branch.data = { ...branch.data, whenTrue, whenFalse, results: result };
  return [...block.slice(0, at + 1), createNode('return', VOID, result.slice(), null, 'none', branch.pos)];
}

/** Leaves a function that `hasSimpleReturns` with at most one return, at its end, by moving code into `else` arms. */
export function lowerEarlyReturns(fn: NirFunction): boolean {
  const body = restructure(fn, fn.body);
  if (body === fn.body) return false;
  fn.body = body;
  forEachInstruction(body, resolveArgs);
  return true;
}
