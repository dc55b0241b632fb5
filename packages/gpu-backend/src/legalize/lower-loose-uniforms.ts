import { NO_POSITION } from '@tepui/base';
import { type Field, NO_QUALIFIERS, structOf } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader, type NirVariable, rewriteShader } from '@tepui/nir';
import { isLooseUniform } from '../layout/block-layout';
import type { LooseBlock } from '../layout/loose-uniforms';
import type { GpuContext } from './context';

/** Moves loose uniforms into their block, at the offsets that were planned for all stages. */
export function lowerLooseUniforms(shader: NirShader, loose: LooseBlock, context: GpuContext): void {
  const remaining = new Set(shader.globals.filter(isLooseUniform));
  if (remaining.size === 0) return;
  const fields: Field[] = [];
  const indices = new Map<NirVariable, number>();
  for (const { offset, declarations } of loose.uniforms) {
    const own = declarations.find((variable) => remaining.has(variable));
    // A target that would have to pad reads better with the other stages' members in the gaps.
    if (!own && context.capabilities.memberOffsets) continue;
    const variable = own ?? declarations[0];
    indices.set(variable, fields.length);
    fields.push({
      name: variable.name,
      type: variable.type,
      precision: variable.precision,
      pos: variable.pos,
      qualifiers: { ...NO_QUALIFIERS, offset },
    });
  }
  const block = createNirVariable('uniforms', structOf('Uniforms', fields, NO_POSITION, true), 'uniform');
  block.qualifiers = { ...NO_QUALIFIERS, packing: 'std140' };
  const [first] = remaining;
  const resource = context.resources.get(first);
  if (resource) context.resources.set(block, resource);
  shader.globals = [block, ...shader.globals.filter((variable) => !remaining.has(variable))];

  rewriteShader(shader, (value, builder) => {
    // What holds data is only ever loaded or stepped into, so it is the first operand.
    const place = value.args.at(0);
    const index = place?.op === 'variable' ? indices.get(place.data) : undefined;
    if (index !== undefined) value.args[0] = builder.field(block.place, index);
    return undefined;
  });
}
