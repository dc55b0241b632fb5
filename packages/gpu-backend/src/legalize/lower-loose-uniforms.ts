import { NO_POSITION } from '@tepui/base';
import { type Field, NO_QUALIFIERS, structOf } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader, type NirVariable, rewriteShader } from '@tepui/nir';
import type { LooseBlock } from '../layout/loose-uniforms';
import type { GpuContext } from './context';
import { lowerToWords } from './lower-to-words';

/** Moves loose uniforms into their block, at the offsets that were planned for all stages. */
export function lowerLooseUniforms(shader: NirShader, loose: LooseBlock, context: GpuContext): void {
  const planned = new Set(loose.uniforms.flatMap(({ declarations }) => declarations));
  const remaining = new Set(shader.globals.filter((variable) => planned.has(variable)));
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
  const { name = 'Uniforms' } = loose;
  const type = structOf(
    name.replace(/^./, (initial) => initial.toUpperCase()),
    fields,
    NO_POSITION,
    true,
  );
  const block = createNirVariable(
    name.replace(/^./, (initial) => initial.toLowerCase()),
    type,
    'uniform',
  );
  block.qualifiers = { ...NO_QUALIFIERS, packing: loose.isTight ? 'std430' : 'std140' };
  rewriteShader(shader, (value, builder) => {
    // What holds data is only ever loaded or stepped into, so it is the first operand.
    const place = value.args.at(0);
    const index = place?.op === 'variable' ? indices.get(place.data) : undefined;
    if (index !== undefined) value.args[0] = builder.field(block.place, index);
    return undefined;
  });

  const declared = loose.isTight ? lowerToWords(shader, [block]) : block;
  const [first] = remaining;
  const resource = context.resources.get(first);
  if (resource) context.resources.set(declared, resource);
  shader.globals = [declared, ...shader.globals.filter((variable) => !remaining.has(variable))];
}
