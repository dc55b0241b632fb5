import { type Diagnostic, type Location, type Locator, type Result, relocate, relocateDiagnostic } from '@tepui/base';
import type { Shader } from '@tepui/compiler';
import type { Expansion } from './expand';

/** Each copy of an unrolled loop has the same faults. */
function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...new Map(diagnostics.map((each) => [JSON.stringify(each), each])).values()];
}

/** The result of any call on an expansion, with its diagnostics at the author's lines. */
export function relocateResult<T>(result: Result<T>, { texts }: Pick<Expansion, 'texts'>): Result<T> {
  if (result.diagnostics.length === 0) return result;
  return { ...result, diagnostics: withoutRepeats(result.diagnostics.map((each) => relocateDiagnostic(each, texts))) };
}

export function relocateLocator(locator: Locator, { texts }: Pick<Expansion, 'texts'>): Locator {
  return {
    locate(pos, end): Location | undefined {
      const location = locator.locate(pos, end);
      return location && relocate(location, texts);
    },
  };
}

/** The result of `compile`, for which the linker and the writers will point at the author's lines too. */
export function relocateCompiled(
  result: Result<{ shader: Shader }>,
  expansion: Pick<Expansion, 'texts'>,
): Result<{ shader: Shader }> {
  const relocated = relocateResult(result, expansion);
  if (!relocated.ok) return relocated;
  const { locator, deviceSource: device } = relocated.shader;
  const deviceSource = device?.location ? { ...device, location: relocate(device.location, expansion.texts) } : device;
  return { ...relocated, shader: { ...relocated.shader, locator: relocateLocator(locator, expansion), deviceSource } };
}
