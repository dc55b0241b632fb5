/**
 * GLSL ES computes an operation at the highest precision among its operands, and a literal has none (ES 3.20, 4.7.3).
 * So once `highp vec4 c = texture(lowpSampler, uv)` has been replaced by its value, `c * c` would be computed in `lowp`.
 * This finds each operation that would lose precision, and puts one of its operands back in a variable.
 */
import { findCoreSignature } from '@tepui/builtins';
import { higherPrecision, type Precision } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
  blocksOf,
  type Control,
  forEachIncoming,
  isControl,
  isPlace,
  jumpOf,
  Marks,
  mapBlocks,
  type NirFunction,
  type NirShader,
  type Opcode,
  phisOf,
  resolveArgs,
  type Value,
} from '@tepui/nir';
import { destinationPrecision, isNumber, PRECISIONS, rankOf, rankToHold } from '../precision-ranks';

/** Their results are among their operands, or are the same in any precision that holds those. */
const LOSSLESS: ReadonlySet<Opcode> = new Set<Opcode>([
  ...(['swizzle', 'extract', 'construct', 'select', 'phi', 'transpose'] as const),
  ...(['neg', 'abs', 'min', 'max', 'clamp', 'sign', 'step'] as const),
]);

/** What has no precision and no consumer with one gets the default, which is never written lower than this. */
const DEFAULT_RANK = /* @__PURE__ */ rankOf('mediump');

/** An operation with no precision in the text, as `c ? 1.5 : 2.5`, which takes that of what consumes it. */
interface Dependent {
  /** The rank that it must be given. */
  readonly needs: number;
  /** The lowest rank that it may have after all, should it or a part of it be put in a variable. */
  readonly least: number;
}

/** The operands that an operation takes its precision from, or undefined if it has a precision of its own. */
function decidingOperands(value: Value, operands: readonly Value[]): readonly Value[] | undefined {
  const { op, info } = value;
  if (value.op === 'intrinsic' && value.data.precision === 'first' && !isPlace(operands[0]))
    return operands.slice(0, 1);
  if (op === 'load' || op === 'texture' || op === 'call' || op === 'intrinsic' || op === 'arrayLength')
    return undefined;
  if (op === 'extract' && operands[0].type.kind === 'struct') return undefined;
  const types = info.typing === 'builtin' ? operands.map(({ type }) => type) : undefined;
  const rule = types ? findCoreSignature(op, types)?.precision : info.typing === 'first' ? 'first' : 'highest';
  if (rule === 'lowp' || rule === 'mediump' || rule === 'highp') return undefined;
  const deciding = rule === 'first' ? operands.slice(0, 1) : operands;
  return isPlace(deciding[0]) ? undefined : deciding.filter((operand) => isNumber(operand) && !isPlace(operand));
}

class Raising {
  readonly raised = new Map<Value, Precision>();
  private readonly dependents = new Map<Value, Dependent>();
  private inLoopHeader = false;
  private readonly ranks = new Marks();

  /** The rank of the precision that a value is sure to have as text. */
  private readonly printedRank = (value: Value): number => {
    if (value.op === 'const') return 0;
    return isPlace(value) ? rankOf(value.precision) : this.ranks.get(value);
  };

  constructor(
    private readonly fn: NirFunction,
    private readonly pinned: ReadonlySet<Value>,
  ) {
    for (const param of fn.params) this.ranks.set(param, rankOf(param.precision));
    this.block(fn.body);
  }

  private block(block: Block): void {
    for (const instruction of block) {
      if (this.pinned.has(instruction)) this.ranks.set(instruction, rankOf(instruction.precision));
      else if (isControl(instruction)) this.control(instruction);
      // The operands of the other jumps are seen with their phis.
      else if (instruction.info.effect !== 'jump' || instruction.op === 'return')
        this.visit(instruction, instruction.args);
    }
  }

  private control(control: Control): void {
    const phis = phisOf(control);
    for (const phi of phis) this.ranks.set(phi, rankOf(phi.precision));
    if (control.op === 'switch') this.deliver(control.args[0], DEFAULT_RANK);
    const { inLoopHeader } = this;
    for (const block of blocksOf(control)) {
      this.inLoopHeader = control.op === 'loop' && block !== control.data.body;
      this.block(block);
    }
    this.inLoopHeader = inLoopHeader;
    if (phis.length > 0 && this.dependents.size > 0)
      forEachIncoming(control, (phi, value) => this.deliver(value, rankOf(phi.precision)));
    // It may be printed as `?:`.
    if (control.op === 'if' && phis.length === 1) {
      const jumps = blocksOf(control).map(jumpOf);
      if (jumps.every(({ op }) => op === 'yield')) this.visit(phis[0], [jumps[0].args[0], jumps[1].args[0]]);
    }
  }

