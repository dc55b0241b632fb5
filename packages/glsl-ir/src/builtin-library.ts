import type { Availability, Language } from '@tepui/glsl-parser';
import type { BuiltinSignature, Variable } from './ir/ir';
import type { ResourceLimits } from './ir/shader';
import type { StructType, Type } from './types/type';

export interface BuiltinVariable {
  readonly availability: Availability;
  /**
   * Makes the variable for one shader. A constant such as `gl_MaxDrawBuffers` is `isConst` with an initializer.
   * `gl_in` and `gl_out` are unsized arrays of a `gl_PerVertex` block; its members as plain outputs are variables of
   * their own. `gl_TexCoord`, `gl_ClipDistance` and `gl_CullDistance` are unsized.
   */
  create(language: Language, limits: ResourceLimits): Variable;
}

/** How the checker finds built-ins. `@tepui/builtins` implements it. */
export interface BuiltinLibrary {
  /** Any built-in type as the library knows it, which shows whether it was made with another copy of this package. */
  readonly sampleType?: Type;
  /** Every overload of a name, available or not; undefined if no version has such a function. */
  overloads(name: string): readonly BuiltinSignature[] | undefined;
  /** Those that `overloads` leaves out until a call has an argument of 8 or 16 bits, or a 64-bit integer. */
  sizedOverloads?(name: string): readonly BuiltinSignature[];
  /** Every form of a variable, available or not. At most one is available in a language. */
  variables(name: string): readonly BuiltinVariable[] | undefined;
  /** A predeclared struct such as `gl_DepthRangeParameters`, if the language has it. */
  struct(name: string, language: Language): StructType | undefined;
  /** The names of the functions and variables that a language has, for suggestions. */
  names(language: Language): string[];
  /** The default of every limit, whether or not the language has a constant for it. */
  resourceLimits(language: Language): ResourceLimits;
}
