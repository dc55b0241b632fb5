import { BOOL, VOID } from '@tepui/glsl-ir';
import { all, always, keywordAvailability, withExtension } from '@tepui/glsl-parser';
import { gen, T, type Table, when } from '../row';

const EXPECTED = ['bool', 'int', 'uint', 'int8_t', 'uint8_t', 'int16_t', 'uint16_t', 'int64_t', 'uint64_t'] as const;

/** GL_EXT_expect_assume. These change no result, so no target passes them on, and no device needs a feature for them. */
export function defineOptimizationHints({ define }: Table): void {
  const available = withExtension('GL_EXT_expect_assume');
  const types = EXPECTED.map((scalar) => gen(scalar, all(available, keywordAvailability(scalar) ?? always)));
  define('expectEXT', T, [T, T], types, { foldable: false, precision: 'first', body: (_b, value) => value });
  define('assumeEXT', VOID, [BOOL], when(available), { foldable: false, body: () => undefined });
}
