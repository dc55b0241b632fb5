import {
  type LintLevels,
  lint,
  type PlacedDiagnostic,
  type ProgramSetup,
  type ServiceHost,
} from '@tepui/language-service';
import { GAP } from '@tepui/shader-build/hosts/check/fill-holes';
import { UNKNOWN_NAME } from '@tepui/shader-build/hosts/hosted-program';

/** An unknown value may be any number, and may be an expression that uses any name. */
const DEPEND_ON_VALUES: LintLevels = {
  'unused-variable': 'off',
  'unused-input': 'off',
  'unused-function': 'off',
  'integer-division': 'off',
  'undefined-argument': 'off',
  'not-in-webgpu': 'off',
};

/** Lints a script's program in which only some values are unknown, with numbers in their place. Undefined for any other. */
export function lintInPart(
  setup: ProgramSetup,
  host: ServiceHost & { lintLevels: LintLevels },
): PlacedDiagnostic[] | undefined {
  const text = setup.shaders.map(({ source }) => source?.text).join('\n');
  const unknowns = text.match(new RegExp(`${UNKNOWN_NAME}\\w+`, 'g'));
  if (!unknowns || text.includes(GAP)) return undefined;
  return ['1.0', '1'].flatMap((value) => {
    const defines = { ...setup.options?.defines, ...Object.fromEntries(unknowns.map((name) => [name, value])) };
    const lintLevels = { ...host.lintLevels, ...DEPEND_ON_VALUES };
    return lint({ ...setup, options: { ...setup.options, defines }, keeps: undefined, lintLevels }, host);
  });
}
