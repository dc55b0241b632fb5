export type { Diagnostic, Location, Locator, Note, Position, Result } from '@tepui/base';
export { DEFAULT_LIMITS, type FormatOptions, formatDiagnostics, type Limits } from '@tepui/base';
export type * as ast from './ast';
export { PARSE_OPTION_RULES } from './check-arguments';
export { type InlineOptions, inlineIncludes } from './inline-includes';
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
export {
  ATOMIC_COUNTERS,
  BUFFER_BLOCKS,
  COMPUTE_SHADERS,
  DEMOTION,
  DESKTOP,
  DESKTOP_GPU_SHADER_5,
  ENHANCED_LAYOUTS,
  ES_3,
  extOrOes,
  GEOMETRY_SHADERS,
  GPU_SHADER_5,
  GPU_SHADER_5_OR_310,
  IMAGES,
  IN_COMPUTE,
  IN_FRAGMENT,
  IN_GEOMETRY,
  IN_VERTEX,
  LEGACY,
  MULTISAMPLE_ARRAYS,
  MULTISAMPLE_TEXTURES,
  MULTIVIEW,
  NONUNIFORM,
  NOT_VULKAN,
  PRECISION_QUALIFIERS,
  SAMPLE_INTERPOLATION,
  SINCE_120,
  SINCE_130,
  TESSELLATION_SHADERS,
  VULKAN,
} from './language/capabilities';
export { defaultExtensions, extensionsOf, impliedExtensions, supportedExtensions } from './language/extensions';
export { keywordAvailability, keywordKind, keywordTable } from './language/keywords';
export type { Language } from './language/language';
export {
  BROWSERS_REFUSE,
  describeVersion,
  explainUnavailable,
  isAvailable,
  isForWeb,
  isWebGl,
  warnedExtension,
} from './language/language';
export { applyOperator, type ScalarOperator } from './language/operators';
export { STAGE_INFO, STAGES, type Stage, type StageInfo } from './language/stages';
export { Token } from './lexer/token';
export { minifySource } from './minify-source';
export { parse, parseWith } from './parse';
export type {
  DeviceQuestions,
  DeviceText,
  IncludedFile,
  IncludeResolver,
  ParsedShader,
  ParseOptions,
} from './parse-options';
export { type PreprocessedShader, preprocess } from './preprocess';
export { HIGH_PRECISION_MACRO } from './preprocessor/device-macros';
export { childrenOf, type Visitor, visit } from './visit';
