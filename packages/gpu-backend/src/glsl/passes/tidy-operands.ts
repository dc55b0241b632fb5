import { childCount, INT, isNumeric, numericType } from '@tepui/glsl-ir';
import { createConst, forEachInstruction, isSplat, type NirShader, type Value } from '@tepui/nir';

/** The operands that can be scalars beside a vector, if all of them are. */
const SCALAR_OPERANDS: ReadonlyMap<string, readonly number[]> = new Map([
  ['min', [1]],
  ['max', [1]],
  ['mod', [1]],
  ['clamp', [1, 2]],
  ['mix', [2]],
  ['step', [0]],
  ['smoothstep', [0, 1]],
]);

function scalarOf(value: Value): Value | undefined {
  const { type } = value;
  if (isSplat(value)) return value.args[0];
  if (value.op !== 'const' || type.kind !== 'vector' || value.data.some((item) => !Object.is(item, value.data[0])))
    return undefined;
  const scalar = createConst(numericType(type.scalar), [value.data[0]]);
  scalar.precision = value.precision;
  return scalar;
}

function narrowSplats(instruction: Value): void {
  const { op, args, info } = instruction;
  if (info.typing === 'widest') {
    if (args[0].type !== args[1].type) return;
    const index = scalarOf(args[1]) ? 1 : 0;
    args[index] = scalarOf(args[index]) ?? args[index];
    return;
  }
  const indices = SCALAR_OPERANDS.get(op);
  if (!indices) return;
  const scalars = indices.map((index) => scalarOf(args[index]));
  if (!scalars.includes(undefined)) for (const [i, index] of indices.entries()) args[index] = scalars[i] ?? args[index];
}

/** Folding can put a constant that is out of range in code that never runs, where it would be a compile error. */
function clampIndex(element: Value): void {
  const [{ type }, index] = element.args;
  if (index.op !== 'const' || !(isNumeric(type) || (type.kind === 'array' && type.lengthConstant === ''))) return;
  const count = childCount(type) || Infinity;
  if (index.data[0] < 0 || index.data[0] >= count)
    element.args[1] = createConst(INT, [index.data[0] < 0 ? 0 : count - 1]);
}

/** Puts operands in the form that GLSL says most briefly, or at all. */
export function tidyOperands({ functions }: NirShader): void {
  for (const { body } of functions) {
    forEachInstruction(body, (instruction) => {
      if (instruction.op === 'element') clampIndex(instruction);
      else if (instruction.type.kind === 'vector') narrowSplats(instruction);
    });
  }
}
