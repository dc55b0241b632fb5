// Diagnostics and limits

export type { Diagnostic, Location, Locator, Note, Position, Result } from '@tepui/base';
export { DEFAULT_LIMITS, type FormatOptions, formatDiagnostics, type Limits } from '@tepui/base';

// Parsing, and the syntax tree

export type * as ast from './ast';
export { PARSE_OPTION_RULES } from './check-arguments';
export { Token } from './lexer/token';
export { parse, parseIn, parseWith } from './parse';
export type {
  DeviceQuestions,
  DeviceText,
  IncludedFile,
  IncludeResolver,
  OriginalText,
  ParsedShader,
  ParseOptions,
  ParseSetting,
} from './parse-options';
export { childrenOf, type Visitor, visit } from './visit';

// Parsing half-typed code, for editors

export {
  type MacroDefinition,
  type MacroUse,
  type OutputToken,
  parseTolerantly,
  type TolerantParse,
  type TolerantSetting,
} from './tolerant/parse-tolerantly';

// Tools that give text

export { type InlineOptions, inlineIncludes } from './inline-includes';
export { minifySource } from './minify-source';
export { type PreprocessedShader, preprocess } from './preprocess';
export { HIGH_PRECISION_MACRO } from './preprocessor/device-macros';
export { isPredefinedMacro } from './preprocessor/predefined-names';
export { deviceTextOf } from './preprocessor/run';

// Stages, versions, extensions and keywords, and when each thing is available

export type { Api, Availability } from './language/availability';
export {
  APIS,
  all,
  always,
  any,
  before,
  compatibility,
  inApi,
  inStage,
  inStageWhere,
  NEVER,
  since,
  withExtension,
} from './language/availability';
export { availabilityOf, keywordKind } from './language/early-keywords';
export { defaultExtensions, extensionsOf, impliedExtensions, supportedExtensions } from './language/extensions';
export { keywordAvailability, keywordTable } from './language/keywords';
export type { Language } from './language/language';
export {
  BROWSERS_REFUSE,
  describeVersion,
  explainUnavailable,
  isAvailable,
  isForWeb,
  isWebGl,
  warnedExtension,
  withExtensions,
} from './language/language';
export { applyOperator, type ScalarOperator } from './language/operators';
export { canLinkStages, STAGE_INFO, STAGES, type Stage, type StageInfo } from './language/stages';
export { EARLY_VOCABULARY, type Vocabulary, WHOLE_VOCABULARY } from './language/vocabulary';
export { LIBRARY_PRELUDES } from './library-preludes';
