import { withoutArrays } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';

function isPrecise({ type, qualifiers }: NirVariable): boolean {
  const base = withoutArrays(type);
  return qualifiers.precise || (base.kind === 'struct' && base.fields.some((field) => field.qualifiers.precise));
}

export function declaresPrecise({ globals, functions }: NirShader): boolean {
  return (
    globals.some(isPrecise) ||
    functions.some(
      ({ locals, params }) =>
        locals.some(isPrecise) || params.some((item) => item.op === 'variable' && isPrecise(item.data)),
    )
  );
}
