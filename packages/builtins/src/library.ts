import { type BuiltinLibrary, VOID } from '@tepui/glsl-ir';
import type { Availability, Language } from '@tepui/glsl-parser';
import { isAvailable } from '@tepui/glsl-parser';
import type { FunctionTable } from './function-table';
import type { Variables } from './variable-table';
import { defaultLimits } from './variables/limits';

/** Puts tables in the form that the checker takes. */
export function createLibrary(
  functions: FunctionTable,
  variables: Variables,
  struct: BuiltinLibrary['struct'],
): BuiltinLibrary {
  function names(language: Language): string[] {
    const hasAny = (forms: readonly { availability: Availability }[] = []): boolean =>
      forms.some(({ availability }) => isAvailable(availability, language));
    return [
      ...functions.names().filter((name) => hasAny(functions.overloads(name))),
      ...[...variables().keys()].filter((name) => hasAny(variables().get(name))),
    ];
  }
  return {
    sampleType: VOID,
    overloads: functions.overloads,
    sizedOverloads: functions.sizedOverloads,
    variables: (name) => variables().get(name),
    struct,
    names,
    resourceLimits: defaultLimits,
  };
}
