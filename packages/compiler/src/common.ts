/** What every entry exports, besides its own `compile`, `link` and emitters. */

export {
  DEFAULT_LIMITS,
  type Diagnostic,
  type FormatOptions,
  formatDiagnostics,
  type Limits,
  type Location,
  type Note,
  type Result,
} from '@tepui/base';

export type { ResourceLimits, Shader } from '@tepui/glsl-ir';
export {
  APIS,
  type Api,
  canLinkStages,
  type IncludedFile,
  type IncludeResolver,
  type InlineOptions,
  inlineIncludes,
  minifySource,
  preprocess,
  STAGE_INFO,
  STAGES,
  type Stage,
  supportedExtensions,
} from '@tepui/glsl-parser';
export type * from '@tepui/gpu-backend';
export { disassembleSpirv } from '@tepui/gpu-backend/spirv';
export type * from '@tepui/linker';
export type { ShaderInfo } from '@tepui/nir';
export type { CompileOptions, LibraryCompileOptions } from './compile';
