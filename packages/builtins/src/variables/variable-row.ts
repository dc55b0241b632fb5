import {
  type BuiltinVariable,
  createVariable,
  isNumeric,
  NO_QUALIFIERS,
  type Precision,
  type Qualifiers,
  type ResourceLimits,
  type Type,
  type VariableMode,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Availability, Language } from '@tepui/glsl-parser';

export type VariableType = Type | ((language: Language, limits: ResourceLimits) => Type);

export interface VariableTraits {
  /** In GLSL ES. By default `highp`, for a type that can have a precision. */
  readonly precision?: Precision;
  /** In GLSL ES 1.00, if it differs. */
  readonly precision100?: Precision;
  readonly qualifiers?: Partial<Qualifiers>;
}

/** Where the variables are written. Names leave out `gl_`. */
export interface VariableTable {
  /** Declares each of `names`, which are separated by spaces. */
  declare(
    names: string,
    mode: VariableMode,
    type: VariableType,
    availability: Availability,
    traits?: VariableTraits,
  ): void;
  add(name: string, variable: BuiltinVariable): void;
}

export function precisionOf(type: Type, language: Language, traits: VariableTraits = {}): Precision {
  const element = withoutArrays(type);
  if (!language.es || !isNumeric(element) || element.scalar === 'bool') return 'none';
  return (language.version === 100 ? traits.precision100 : undefined) ?? traits.precision ?? 'highp';
}

export function builtinVariable(
  name: string,
  mode: VariableMode,
  variableType: VariableType,
  availability: Availability,
  traits?: VariableTraits,
): BuiltinVariable {
  return {
    availability,
    create(language, limits) {
      const type = typeof variableType === 'function' ? variableType(language, limits) : variableType;
      const variable = createVariable(name, type, mode, precisionOf(type, language, traits));
      variable.builtin = true;
      if (traits?.qualifiers) variable.qualifiers = { ...NO_QUALIFIERS, ...traits.qualifiers };
      return variable;
    },
  };
}

export const SYSTEM = 'system-value';
