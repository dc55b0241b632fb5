import type { Builder } from '../ir/builder';
import { Cloner } from '../ir/clone';
import { copyNode } from '../ir/create';
import { findJumps } from '../ir/jumps';
import type { Block, Loop, NirShader, Phi, Value } from '../ir/nir';
import { isControl, jumpOf, weightOf } from '../ir/query';
import { type Rewrite, replacePhis, rewriteShader } from '../ir/rewrite';
import { foldConstants } from './simplify/fold-constants';

const MOST_ROUNDS = 16;
/** How much larger than the loop its unrolled rounds may be, in the units of `weightOf`. */
const GROWTH = 24;

type Known = Map<Value, Value>;

function bind(known: Known, phis: readonly Phi[], values: readonly Value[]): void {
  const constants = values.map((value) => (value.op === 'const' ? value : known.get(value)));
  for (const [i, phi] of phis.entries()) {
    const constant = constants[i];
    if (constant) known.set(phi, constant);
    else known.delete(phi);
  }
}

/** Folds what it can of a block's own instructions, and gives its jump's operands. */
function simulate(known: Known, block: Block): Value[] {
  for (const instruction of block) {
    if (isControl(instruction)) continue;
    const constant =
      instruction.type.kind === 'scalar'
        ? foldConstants(
            copyNode(
              instruction,
              instruction.args.map((arg) => known.get(arg) ?? arg),
            ),
          )
        : undefined;
    if (constant) known.set(instruction, constant);
    else known.delete(instruction);
  }
  return jumpOf(block).args;
}

function mostRoundsOf(body: Block): number {
  const isStraight =
    jumpOf(body).op === 'continue' && findJumps(body, 'continue').length === 1 && findJumps(body, 'break').length === 0;
  return isStraight ? Math.min(MOST_ROUNDS, 1 + Math.floor(GROWTH / Math.max(weightOf(body), 1))) : 0;
}

/** How many times the body runs, if constants decide that and it is few enough to write out. */
function countRounds(loop: Loop): number | undefined {
  const { params, test, body, stepParams, step } = loop.data;
  const known: Known = new Map();
  bind(known, params, loop.args);
  for (let rounds = 0, most = 0; ; rounds++) {
    const [operand] = simulate(known, test);
    const condition = known.get(operand) ?? operand;
    if (condition.op !== 'const') return undefined;
    if (!condition.data[0]) return rounds;
    // Only now, since this walks the body and most loops have no constant count.
    if (rounds === 0) most = mostRoundsOf(body);
    if (rounds === most) return undefined;
    bind(known, stepParams, stepParams.length > 0 ? simulate(known, body) : []);
    bind(known, params, simulate(known, step));
  }
}

function unroll(loop: Loop, rounds: number, b: Builder): void {
  const { params, test, body, stepParams, step, results } = loop.data;
  const cloner = new Cloner();
  const run = (block: Block, phis: readonly Phi[], values: readonly Value[]): Value[] => {
    for (const [i, phi] of phis.entries()) cloner.values.set(phi, values[i]);
    for (const instruction of block.slice(0, -1)) b.block.push(cloner.instruction(instruction));
    return cloner.operands(jumpOf(block).args);
  };
  let tested = run(test, params, loop.args);
  for (let round = 0; round < rounds; round++) tested = run(test, params, run(step, stepParams, run(body, [], [])));
  replacePhis(results, tested.slice(1));
}

const unrollSmallLoop: Rewrite = (loop, b) => {
  if (loop.op !== 'loop' || loop.data.hints?.dont_unroll) return undefined;
  const rounds = countRounds(loop);
  if (rounds === undefined) return undefined;
  unroll(loop, rounds, b);
  return null;
};

/** Writes out the rounds of small loops with a constant count. */
export function optUnroll(shader: NirShader): boolean {
  return rewriteShader(shader, unrollSmallLoop, 'loop');
}
