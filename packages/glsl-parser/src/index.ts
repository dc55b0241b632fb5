export type * as ast from './ast';
export type { Api, Availability, Stage } from './language/availability';
export type { Language } from './language/language';
export type { IncludedFile, IncludeResolver, ParsedShader, ParseOptions } from './parse-options';
export type { Diagnostic, Location, Locator, Note, Position, Result } from './source/diagnostic';
export { DEFAULT_LIMITS, type Limits } from './source/limits';
