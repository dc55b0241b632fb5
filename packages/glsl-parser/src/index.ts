export type * as ast from './ast';
export type { Api, Availability, Stage } from './language/availability';
export { supportedExtensions } from './language/extensions';
export type { Language } from './language/language';
export { parse } from './parse';
export type { IncludedFile, IncludeResolver, ParsedShader, ParseOptions } from './parse-options';
export type { Diagnostic, Location, Locator, Note, Position, Result } from './source/diagnostic';
export { type FormatOptions, formatDiagnostics } from './source/format-diagnostics';
export { DEFAULT_LIMITS, type Limits } from './source/limits';
