import { type BuiltinLibrary, VOID } from '@tepui/glsl-ir';
import type { Availability, Language } from '@tepui/glsl-parser';
import { isAvailable } from '@tepui/glsl-parser';
import { functionNames, overloads } from './function-table';
import { variableTable } from './variable-table';
import { defaultLimits } from './variables/limits';
import { stateStruct } from './variables/state';

function names(language: Language): string[] {
  const hasAny = (forms: readonly { availability: Availability }[] = []): boolean =>
    forms.some(({ availability }) => isAvailable(availability, language));
  const variables = variableTable();
  return [
    ...functionNames().filter((name) => hasAny(overloads(name))),
    ...[...variables.keys()].filter((name) => hasAny(variables.get(name))),
  ];
}

/** The built-ins of every version of GLSL, for the checker. */
export const builtinLibrary: BuiltinLibrary = {
  sampleType: VOID,
  overloads,
  variables: (name) => variableTable().get(name),
  struct: stateStruct,
  names,
  resourceLimits: defaultLimits,
};
