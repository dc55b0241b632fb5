import { numericType } from '@tepui/glsl-ir';
import { type NirShader, type Opcode, rewriteShader, type Value } from '@tepui/nir';
import { filledConst } from '@tepui/nir/internal';

const MIXING: readonly Opcode[] = ['shl', 'shr', 'min', 'max', 'clamp', 'mix', 'step', 'smoothstep', 'mod'];

/** Whether GLSL lets a scalar operand of this operation stand for a vector of copies. */
export function mixesScalarsWithVectors({ op, info }: Value): boolean {
  return info.typing === 'widest' || MIXING.includes(op);
}

/** Widens the scalar operands of vector operations, wherever the target needs operands of one size. */
export function splatScalarOperands(shader: NirShader, needsSplat: (instruction: Value) => boolean): void {
  rewriteShader(shader, (instruction, builder) => {
    const { type, args } = instruction;
    if (type.kind !== 'vector' || !mixesScalarsWithVectors(instruction)) return undefined;
    if (!args.some((arg) => arg.type.kind === 'scalar') || !needsSplat(instruction)) return undefined;
    instruction.args = args.map((arg) =>
      arg.op === 'const' && arg.type.kind === 'scalar'
        ? filledConst(numericType(arg.type.scalar, type.rows), arg.data[0])
        : builder.splat(arg, type.rows),
    );
    return instruction;
  });
}
