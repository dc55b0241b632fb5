/**
 * With an extension or a capability for storage alone, a value of 8 or 16 bits may only come from a load or a conversion,
 * and go to a store or a conversion. So there can be no constant, phi, swizzle or choice of one, as the optimiser makes.
 */

import {
  isFloat,
  isScalarOrVector,
  numericType,
  numericTypeOf,
  type ScalarKind,
  type Type,
  widenedScalar,
} from '@tepui/glsl-ir';
import {
  type Builder,
  createConst,
  forEachInShader,
  isControl,
  isPlace,
  type NirShader,
  phisOf,
  rewriteShader,
  type Value,
} from '@tepui/nir';

/** Whether it only passes its operands on, and so does the same to them at any width. */
export function movesValues({ op, type, info }: Value): boolean {
  if (op === 'construct') return type.kind === 'vector';
  return op === 'swizzle' || op === 'select' || op === 'loop' || (info.effect === 'jump' && op !== 'return');
}

/** How far back a store looks for the load that it copies. */
const MOST_STEPS_IN_A_COPY = 64;

/** Whether nothing has been written since it was made, in the block that is being built. */
function isFresh({ block }: Builder, value: Value): boolean {
  const recent = block.slice(-MOST_STEPS_IN_A_COPY);
  return recent.findLast((other) => other === value || other.info.effect === 'write' || isControl(other)) === value;
}

/** Holds each value of the chosen scalars in 32 bits, between the instruction that gives it and one that needs it. */
export function widenStoredScalars(shader: NirShader, scalars: readonly ScalarKind[]): void {
  const wideOf = (type: Type): Type =>
    isScalarOrVector(type) && scalars.includes(type.scalar) ? numericType(widenedScalar(type.scalar), type.rows) : type;
  /** Taken first, since the operands are wide by the time that their user is reached. */
  const operandTypes = new Map<Value, Type[]>();
  /** The conversions that widen what other instructions give. */
  const widenings = new Set<Value>();

  const widen = (b: Builder, value: Value): Value => {
    const wide = b.convert(value, widenedScalar(numericTypeOf(value).scalar));
    widenings.add(wide);
    return wide;
  };
  // A plain copy keeps every bit, even those of a NaN.
  const narrow = (b: Builder, value: Value, scalar: ScalarKind): Value =>
    widenings.has(value) && numericTypeOf(value.args[0]).scalar === scalar && isFresh(b, value)
      ? value.args[0]
      : b.convert(value, scalar);

  const isNarrow = (value: Value): boolean => wideOf(value.type) !== value.type && !isPlace(value);
  const phis: Value[] = [];
  forEachInShader(shader, (instruction) => {
    if (isControl(instruction)) phis.push(...phisOf(instruction));
    if (isNarrow(instruction) || instruction.args.some(isNarrow))
      operandTypes.set(
        instruction,
        instruction.args.map(({ type }) => type),
      );
  });
  if (operandTypes.size === 0) return;
  for (const phi of phis) phi.type = wideOf(phi.type);

  rewriteShader(shader, (instruction, b) => {
    const types = operandTypes.get(instruction);
    if (!types) return undefined;
    const { op, type, args } = instruction;
    for (const [i, arg] of args.entries())
      if (arg.op === 'const' && isNarrow(arg)) args[i] = createConst(wideOf(arg.type), arg.data);
    if (movesValues(instruction)) {
      instruction.type = wideOf(type);
      return instruction;
    }
    if (op === 'convert') {
      const { scalar } = numericTypeOf(instruction);
      if (!isNarrow(instruction)) return b.convert(args[0], scalar);
      // A double must be rounded only once. Any other kind meets a narrow scalar by way of 32 bits.
      const source = isFloat(args[0].type) && isFloat(type) ? args[0] : b.convert(args[0], widenedScalar(scalar));
      return widen(b, b.convert(source, scalar));
    }
    for (const [i, arg] of args.entries())
      if (arg.type !== types[i]) args[i] = narrow(b, arg, numericTypeOf({ type: types[i] }).scalar);
    if (!isNarrow(instruction)) return instruction;
    const copy = b.copy(instruction);
    copy.name = '';
    return widen(b, copy);
  });

  const unused = new Set(widenings);
  forEachInShader(shader, ({ args }) => {
    for (const arg of args) unused.delete(arg);
  });
  rewriteShader(shader, (instruction) => (unused.has(instruction) ? null : undefined));
}
