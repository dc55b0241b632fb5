import { arrayOf, exchangedType, type Type } from '@tepui/glsl-ir';
import { type NirShader, type NirVariable, retypeVariable, rewriteShader } from '@tepui/nir';
import { splitAggregateAccesses } from './split-aggregate-accesses';

/** Gives an input or output array another length. No index that the code uses may be lost. */
export function resizeInterfaceArray(shader: NirShader, variable: NirVariable, length: number): void {
  const old = exchangedType(shader.stage, variable);
  if (old.kind !== 'array' || old.length === length) return;
  splitAggregateAccesses(shader, (other) => other === variable);
  const resized: Type = arrayOf(old.element, length);
  const { type } = variable;
  if (type === old || type.kind !== 'array') {
    retypeVariable(variable, resized);
    return;
  }
  retypeVariable(variable, arrayOf(resized, type.length));
  rewriteShader(shader, (instruction) => {
    if (instruction.op === 'element' && instruction.args[0] === variable.place) instruction.type = resized;
    return undefined;
  });
}