  /** Whether it plainly has all the precision that it wants, as most do. */
  private isSure(value: Value, operands: readonly Value[]): boolean {
    const wanted = rankOf(value.precision);
    if (wanted === 0 || operands.length === 0 || isPlace(value)) return true;
    return this.printedRank(operands[0]) >= wanted && !operands.some((operand) => this.dependents.has(operand));
  }

  private visit(value: Value, operands: readonly Value[]): void {
    const wanted = rankOf(value.precision);
    this.ranks.set(value, wanted);
    const deciding = this.isSure(value, operands) ? undefined : decidingOperands(value, operands);
    if (deciding) this.operate(value, deciding, wanted);
    for (let i = 0; i < operands.length && this.dependents.size > 0; i++) {
      if (deciding?.includes(operands[i])) continue;
      const destination = destinationPrecision(this.fn, value, i);
      this.deliver(operands[i], destination ? rankOf(destination) || Infinity : DEFAULT_RANK);
    }
    if (wanted > 0 && !isNumber(value) && !value.type.hasOpaque && value.type.kind !== 'array') {
      // A comparison's precision is not that of its result.
      value.precision = 'none';
      this.ranks.set(value, 0);
    }
  }

  private operate(value: Value, operands: readonly Value[], wanted: number): void {
    const isTest = !isNumber(value);
    const isLossless = isTest || operands.length === 0 || LOSSLESS.has(value.op);
    const required = isLossless ? Math.min(wanted, highest(operands, rankToHold)) : wanted;
    const needs = Math.max(
      required,
      highest(operands, (operand) => this.dependents.get(operand)?.needs ?? 0),
    );
    let actual = highest(operands, this.printedRank);
    const least = (operand: Value): number => this.dependents.get(operand)?.least ?? Infinity;
    if (actual === 0) {
      // Drivers differ in how far they hand a consumer's precision down, so only a move is left to count on it.
      const isAlone = (isTest || !isLossless) && needs > DEFAULT_RANK;
      const weak = operands.find((operand) => (isAlone ? operand.op !== 'const' : least(operand) < needs));
      if (!weak) {
        this.ranks.set(value, 0);
        if (!isTest)
          this.dependents.set(value, { needs, least: operands.reduce((a, b) => Math.min(a, least(b)), wanted) });
        return;
      }
      actual = Math.max(needs, wanted);
      this.raise(weak, actual);
    } else if (actual < required) {
      const best = operands.find((operand) => this.printedRank(operand) === actual);
      if (best) this.raise(best, wanted);
      actual = wanted;
    }
    for (const operand of operands) this.deliver(operand, actual);
    this.ranks.set(value, Math.min(actual, wanted));
  }

  /** Hands an operand to a consumer of some rank. */
  private deliver(operand: Value, rank: number): void {
    const needs = this.dependents.get(operand)?.needs ?? 0;
    if (needs > rank) this.raise(operand, Math.max(needs, rankOf(operand.precision)));
  }

  private raise(operand: Value, rank: number): void {
    let base = operand;
    // The whole vector, since its other components are likely to be wanted too.
    for (; base.op === 'swizzle' && base.args[0].op !== 'const'; base = base.args[0]) {
      this.ranks.set(base, rank);
      if (rankOf(base.precision) < rank) base.precision = PRECISIONS[rank];
      this.dependents.delete(base);
    }
    this.ranks.set(base, Math.max(this.ranks.get(base), rank, this.dependents.get(base)?.needs ?? 0));
    this.dependents.delete(base);
    const precision = PRECISIONS[this.ranks.get(base)];
    const place = base.op === 'load' ? base.args[0] : undefined;
    // Appendix A allows no copy of a loop's counter in its header.
    if (this.inLoopHeader && place?.op === 'variable' && place.data.mode === 'local')
      base.precision = place.precision = place.data.precision = higherPrecision(place.precision, precision);
    else this.raised.set(base, precision);
  }
}

function highest(operands: readonly Value[], rank: (operand: Value) => number): number {
  return operands.reduce((found, operand) => Math.max(found, rank(operand)), 0);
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
    const { raised } = new Raising(fn, pinned);
    if (raised.size > 0) copyIntoVariables(fn, raised);
  }
}
