import { arrayOf, blockOf } from '@tepui/glsl-ir';
import { constantIndex, createNirVariable, type NirShader, type NirVariable } from '@tepui/nir';
import { followSteps, rewritePlaces } from './rewrite-places';
import { splitAggregateAccesses } from './split-aggregate-accesses';

function isPerVertexBlock(variable: NirVariable): boolean {
  return variable.builtin && (variable.mode === 'in' || variable.mode === 'out') && blockOf(variable) !== undefined;
}

function memberVariable(block: NirVariable, index: number): NirVariable {
  const field = blockOf(block)?.fields[index];
  if (!field) throw new Error(`'${block.name}' has no member ${index}`);
  const type = block.type.kind === 'array' ? arrayOf(field.type, block.type.length) : field.type;
  const variable = createNirVariable(field.name, type, block.mode, field.precision, block.pos);
  variable.builtin = true;
  variable.qualifiers = field.qualifiers;
  return variable;
}

/** `gl_in[i].gl_Position` becomes `gl_Position[i]`: an array for each member of `gl_in` or `gl_out` that is used. */
export function splitPerVertexBlocks(shader: NirShader): void {
  const members = new Map<NirVariable, NirVariable[]>();
  for (const variable of shader.globals) if (isPerVertexBlock(variable)) members.set(variable, []);
  if (members.size === 0) return;
  const isSplit = (variable: NirVariable): boolean => members.has(variable);
  splitAggregateAccesses(shader, isSplit);
  rewritePlaces(shader, isSplit, (block, steps, builder) => {
    const at = block.type.kind === 'array' ? 1 : 0;
    const index = constantIndex(steps[at]);
    const made = members.get(block) ?? [];
    made[index] ??= memberVariable(block, index);
    return followSteps(
      builder,
      made[index].place,
      steps.filter((_, i) => i !== at),
    );
  });
  // `flatMap` skips the holes that unused members leave.
  shader.globals = shader.globals.flatMap((variable) => members.get(variable) ?? variable);
}
