import { times } from '@tepui/base';
import { childType } from '@tepui/glsl-ir';
import { type NirShader, type Opcode, rewriteShader, type Value } from '@tepui/nir';
import type { Survey } from './survey';

const COMPONENT_WISE: readonly Opcode[] = ['add', 'sub', 'mul', 'div', 'neg', 'convert'];

/** Does component-wise operations on matrices a column at a time, but for those that the target has. */
export function lowerMatrixArithmetic(
  shader: NirShader,
  used: Survey,
  isNative: (instruction: Value) => boolean,
): void {
  if (!COMPONENT_WISE.some((op) => used.matrixOpcodes.has(op))) return;
  rewriteShader(shader, (instruction, builder) => {
    const { type } = instruction;
    if (type.kind !== 'matrix' || !COMPONENT_WISE.includes(instruction.op) || isNative(instruction)) return undefined;
    const columns = times(type.columns, (index) => {
      const args = instruction.args.map((arg) => (arg.type.kind === 'matrix' ? builder.extract(arg, index) : arg));
      const column = builder.copy(instruction, args);
      column.type = childType(type, index);
      column.name = '';
      return column;
    });
    return builder.construct(type, columns);
  });
}
