import { BOOL } from '@tepui/glsl-ir';
import {
  type Block,
  createNode,
  type If,
  isControl,
  isPlace,
  jumpOf,
  mapBlocks,
  type NirFunction,
  phisOf,
  refill,
  resolveArgs,
  rootVariable,
  type Value,
} from '@tepui/nir';
import type { Dialect } from './dialect';
import { ACTS, type Effects } from './effects';

interface Flattening {
  readonly dialect: Dialect;
  readonly effects: Effects;
  /** Each instruction that was in an arm, with the height of its tree there. */
  readonly guarded: Map<Value, number>;
  hasPhis: boolean;
}

export interface Flattened {
  /** Instructions that now stand before their `and`, `or` or `select`, and must be printed inside it. */
  readonly guarded: ReadonlyMap<Value, unknown>;
  readonly hasPhis: boolean;
}

/** A constant, a parameter or the load of a whole variable that is not itself a constant. */
export function isAtom(value: Value): boolean {
  if (value.op !== 'load') return value.op === 'const' || value.op === 'param';
  const [place] = value.args;
  return place.op === 'variable' && !place.data.isConst && place.data.mode !== 'spec-constant';
}

/** Cheap enough to print twice. */
function isShortAccess(value: Value, heights: ReadonlyMap<Value, number>, effects: Effects): boolean {
  for (let step = value; heights.has(step); step = step.args[0]) {
    if (step.op === 'load') {
      if (effects.isRacy(rootVariable(step.args[0]))) return false;
    } else if (step.op === 'element') {
      if (heights.has(step.args[1]) && !isAtom(step.args[1])) return false;
    } else if (step.op !== 'field' && step.op !== 'swizzle' && step.op !== 'extract') return false;
  }
  return true;
}

/** Whether the arm is one expression. If so, its instructions are added to `heights`. */
function isExpression(arm: Block, heights: Map<Value, number>, { dialect, effects }: Flattening): boolean {
  if (jumpOf(arm).op !== 'yield') return false;
  const used = new Set<Value>();
  for (const instruction of arm) {
    if (isControl(instruction) || effects.of(instruction) & ACTS) return false;
    let height = 0;
    for (const [index, arg] of instruction.args.entries()) {
      const below = heights.get(arg);
      if (below === undefined) continue;
      if (used.has(arg) && !isShortAccess(arg, heights, effects)) return false;
      if (!isPlace(arg) && !isAtom(arg) && dialect.needsName?.(instruction, index)) return false;
      used.add(arg);
      height = Math.max(height, below);
    }
    if (height >= dialect.maxDepth) return false;
    if (instruction.op !== 'yield') heights.set(instruction, height + 1);
  }
  return true;
}

/** The bool that an arm is known to give, if it computes nothing. */
function knownResult(arm: Block, condition: Value, taken: boolean): boolean | undefined {
  if (arm.length > 1) return undefined;
  const [value] = arm[0].args;
  return value === condition ? taken : value?.op === 'const' ? value.data[0] !== 0 : undefined;
}

function flatten(branch: If, out: Block, flattening: Flattening): boolean {
  const { whenTrue, whenFalse, results } = branch.data;
  if (results.length !== 1) return false;
  const [result] = results;
  const [condition] = branch.args;
  const ifFalse = result.type === BOOL ? knownResult(whenFalse, condition, false) : undefined;
  const ifTrue = result.type === BOOL && ifFalse === undefined ? knownResult(whenTrue, condition, true) : undefined;
  const known = ifFalse ?? ifTrue;
  if (known === undefined && !flattening.dialect.conditional?.(branch)) return false;
  const heights = new Map<Value, number>();
  if (!isExpression(whenFalse, heights, flattening) || !isExpression(whenTrue, heights, flattening)) return false;

  let test = condition;
  if (ifFalse === true || ifTrue === false) {
    test = createNode('not', BOOL, [condition], null, 'none', branch.pos);
    out.push(test);
  }
  for (const [instruction, height] of heights) {
    out.push(instruction);
    flattening.guarded.set(instruction, height);
  }
  const [a, b] = [jumpOf(whenTrue).args[0], jumpOf(whenFalse).args[0]];
  if (known !== undefined && a.op === 'const' && b.op === 'const' && a.data[0] !== b.data[0]) {
    result.replacement = test;
    return true;
  }
  const value =
    known === undefined
      ? createNode('select', result.type, [test, a, b], null, result.precision, branch.pos)
      : createNode(known ? 'or' : 'and', BOOL, [test, ifFalse === undefined ? b : a], null, 'none', branch.pos);
  value.name = result.name;
  value.exact = result.exact;
  result.replacement = value;
  out.push(value);
  return true;
}

/** Turns each `if` that only chooses between two expressions back into `&&`, `||` or `?:`. */
export function flattenConditions(fn: NirFunction, dialect: Dialect, effects: Effects): Flattened {
  const flattening: Flattening = { dialect, effects, guarded: new Map(), hasPhis: false };
  const flattenBlock = (block: Block): Block => {
    const out: Block = [];
    for (const instruction of block) {
      resolveArgs(instruction);
      if (isControl(instruction)) {
        mapBlocks(instruction, flattenBlock);
        if (instruction.op === 'if' && flatten(instruction, out, flattening)) continue;
        if (phisOf(instruction).length > 0) flattening.hasPhis = true;
      }
      out.push(instruction);
    }
    return refill(block, out);
  };
  fn.body = flattenBlock(fn.body);
  return flattening;
}
