/**
 * GLSL ES computes an operation at the highest precision among its operands, and a literal has none (ES 3.20, 4.7.3).
 * So once `highp vec4 c = texture(lowpSampler, uv)` has been replaced by its value, `c * c` would be computed in `lowp`.
 * This finds each operation that would lose precision, and puts one of its operands back in a variable.
 */
import { isNumeric, type Precision } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
  isControl,
  isPlace,
  jumpOf,
  mapBlocks,
  type NirFunction,
  type NirShader,
  resolveArgs,
  type Value,
} from '@tepui/nir';

const PRECISIONS: readonly Precision[] = ['none', 'lowp', 'mediump', 'highp'];

export function rankOf(precision: Precision): number {
  return precision === 'highp' ? 3 : precision === 'none' ? 0 : precision === 'mediump' ? 2 : 1;
}

/** Their results are among their operands, or are the same in any precision. */
const LOSSLESS: ReadonlySet<string> = new Set([
  ...['swizzle', 'extract', 'construct', 'select', 'phi', 'transpose'],
  ...['neg', 'abs', 'min', 'max', 'clamp', 'sign', 'step'],
]);

/** Their precision is not that of their operands. */
const FIXED = /^(un)?pack|BitsTo|^image|^atomic|^find|^bitCount$|^subpassLoad$|^ftransform$/;

/** Whether even `lowp` holds a constant exactly. */
export function fitsAnyPrecision(value: Value): boolean {
  return value.op === 'const' && value.data.every((item) => Math.abs(item) <= 1 && Number.isInteger(item * 256));
}

/** While this runs, a value's `mark` is the rank of the precision that it is sure to have as text. */
function printedRank(value: Value): number {
  if (value.op === 'const') return 0;
  return isPlace(value) ? rankOf(value.precision) : value.mark;
}

class Raising {
  readonly raised = new Map<Value, Precision>();

  visit(value: Value, operands: readonly Value[]): void {
    const { op, type, info } = value;
    const wanted = rankOf(value.precision);
    value.mark = wanted;
    if (wanted === 0 || !isNumeric(type) || op === 'load' || op === 'texture' || op === 'call') return;
    if (op === 'arrayLength' || operands[0]?.type.kind === 'struct' || isPlace(value)) return;
    const deciding = info.typing === 'first' || op === 'ldexp' ? operands.slice(0, 1) : operands;
    let best: Value | undefined;
    for (const operand of deciding) if (printedRank(operand) > (best ? printedRank(best) : 0)) best = operand;
    const actual = best ? printedRank(best) : 0;
    if (actual >= wanted || FIXED.test(op)) return;
    const isLossless = LOSSLESS.has(op) && operands.every((it) => it.op !== 'const' || fitsAnyPrecision(it));
    // With no precision of its own, it takes that of what consumes it.
    if (!best || isLossless || isPlace(best)) value.mark = actual;
    else this.raise(best, wanted);
  }

  private raise(operand: Value, rank: number): void {
    let base = operand;
    // The whole vector, since its other components are likely to be wanted too.
    for (; base.op === 'swizzle'; base = base.args[0]) {
      base.mark = rank;
      if (rankOf(base.precision) < rank) base.precision = PRECISIONS[rank];
    }
    base.mark = Math.max(base.mark, rank);
    this.raised.set(base, PRECISIONS[base.mark]);
  }
}

function findRaised(fn: NirFunction, pinned: ReadonlySet<Value>): Map<Value, Precision> {
  const raising = new Raising();
  const settle = (value: Value): void => {
    value.mark = rankOf(value.precision);
  };
  const walk = (block: Block): void => {
    for (const instruction of block) {
      if (!isControl(instruction)) {
        if (pinned.has(instruction)) settle(instruction);
        else raising.visit(instruction, instruction.args);
        continue;
      }
      const { results } = instruction.data;
      results.forEach(settle);
      if (instruction.op === 'loop')
        for (const phi of [...instruction.data.params, ...instruction.data.stepParams]) settle(phi);
      mapBlocks(instruction, (inner) => {
        walk(inner);
        return inner;
      });
      // It may be printed as `?:`.
      if (instruction.op === 'if' && results.length === 1) {
        const jumps = [jumpOf(instruction.data.whenTrue), jumpOf(instruction.data.whenFalse)];
        if (jumps.every(({ op }) => op === 'yield')) raising.visit(results[0], [jumps[0].args[0], jumps[1].args[0]]);
      }
    }
  };
  fn.params.forEach(settle);
  walk(fn.body);
  return raising.raised;
}

function copyIntoVariables(fn: NirFunction, raised: ReadonlyMap<Value, Precision>): void {
  const b = new Builder(fn);
  const copy = (value: Value, out: Block): void => {
    const precision = raised.get(value);
    if (!precision) return;
    b.block = out;
    b.pos = value.pos;
    const { place } = b.local(value.name, value.type, precision);
    b.store(place, value);
    value.replacement = b.load(place);
  };
  const rewrite = (block: Block, out: Block = []): Block => {
    for (const instruction of block) {
      resolveArgs(instruction);
      out.push(instruction);
      if (!isControl(instruction)) {
        copy(instruction, out);
        continue;
      }
      if (instruction.op === 'loop')
        for (const phi of [...instruction.data.params, ...instruction.data.stepParams])
          phi.precision = raised.get(phi) ?? phi.precision;
      mapBlocks(instruction, (inner) => rewrite(inner));
      for (const phi of instruction.data.results) copy(phi, out);
    }
    return out;
  };
  const opening: Block = [];
  for (const param of fn.params) copy(param, opening);
  fn.body = rewrite(fn.body, opening);
  // The stores must keep the values that they copy.
  for (const value of raised.keys()) value.replacement = null;
}

export function keepPrecision(shader: NirShader, pinned: ReadonlySet<Value>): void {
  for (const fn of shader.functions) {
    const raised = findRaised(fn, pinned);
    if (raised.size > 0) copyIntoVariables(fn, raised);
  }
}
